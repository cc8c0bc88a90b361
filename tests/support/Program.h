#pragma once

#include "support/Glb.h"

#include <QStringList>

namespace mw::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed or did not start.
    QString out;
    QString err;

    /// A value in what `--format json` printed.
    Value json(const QString& pointer = {}) const { return valueIn(out.toUtf8(), pointer); }
};

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder);

/// Runs this build's `modwright` in `folder`, with no display. The line is split at spaces outside double
/// quotes, and `$DATA` stands for the shared test data.
ProgramRun modwright(const QString& line, const QString& folder = {});

} // namespace mw::test
