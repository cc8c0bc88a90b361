#pragma once

#include "workspace/Workspace.h"

namespace mw {

/// A finding as it is reported: with its file relative to the PATH that it came from.
struct Listed {
    Finding finding;
    QString root;   ///< That PATH, where there were several.
    QString folder; ///< What the file is then relative to: `root`, or its folder for one file.
};

/// What the paths of `origin` are shown relative to, given the PATH that opened it.
QString shownFolderOf(const Origin& origin, const QString& path);

/// The result of `check`, for every output format.
struct Listing {
    std::vector<Listed> findings;
    qsizetype assets = 0;
    bool hasArchive = false; ///< Which `fix` could not write.

    void add(const Report& report, const Origin& origin, const QString& root = {});
    int count(Severity severity) const;
};

/// Runs of one rule in one file, in order of first appearance. Text and the panel show a long run folded.
std::vector<std::vector<std::size_t>> repeatsOf(const Findings& findings);
constexpr std::size_t mostUnfolded = 5;

/// `file:line:column`, or the file alone.
QString describeLocation(const Location& location);
Text severityName(Severity severity);
/// Such as "3 assets: 1 error, 2 warnings".
Text summaryOf(qsizetype assets, int errors, int warnings, int notes);

Value jsonOf(const Listed& listed);
Value::Map jsonOf(const Listing& listing);
QStringList textOf(const Listing& listing);

} // namespace mw
