#pragma once

#include <QTest>

/// Tables of plain structs as QtTest rows. A case's `name` is its tag.
namespace mw::test {

template <typename Cases>
void addCases(const Cases& cases)
{
    QTest::addColumn<int>("index");
    int index = 0;
    for (const auto& one : cases)
        QTest::newRow(one.name) << index++;
}

template <typename Cases>
const auto& currentCase(const Cases& cases)
{
    QFETCH(int, index);
    return cases[index];
}

} // namespace mw::test
