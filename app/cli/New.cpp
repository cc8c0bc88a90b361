#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/FolderLayer.h"
#include "files/Save.h"
#include "kits/AllKits.h"
#include "workspace/Editing.h"
#include "workspace/Layers.h"

namespace mw::cli {
namespace {

struct NewRequest {
    QString folder;
    QStringList bases;
    bool broken = false;
    std::map<QString, QString> arguments;
    Console console;

    void declare(const Command& command)
    {
        command.value("DIR", "", folder, Text::tr("The folder to write into; made if it is missing"),
                      Need::Required);
        declareBases(command, bases);
        console.declare(command);
    }

    Exit write(const Result<Change>& change) const
    {
        const auto saved = change.and_then([&](const Change& files) { return save(folder, files); });
        if (!saved)
            return console.fail(Exit::Refused, saved.error());
        QStringList lines;
        for (const FileChange& file : change->files())
            lines += (file.before ? Text::tr("Changed %1") : Text::tr("Created %1"))
                         .with(QDir(folder).filePath(file.path))
                         .toString();
        console.print({{"changed", change->paths()}}, lines);
        return Exit::Done;
    }
};

Exit writeExamples(const NewRequest& request)
{
    // Files that are already as they should be are no obstacle, so the command can be run twice.
    const Files present =
        QFileInfo(request.folder).isDir() ? Files(std::make_shared<FolderLayer>(request.folder)) : Files();
    const Change examples = examplesOf(allKits(), request.broken ? ExampleSet::Broken : ExampleSet::Sound);
    Change missing;
    for (const FileChange& file : examples.files()) {
        if (present.contents(file.path) != file.after)
            missing.append({file.path, std::nullopt, file.after});
    }
    return request.write(missing);
}

Exit writeAsset(const NewRequest& request, const Kit& kit, const QString& kind)
{
    const auto bases = openLayers(request.bases);
    if (!bases)
        return request.console.fail(Exit::Usage, bases.error());
    const Files files(
        QFileInfo(request.folder).isDir() ? std::make_shared<FolderLayer>(request.folder) : nullptr, *bases);
    const std::vector<Action> creators = kit.creators({files, std::make_shared<ReadCache>()});

    QMap<QString, QString> typed(request.arguments);
    typed.removeIf([](const auto& argument) { return argument.value().isNull(); });
    return request.write(
        performTyped(*std::ranges::find(creators, kind, &Action::id), typed)
            .and_then([&](const Outcome& outcome) { return kit.changeFor(files, outcome.edits); }));
}

} // namespace

void addNew(const Command& program)
{
    const Command group = program.add("new", Text::tr("Write the examples, or a valid starter asset"));
    group.needsCommand();

    const auto examples = std::make_shared<NewRequest>();
    const Command command =
        group.add("examples", Text::tr("Write the example mods, one folder for each kit"));
    examples->declare(command);
    command.flag("--broken", examples->broken, Text::tr("Write mods with deliberate mistakes instead"));
    command.onRun([examples] { return writeExamples(*examples); });

    for (const Kit* kit : allKits()) {
        for (const Action& creator : kit->creators({Files(), std::make_shared<ReadCache>()})) {
            const auto request = std::make_shared<NewRequest>();
            const Command kind = group.add(creator.id, creator.help);
            request->declare(kind);
            for (const auto& [field, proposed] : creator.parameters)
                kind.value("--" + field.key, "TEXT", request->arguments[field.key],
                           Text::tr("%1. %2").with(field.label, field.help),
                           field.optional || !proposed.isNull() ? Need::Optional : Need::Required);
            kind.onRun([request, kit, id = creator.id] { return writeAsset(*request, *kit, id); });
        }
    }
}

} // namespace mw::cli
