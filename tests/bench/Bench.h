#pragma once

#include <QStringList>

#include <functional>

/// Registering, timing and printing. A figure that falls short of its target is marked MISSED.
namespace mw::bench {

/// Registers a group of measurements. Call it to initialise a constant.
bool add(const char* name, std::function<void()> run);

/// Runs the groups whose names hold `word`.
void runGroups(const QString& word);

struct Cost {
    double ms = 0;        ///< The median of the runs.
    double megabytes = 0; ///< Peak resident memory, for a process.
};

/// Times `work` `runs` times, after one run to warm up.
Cost costOf(int runs, const std::function<void()>& work);

/// Times a whole process with hyperfine, after one run that warms the disk cache and gives its memory.
/// It gets this program's environment. An exit status above 1 ends the benchmark.
Cost costOfProcess(int runs, const QStringList& command, const QString& folder = {});

/// One row. It gives `cost` back, for a ratio.
Cost show(const QString& what, const Cost& cost, double targetMs = 0);
Cost measure(const QString& what, double targetMs, int runs, const std::function<void()>& work);

void showRatio(const QString& what, double ratio);
void showAtLeast(const QString& what, double ratio, double target);
void showAtMost(const QString& what, double ratio, double target);

/// A row for the peer, one for us, and how many times faster we are.
void compare(const QString& peer, const Cost& theirs, const QString& what, const Cost& ours, double target);

void showSkipped(const QString& reason);
/// Says so where it is absent.
bool hasData();

} // namespace mw::bench
