#include "cli/Commands.h"
#include "cli/Target.h"
#include "workspace/Editing.h"

namespace mw::cli {
namespace {

struct DoRequest : Target {
    QString action;
    QStringList arguments;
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

    QMap<QString, QString> typed;
    for (const QString& text : request.arguments) {
        const auto argument = splitAssignment(text);
        if (!argument)
            return request.console.fail(Exit::Usage, argument.error());
        typed.insert(argument->first, argument->second);
    }
    const auto change = performTyped(*action, typed).and_then([&](const Outcome& outcome) {
        return asset.kit->changeFor(opened.files.within(asset.root), outcome.edits);
    });
    return change ? request.saveAndReport(opened, *change)
                  : request.console.fail(Exit::Refused, change.error());
}

} // namespace

void addDo(const Command& program)
{
    const auto request = std::make_shared<DoRequest>();
    const Command command = program.add(
        "do", Text::tr("Run one of the actions in the window's Asset menu"),
        Text::tr("Examples:\n  modwright do couch.glb make-bike id=couch\n"
                 "  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1"));
    request->declare(command);
    request->declareAsset(command, Text::tr("The asset, unless PATH has only one"));
    command.value("ACTION", "", request->action, Text::tr("Leave it out to list the asset's actions"));
    command.values("NAME=VALUE", "", request->arguments, Text::tr("The action's arguments"));
    command.onRun([request] {
        return request->withAsset(
            [&](const Opened& opened, const AssetRef& asset) { return runDo(*request, opened, asset); });
    });
}

} // namespace mw::cli
