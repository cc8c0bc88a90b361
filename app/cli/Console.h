#pragma once

#include "base/Value.h"
#include "cli/CommandLine.h"

namespace mw::cli {

/// Prints a command's result in the chosen `--format`. Control characters from a mod never reach the
/// terminal.
class Console {
public:
    void declare(const Command& command);

    bool wantsJson() const { return m_format == "json"; }
    /// To stdout: `json` with `"format": 1` in front, or else the lines.
    void print(Value::Map json, const QStringList& lines) const;
    /// To stderr.
    static void log(const Text& message);
    /// To stderr, and with `--format json` also as `{"error": …}` to stdout. Gives back `status`.
    Exit fail(Exit status, const Text& reason) const;

private:
    QString m_format = "text";
};

} // namespace mw::cli
