#include "cli/Commands.h"
#include "cli/Target.h"

namespace mw::cli {
namespace {

void appendMembers(const Value::Map& members, const QString& indent, QStringList& lines)
{
    for (const auto& [key, value] : members) {
        const bool hasRows =
            value.list() != nullptr && !value.list()->empty() && value.list()->front().map() != nullptr;
        if (value.map() != nullptr && !value.map()->empty()) {
            lines += indent + key + ':';
            appendMembers(*value.map(), indent + "  ", lines);
        } else if (hasRows) {
            lines += indent + key + ':';
            for (const Value& row : *value.list())
                lines += indent + "  " + row.toJson();
        } else {
            lines += indent + key + ": " + (value.isNull() ? "-" : value.toDisplay());
        }
    }
}

Exit printInfo(const Target& target, const Opened& opened, const std::vector<AssetRef>& assets)
{
    Value::List rows;
    QStringList lines;
    for (const AssetRef& asset : assets) {
        const auto content = opened.workspace->read(opened.files, asset);
        Value::Map fields;
        for (const FieldGroup& group : content->fields()) {
            for (const FieldValue& field : group.fields)
                fields.push_back({field.field.key, field.value});
        }
        QStringList files;
        for (const QString& file : asset.files) {
            if (opened.files.within(asset.root).exists(file))
                files += opened.origin().shown(file);
        }
        const QString file = opened.origin().shown(asset.files.first());
        const Value::Map facts = content->facts();
        rows.emplace_back(Value::Map{{"id", asset.id},
                                     {"kind", asset.kind},
                                     {"file", file},
                                     {"files", files},
                                     {"fields", fields},
                                     {"facts", facts}});

        lines += asset.id + "  (" + files.join(", ") + ')';
        if (!fields.empty())
            appendMembers({{"fields", fields}}, "  ", lines);
        appendMembers({{"facts", facts}}, "  ", lines);
    }
    target.console.print({{"assets", rows}}, assets.empty()
                                                 ? QStringList{Text::tr("There is no asset here.").toString()}
                                                 : lines);
    return Exit::Done;
}

} // namespace

void addInfo(const Command& program)
{
    const auto target = std::make_shared<Target>();
    const Command command =
        program.add("info", Text::tr("List assets with their fields and facts"),
                    Text::tr("The fields' names are those that \"modwright set\" takes."));
    target->declare(command);
    target->declareAsset(command, Text::tr("Only this asset, such as bike:falcon"));
    command.onRun([target] {
        if (!target->assetId.isEmpty())
            return target->withAsset([&](const Opened& opened, const AssetRef& asset) {
                return printInfo(*target, opened, {asset});
            });
        return target->withWorkspace([&](const Opened& opened) {
            return printInfo(*target, opened, opened.workspace->assets(opened.files));
        });
    });
}

} // namespace mw::cli
