#pragma once

#include "cli/Console.h"
#include "workspace/Workspace.h"

namespace mw::cli {

/// An open PATH with its first snapshot.
struct Opened {
    std::shared_ptr<const Workspace> workspace;
    Files files;

    static Result<Opened> open(const QString& path, const Workspace::Options& options);
    const Origin& origin() const { return workspace->origin(); }
    QStringList shown(const QStringList& paths) const;
};

/// The arguments that most commands share: PATH, `--base`, `--format` and, where declared, `--asset`.
struct Target {
    QString path;
    QStringList bases;
    QStringList contracts;
    QString assetId;
    Console console;

    void declare(const Command& command);
    void declareAsset(const Command& command, const Text& help);

    /// Runs `work` on the open PATH, or reports why it cannot be opened.
    Exit withWorkspace(const std::function<Exit(const Opened&)>& work) const;
    /// The same for one asset: the one named, or the only one there is.
    Exit withAsset(const std::function<Exit(const Opened&, const AssetRef&)>& work) const;

    /// Saves, and prints the files that changed.
    Exit saveAndReport(const Opened& opened, const Change& change) const;
};

void declareBases(const Command& command, QStringList& bases);
void declareUnusedBases(const Command& command);
void declareContracts(const Command& command, QStringList& contracts);

/// Splits `KEY=VALUE`.
Result<std::pair<QString, QString>> splitAssignment(const QString& text);
/// Such arguments by their keys.
Result<QMap<QString, QString>> splitAssignments(const QStringList& arguments);

} // namespace mw::cli
