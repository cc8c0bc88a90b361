#include "bench-ui/WindowBench.h"

#include "bench/Bench.h"
#include "kits/AllEditors.h"
#include "kits/AllKits.h"
#include "shell/MainWindow.h"
#include "shell/ProblemList.h"
#include "shell/Thumbnails.h"
#include "support/Glb.h"
#include "support/LargeLibrary.h"
#include "support/LargeMods.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <ctime>

namespace mw::bench {
namespace {

double millisecondsOn(const QElapsedTimer& clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

std::unique_ptr<MainWindow> shownWindow()
{
    auto window = std::make_unique<MainWindow>(allKits(), allEditors());
    window->resize(1366, 768);
    window->show();
    if (!QTest::qWaitForWindowExposed(window.get()))
        qFatal("The window never showed");
    runEventsFor(300);
    return window;
}

/// Until it has had nothing to do for longer than any of its timers waits.
void waitForRest(MainWindow& window)
{
    const auto* thumbnails = window.findChild<Thumbnails*>();
    for (int quiet = 0; quiet < 6; runEventsFor(100))
        quiet = window.session().isIdle() && thumbnails->isIdle() ? quiet + 1 : 0;
}

void openAndRest(MainWindow& window, const QString& path)
{
    if (!window.open(path))
        qFatal("Cannot open %s", qPrintable(path));
    waitForRest(window);
}

double peakMegabytes()
{
    const QString status = test::readFile("/proc/self/status");
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// All but the first are too heavy and too fast, and so differ from their models too.
void writeFaultyBikes(const test::TestMod& mod, int count)
{
    test::writeManyBikes(mod, count);
    for (int number = 1; number < count; ++number) {
        const QString spec = QString("specs/bikes/kite%1.json").arg(number);
        mod.write(spec,
                  test::patched(mod.read(spec), R"({"/physics/massKg": 900, "/physics/topSpeedMps": 900})"));
    }
}

struct WindowCase {
    QString assets;
    std::function<void(const test::TestMod&, int)> write;
    QString field; ///< Of the first asset.
    double sound;
    double faulty;
};

std::vector<WindowCase> windowCases()
{
    std::vector<WindowCase> cases{{"bikes", test::writeManyBikes, "physics.massKg", 120, 900},
                                  {"faulty bikes", writeFaultyBikes, "physics.massKg", 120, 900}};
    if (hasData())
        cases.push_back(
            {"library items",
             [](const test::TestMod& mod, int count) { test::writeLargeLibrary(mod.path(), count); },
             "lengthMetres", 1, 9000});
    return cases;
}

void measureOpenings()
{
    for (const WindowCase& each : windowCases()) {
        const test::TestMod mod;
        each.write(mod, 2000);
        // The first fills the driver's shader cache.
        QProcess warmUp;
        warmUp.start(QCoreApplication::applicationFilePath(), {"--open", mod.path()});
        warmUp.waitForFinished(-1);
        std::fflush(stdout);
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {"--open", mod.path()}) != 0)
            qFatal("Opening 2,000 %s failed", qPrintable(each.assets));
    }
}

/// From a field's new value until Problems has its new rows. Every other edit is a fault.
Cost costOfWindowEdit(const WindowCase& each, int count)
{
    const test::TestMod mod;
    each.write(mod, count);
    const auto window = shownWindow();
    openAndRest(*window, mod.path());
    Session& session = window->session();
    const auto* problems = window->findChild<ProblemList*>();

    std::vector<double> times;
    for (int step = 1; step <= 11; ++step) {
        const std::size_t before = problems->rows().size();
        QEventLoop loop;
        QElapsedTimer clock;
        QObject::connect(&session, &Session::reportChanged, &loop, [&] {
            times.push_back(millisecondsOn(clock));
            loop.quit();
        });
        clock.start();
        if (!session.assign({{each.field, step % 2 == 1 ? each.faulty + step : each.sound}}, "Edit"))
            qFatal("The edit of %s was refused", qPrintable(each.field));
        loop.exec();
        if (problems->rows().size() == before)
            qFatal("The edit of %s changed no problem", qPrintable(each.field));
        runEventsFor(250);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2]};
}

void measureWindowEdits()
{
    for (const WindowCase& each : windowCases()) {
        const Cost few =
            show("One field edit to updated Problems: 200 " + each.assets, costOfWindowEdit(each, 200));
        const Cost many = show("The same: 2,000", costOfWindowEdit(each, 2000), 16);
        showAtMost("against 200", many.ms / few.ms, 1.5);
    }
}

const bool isWindowMeasured =
    add("window: opening", measureOpenings) && add("window: edits", measureWindowEdits);

} // namespace

void measureOpening(const QString& path)
{
    const auto window = shownWindow();
    double longestStall = 0;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, &ticks, [&] {
        longestStall = std::max(longestStall, millisecondsOn(sinceTick));
        sinceTick.start();
    });
    sinceTick.start();
    ticks.start(2);
    openAndRest(*window, path);
    ticks.stop();

    const Report& report = *window->session().report();
    show(QString("Longest stall: %1 assets of kind %2, %3 findings")
             .arg(report.assets.size())
             .arg(report.assets.front()->asset.kind)
             .arg(report.findings.size()),
         {longestStall, peakMegabytes()}, 100);
    showAtMost("peak memory against 400 MB", peakMegabytes() / 400, 1);
    const std::clock_t before = std::clock();
    runEventsFor(1000);
    show("  processor time in an idle second", {double(std::clock() - before) * 1000 / CLOCKS_PER_SEC}, 5);
}

} // namespace mw::bench
