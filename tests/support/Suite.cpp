#include "support/Suite.h"

#include <QDir>

#include <map>

namespace mw::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(name, std::move(create)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 2;
    }
    // Programs that the tests start, and the C library's messages, are English on every machine.
    qputenv("MODWRIGHT_LANGUAGE", "en");
    qputenv("LANGUAGE", "en");
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString dataPath(const QString& relative)
{
    return QDir::cleanPath(TEST_DATA_DIR "/" + relative);
}

QString programPath(const QString& name)
{
    return PROGRAM_DIR "/" + name;
}

} // namespace mw::test
