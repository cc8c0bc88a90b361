#pragma once

#include "support/Program.h"
#include "support/TestMod.h"

#include <QRegularExpression>
#include <QTest>

namespace mw::test {

/// What a command line that changes no file must give.
struct Answer {
    const char* name; ///< The command line.
    int status;
    const char* out = "^$"; ///< Regular expressions.
    const char* err = "^$";

    void verifyIn(const TestMod& folder) const
    {
        const auto before = folder.everything();
        const ProgramRun run = modwright(name, folder.path());
        QVERIFY2(run.out.contains(QRegularExpression(out)) && run.err.contains(QRegularExpression(err)),
                 qPrintable(run.out + run.err));
        QCOMPARE(run.status, status);
        QVERIFY(folder.everything() == before);
    }
};

} // namespace mw::test
