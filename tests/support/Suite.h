#pragma once

#include <QObject>
#include <QTest>

#include <glm/glm.hpp>

#include <functional>
#include <memory>

namespace mw::test {

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite named by the first argument, or all of them. QtTest gets the remaining arguments.
int runSuites(QStringList arguments);

/// The absolute path of something in the shared test data.
QString dataPath(const QString& relative = {});

/// The absolute path of a program of this build.
QString programPath(const QString& name);

inline bool isNear(const glm::vec3& actual, const glm::vec3& expected, float tolerance = 1e-4F)
{
    return glm::all(glm::lessThanEqual(glm::abs(actual - expected), glm::vec3(tolerance)));
}

} // namespace mw::test

/// Registers a QtTest class, which must have the name of its file.
#define MW_SUITE(Class)                                                                                      \
    const bool registered##Class = mw::test::addSuite(#Class, [] { return std::make_unique<Class>(); });

#define MW_NEEDS_DATA()                                                                                      \
    if (!QFileInfo::exists(mw::test::dataPath()))                                                            \
    QSKIP("The shared test data folder is absent")
