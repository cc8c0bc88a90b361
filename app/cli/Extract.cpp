#include "review/overview/Extract.h"

#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/FolderLayer.h"
#include "review/overview/Marks.h"
#include "workspace/Settings.h"

#include <QDirIterator>

namespace mw::cli {
namespace {

struct ExtractRequest {
    QString archive;
    QString folder;
    Console console;
};

void warnOfWaivers(const QString& folder)
{
    for (QDirIterator found(folder, {settingsFileName}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        const QFileInfo file = found.nextFileInfo();
        const auto settings = readSettings({Files(std::make_shared<FolderLayer>(file.path()))});
        const json::Node root = settings->root();
        if (root["rules"].size() + root["waivers"].size() + root["ignore"].size() > 0)
            Console::log(Text::tr("The waivers in %1 did not count in the archive, but do now. \"modwright "
                                  "waive\" lists and removes them.")
                             .with(file.filePath()));
    }
}

Exit runExtract(const ExtractRequest& request)
{
    if (!QFileInfo(request.archive).isFile())
        return request.console.fail(Exit::Usage, Text::tr("There is no archive %1.").with(request.archive));
    const Result<qsizetype> count = overview::extractArchive(request.archive, request.folder);
    if (!count)
        return request.console.fail(Exit::Refused, count.error());
    if (const auto adopted = overview::adoptMarks(request.folder, request.archive); !adopted)
        Console::log(adopted.error());
    warnOfWaivers(request.folder);
    request.console.print({{"folder", request.folder}, {"files", *count}},
                          {Text::tr("Files extracted to %1: %2").with(request.folder, *count).toString()});
    return Exit::Done;
}

} // namespace

void addExtract(const Command& program)
{
    const auto request = std::make_shared<ExtractRequest>();
    const Command command = program.add("extract", Text::tr("Unpack a zip or vl2, to edit it"),
                                        Text::tr("Example:\n  modwright extract my-mod.zip -o my-mod"));
    command.value("ARCHIVE", "", request->archive, Text::tr("A zip or vl2"), Need::Required);
    command.value("-o,--output", "DIR", request->folder, Text::tr("A new or empty folder"), Need::Required);
    declareUnusedBases(command);
    request->console.declare(command);
    command.onRun([request] { return runExtract(*request); });
}

} // namespace mw::cli
