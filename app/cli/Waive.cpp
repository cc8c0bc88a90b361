#include "cli/Commands.h"
#include "cli/ProgressLine.h"
#include "cli/Target.h"
#include "review/Listing.h"
#include "workspace/WaiverEdits.h"

namespace mw::cli {
namespace {

struct WaiveRequest : Target {
    Waiver waiver;
    QString severity;
    bool removes = false;
};

Exit listWaivers(const WaiveRequest& request, const Origin& origin, const Report& report)
{
    Listing listing;
    listing.add(report, origin);
    Value::List rows;
    QStringList lines;
    for (const ListedWaiver& listed : listing.waivers) {
        rows.push_back(jsonOf(listed));
        lines += describeLocation(listed.waiver.location) + ": " + describeInFull(listed.waiver).toString();
    }
    request.console.print({{"waivers", rows}},
                          lines.isEmpty() ? QStringList{Text::tr("No waivers").toString()} : lines);
    return Exit::Done;
}

Exit runWaive(const WaiveRequest& request, const Opened& opened)
{
    const Workspace& workspace = *opened.workspace;
    const Report report = checkWithProgress(workspace, opened.files);
    Waiver waiver = request.waiver;
    if ((waiver.rule + waiver.path + request.assetId + waiver.reason + request.severity).isEmpty() &&
        !request.removes)
        return listWaivers(request, opened.origin(), report);

    waiver.asset = request.assetId;
    waiver.severity = severityWithId(request.severity);
    waiver.location.place.file = settingsFileName;
    waiver.path = waiver.path.isEmpty() ? opened.origin().focus() : waiver.path.replace('\\', '/');
    if (!waiver.asset.isEmpty() && !request.removes) {
        if (const auto asset = chooseAsset(workspace.assets(opened.files), waiver.asset); !asset)
            return request.console.fail(Exit::Refused, asset.error());
    }
    // It may be listed for a mod further down, as inside a wrapping folder.
    const auto isNamed = [&](const Waiver& one) {
        return std::tie(one.rule, one.path, one.asset) == std::tie(waiver.rule, waiver.path, waiver.asset);
    };
    if (request.removes && std::ranges::count_if(report.waivers, isNamed) == 1)
        waiver.location = std::ranges::find_if(report.waivers, isNamed)->location;
    const Result<Change> change = (request.removes ? removeWaiver : putWaiver)(workspace, report, waiver);
    return change ? request.saveAndReport(opened, *change)
                  : request.console.fail(Exit::Refused, change.error());
}

} // namespace

void addWaive(const Command& program)
{
    const auto request = std::make_shared<WaiveRequest>();
    const Command command = program.add(
        "waive", Text::tr("List, add or remove the waivers in modwright.json"),
        Text::tr("With no options, it lists them. Examples:\n"
                 "  modwright waive my-mod --rule bike.seat-ignored --asset bike:kite --reason \"No rider\"\n"
                 "  modwright waive my-mod --path drafts --reason \"Not finished\""));
    request->declare(command);
    command.value("--rule", "ID", request->waiver.rule, Text::tr("Only this rule"));
    command.value("--path", "PATTERN", request->waiver.path,
                  Text::tr("Only this file, folder or pattern, from the mod's root"));
    request->declareAsset(command, Text::tr("Only this asset"));
    command.choice("--severity", request->severity, {"off", "note", "warning", "error"},
                   Text::tr("What its findings become (off)"));
    command.value("--reason", "TEXT", request->waiver.reason, Text::tr("Why, for whoever reviews the mod"));
    command.flag("--remove", request->removes, Text::tr("Remove the waiver with this rule, path and asset"));
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runWaive(*request, opened); });
    });
}

} // namespace mw::cli
