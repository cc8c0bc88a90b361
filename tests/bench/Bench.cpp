#include "bench/Bench.h"

#include "support/Glb.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace mw::bench {
namespace {

std::map<QString, std::function<void()>>& groups()
{
    static std::map<QString, std::function<void()>> all;
    return all;
}

void printRow(const QString& what, const QString& figure, const QString& target = {}, bool isMet = true)
{
    std::printf("  %-72s %-22s %s%s\n", qPrintable(what), qPrintable(figure), qPrintable(target),
                isMet ? "" : "  MISSED");
    std::fflush(stdout);
}

void runQuietly(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() > 1)
        qFatal("%s %s failed: %s", qPrintable(program), qPrintable(arguments.join(' ')),
               process.readAllStandardError().constData());
}

} // namespace

bool add(const char* name, std::function<void()> run)
{
    return groups().emplace(name, std::move(run)).second;
}

void runGroups(const QString& word)
{
    for (const auto& [name, run] : groups()) {
        if (name.contains(word, Qt::CaseInsensitive)) {
            std::printf("%s\n", qPrintable(name));
            run();
        }
    }
}

Cost costOf(int runs, const std::function<void()>& work)
{
    work();
    std::vector<double> times(runs);
    for (double& ms : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        ms = double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return {times[runs / 2]};
}

Cost costOfProcess(int runs, const QStringList& command, const QString& folder)
{
    const test::TestMod results;
    runQuietly("time", QStringList{"--quiet", "--format=%M", "--output", results.path("memory")} + command,
               folder);
    const QString line = '\'' + QStringList(command).replaceInStrings("'", R"('\'')").join("' '") + '\'';
    runQuietly("hyperfine",
               {"--shell=none", "--ignore-failure", "--runs", QString::number(runs), "--export-json",
                results.path("times"), line},
               folder);
    return {test::valueIn(results.read("times"), "/results/0/median").toDisplay().toDouble() * 1000,
            results.read("memory").trimmed().toDouble() / 1024};
}

Cost show(const QString& what, const Cost& cost, double targetMs)
{
    const int decimals = cost.ms < 20 ? 2 : 0;
    printRow(what,
             QString("%1 ms").arg(cost.ms, 9, 'f', decimals) +
                 (cost.megabytes > 0 ? QString(" %1 MB").arg(cost.megabytes, 5, 'f', 0) : QString()),
             targetMs > 0 ? QString("under %1 ms").arg(targetMs) : QString(),
             targetMs == 0 || cost.ms < targetMs);
    return cost;
}

Cost measure(const QString& what, double targetMs, int runs, const std::function<void()>& work)
{
    return show(what, costOf(runs, work), targetMs);
}

void showRatio(const QString& what, double ratio)
{
    printRow("  " + what, QString("%1 x").arg(ratio, 9, 'f', 2));
}

void showAtLeast(const QString& what, double ratio, double target)
{
    printRow("  " + what, QString("%1 x").arg(ratio, 9, 'f', 2), QString("at least %1").arg(target),
             ratio >= target);
}

void showAtMost(const QString& what, double ratio, double target)
{
    printRow("  " + what, QString("%1 x").arg(ratio, 9, 'f', 2), QString("at most %1").arg(target),
             ratio <= target);
}

void compare(const QString& peer, const Cost& theirs, const QString& what, const Cost& ours, double target)
{
    show(peer, theirs);
    show(what, ours);
    showAtLeast("faster by", theirs.ms / ours.ms, target);
}

void showSkipped(const QString& reason)
{
    std::printf("  skipped: %s\n", qPrintable(reason));
}

bool hasData()
{
    const bool isThere = QFileInfo::exists(test::dataPath());
    if (!isThere)
        showSkipped("the shared test data is absent");
    return isThere;
}

} // namespace mw::bench
