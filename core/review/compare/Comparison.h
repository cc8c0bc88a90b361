#pragma once

#include "workspace/Workspace.h"

/// What changed between two versions of a mod, in meaning rather than in bytes.
namespace mw::compare {

/// One version, checked. Both must outlive the comparing.
struct Version {
    const Workspace& workspace;
    const Report& report;
};

enum class Kind { Added, Removed, Modified };

/// `added`, `removed` or `modified`, never translated.
QString kindId(Kind kind);
Text kindName(Kind kind);

/// One thing that differs.
struct Detail {
    QString what; ///< A field as `set` spells it, a fact as `info` does, or a part of a model or file.
    Value before; ///< Null where it was unset or absent.
    Value after;
    Text summary; ///< Follows `what`: "moved by 8 cm because its parent "frame" moved".
    Place place;  ///< In the new version, where it has one.
};

struct AssetChange {
    QString id; ///< The same for a folder as for an archive that holds that folder.
    QString title;
    Kind kind = Kind::Modified;
    std::optional<AssetRef> before; ///< As its own version has it.
    std::optional<AssetRef> after;
    std::vector<Detail> details; ///< For one that was added or removed, only `renamed`.
};

/// A change that belongs to no asset, such as to a licence text or a script's functions.
struct OtherChange {
    QString file;
    Kind kind = Kind::Modified;
    std::vector<Detail> details;
};

struct Comparison {
    std::vector<AssetChange> changes; ///< By id.
    std::vector<OtherChange> files;   ///< By path.
    /// Their assets are named as in `changes`, and their files as in `files`.
    Findings gained;
    Findings lost;
    qsizetype unchanged = 0; ///< Assets.

    bool isEmpty() const { return changes.empty() && files.empty() && gained.empty() && lost.empty(); }
    qsizetype count(Kind kind) const { return std::ranges::count(changes, kind, &AssetChange::kind); }
};

/// Nothing if cancelled.
std::optional<Comparison> between(const Version& before, const Version& after, const Progress& progress = {});

/// Such as "Assets: 1 added, 0 removed, 2 modified, 40 unchanged. Findings: 1 gained, 0 lost."
Text summaryOf(const Comparison& comparison);
Value::Map jsonOf(const Comparison& comparison);
QStringList textOf(const Comparison& comparison);

} // namespace mw::compare
