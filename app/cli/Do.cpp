#include "cli/Commands.h"
#include "cli/PatchPrinter.h"
#include "cli/Target.h"
#include "gltf/Document.h"
#include "gltf/rewrite/Summary.h"
#include "review/TextDiff.h"
#include "workspace/Editing.h"

namespace mw::cli {
namespace {

struct DoRequest : Target {
    QString action;
    QStringList arguments;
    bool dryRun = false;
};

Exit listActions(const Console& console, const std::vector<Action>& actions)
{
    Value::List rows;
    QStringList lines;
    for (const Action& action : actions) {
        lines += action.id + ": " + action.help.toString();
        Value::List parameters;
        for (const auto& [field, proposed] : action.parameters) {
            parameters.emplace_back(Value::Map{{"key", field.key},
                                               {"required", !field.optional && proposed.isNull()},
                                               {"default", proposed}});
            const Text wanted =
                field.help.isEmpty() || field.type == FieldType::Choice ? field.wanted() : field.help;
            lines += "    " + field.key + '=' + proposed.toDisplay() + "  (" + wanted.toString() + ')';
        }
        rows.emplace_back(
            Value::Map{{"id", action.id}, {"help", action.help.toString()}, {"parameters", parameters}});
    }
    console.print({{"actions", rows}}, lines);
    return Exit::Done;
}

/// A model's changes are told as figures, and any other file's as a diff.
Exit reportDryRun(const Console& console, const Opened& opened, const AssetRef& asset, const Change& change)
{
    const QString& file = asset.files.first();
    const bool isModel = gltf::isModelFile(file) && change.find(file) != nullptr && change.find(file)->after;
    const QStringList changed = opened.shown(change.paths());
    const QByteArray patch = patchOf(change, opened.origin());
    QStringList lines;
    Value::Map figures;
    for (const auto& row : isModel ? gltf::summaryOf(opened.files.within(asset.root), change, file)
                                   : std::vector<gltf::SummaryRow>()) {
        figures.push_back({row.key, Value::Map{{"old", row.before}, {"new", row.after}}});
        lines += row.label.toString() + ": " + row.before +
                 (row.before == row.after ? QString() : " → " + row.after);
    }
    if (!isModel && !console.wantsJson())
        printPatch(patch);
    lines += (change.isEmpty() ? Text::tr("Nothing to change")
                               : Text::tr("Would write %1").with(changed.join(", ")))
                 .toString();
    console.print(
        {{"changed", changed}, {"dryRun", true}, {"figures", figures}, {"diff", QString::fromUtf8(patch)}},
        lines);
    return Exit::Done;
}

Exit runDo(const DoRequest& request, const Opened& opened, const AssetRef& asset)
{
    const auto content = opened.workspace->read(opened.files, asset);
    const std::vector<Action> actions = actionsOf(*opened.workspace, opened.files, asset, *content, {});
    if (request.action.isEmpty())
        return listActions(request.console, actions);
    const auto action = std::ranges::find(actions, request.action, &Action::id);
    if (action == actions.end())
        return request.console.fail(Exit::Refused,
                                    Text::tr("%1 has no action %2. Leave ACTION out to list them.")
                                        .with(asset.id, inQuotes(request.action)));

    const auto typed = splitAssignments(request.arguments);
    if (!typed)
        return request.console.fail(Exit::Usage, typed.error());
    const auto change = performTyped(*action, *typed).and_then([&](const Outcome& outcome) {
        return asset.kit->changeFor(opened.files.within(asset.root), outcome.edits);
    });
    if (!change)
        return request.console.fail(Exit::Refused, change.error());
    return request.dryRun ? reportDryRun(request.console, opened, asset, *change)
                          : request.saveAndReport(opened, *change);
}

} // namespace

void addDo(const Command& program)
{
    const auto request = std::make_shared<DoRequest>();
    const Command command = program.add(
        "do", Text::tr("Run one of the actions in the window's Asset menu"),
        Text::tr("Examples:\n  modwright do couch.glb make-bike id=couch\n"
                 "  modwright do couch.glb rescale height=0.85 --dry-run\n"
                 "  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1"));
    request->declare(command);
    request->declareAsset(command, Text::tr("The asset, unless PATH has only one"));
    command.value("ACTION", "", request->action, Text::tr("Leave it out to list the asset's actions"));
    command.values("NAME=VALUE", "", request->arguments, Text::tr("The action's arguments"));
    command.flag("--dry-run", request->dryRun, Text::tr("Say what would change, and change nothing"));
    command.onRun([request] {
        return request->withAsset(
            [&](const Opened& opened, const AssetRef& asset) { return runDo(*request, opened, asset); });
    });
}

} // namespace mw::cli
