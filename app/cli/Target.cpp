#include "cli/Target.h"

#include "kits/AllKits.h"

namespace mw::cli {

Result<Opened> Opened::open(const QString& path, const Workspace::Options& options)
{
    return Workspace::open(path, allKits(), options).and_then([](const auto& workspace) {
        return workspace->origin().snapshot().map(
            [&](const Files& files) { return Opened{workspace, files}; });
    });
}

QStringList Opened::shown(const QStringList& paths) const
{
    QStringList all;
    for (const QString& path : paths)
        all += origin().shown(path);
    return all;
}

void declareBases(const Command& command, QStringList& bases)
{
    command.values("--base", "DIR", bases,
                   Text::tr("The game under the mod; read, never written. May be repeated"));
}

void declareUnusedBases(const Command& command)
{
    static QStringList unused;
    command.values("--base", "DIR", unused, Text::tr("Accepted, as by every command, and not used"));
}

void declareContracts(const Command& command, QStringList& contracts)
{
    command.values("--contract", "FILE", contracts,
                   Text::tr("A contract for the models, or a shipped one: %1. May be repeated")
                       .with(shippedContracts().join(", ")));
}

void Target::declare(const Command& command)
{
    command.value("PATH", "", path, Text::tr("A folder, a zip or vl2, or one file"), Need::Required);
    declareBases(command, bases);
    declareContracts(command, contracts);
    console.declare(command);
}

void Target::declareAsset(const Command& command, const Text& help)
{
    command.value("--asset", "ID", assetId, help);
}

Exit Target::withWorkspace(const std::function<Exit(const Opened&)>& work) const
{
    const auto opened = Opened::open(path, {.bases = bases, .contracts = contracts});
    return opened ? work(*opened) : console.fail(Exit::Usage, opened.error());
}

Exit Target::withAsset(const std::function<Exit(const Opened&, const AssetRef&)>& work) const
{
    return withWorkspace([&](const Opened& opened) {
        const auto asset = opened.workspace->choose(opened.files, assetId);
        return asset ? work(opened, *asset) : console.fail(Exit::Refused, asset.error());
    });
}

Exit Target::saveAndReport(const Opened& opened, const Change& change) const
{
    if (const auto saved = opened.origin().save(change); !saved)
        return console.fail(Exit::Refused, saved.error());
    for (const Text& notice :
         afterSave(opened.workspace->kits(), opened.origin(), opened.files.with(change), change))
        Console::log(notice);
    QStringList changed;
    QStringList lines;
    for (const FileChange& file : change.files()) {
        changed += opened.origin().shown(file.path);
        lines += (!file.before  ? Text::tr("Created %1")
                  : !file.after ? Text::tr("Deleted %1")
                                : Text::tr("Changed %1"))
                     .with(changed.last())
                     .toString();
    }
    console.print({{"changed", changed}},
                  change.isEmpty() ? QStringList{Text::tr("Nothing to change").toString()} : lines);
    return Exit::Done;
}

Result<std::pair<QString, QString>> splitAssignment(const QString& text)
{
    if (text.indexOf('=') < 1)
        return failure(Text::tr("%1 is not of the form NAME=VALUE.").with(inQuotes(text)));
    return std::pair(text.section('=', 0, 0), text.section('=', 1));
}

Result<QMap<QString, QString>> splitAssignments(const QStringList& arguments)
{
    QMap<QString, QString> typed;
    for (const QString& text : arguments) {
        const auto argument = splitAssignment(text);
        if (!argument)
            return failure(argument.error());
        typed.insert(argument->first, argument->second);
    }
    return typed;
}

} // namespace mw::cli
