#include "cli/Commands.h"
#include "cli/Target.h"
#include "workspace/Editing.h"

namespace mw::cli {
namespace {

struct SetRequest : Target {
    QStringList assignments;
};

Result<Change> setTyped(const Workspace& workspace, const Files& files, const AssetRef& asset,
                        const QString& key, const QString& typed)
{
    const auto content = workspace.read(files, asset);
    const auto field = findField(content->fields(), key);
    if (!field) {
        // A file that cannot be read has no fields, and that is the thing to say.
        for (const Finding& finding : content->findings()) {
            if (finding.rule == "json.syntax" || finding.rule == "gltf.container" ||
                finding.rule.startsWith("file."))
                return failure(
                    Text::tr("%1 cannot be set. %2: %3")
                        .with(key, workspace.origin().shown(finding.location.place.file), finding.message));
        }
        return failure(field.error());
    }
    return field->field.parse(typed).and_then(
        [&](const Value& value) { return assign(workspace, files, asset, {{key, value}}); });
}

Exit runSet(const SetRequest& request, const Opened& opened, const AssetRef& asset)
{
    Change all;
    for (const QString& text : request.assignments) {
        const auto assignment = splitAssignment(text);
        if (!assignment)
            return request.console.fail(Exit::Usage, assignment.error());
        const auto change =
            setTyped(*opened.workspace, opened.files.with(all), asset, assignment->first, assignment->second);
        if (!change)
            return request.console.fail(Exit::Refused, change.error());
        all.append(*change);
    }
    return request.saveAndReport(opened, all);
}

} // namespace

void addSet(const Command& program)
{
    const auto request = std::make_shared<SetRequest>();
    const Command command = program.add(
        "set", Text::tr("Change fields in place, and no other byte"),
        Text::tr("Either every value is set, or none. An empty value unsets an optional field. Example:\n"
                 "  modwright set my-mod --asset bike:falcon physics.massKg=130 sockets.seat=0,0.1,-0.2"));
    request->declare(command);
    request->declareAsset(command, Text::tr("The asset, unless PATH has only one"));
    command.values("FIELD=VALUE", "", request->assignments, Text::tr("\"modwright info\" lists the fields"),
                   Need::Required);
    command.onRun([request] {
        return request->withAsset(
            [&](const Opened& opened, const AssetRef& asset) { return runSet(*request, opened, asset); });
    });
}

} // namespace mw::cli
