#include "kits/darts/records/Record.h"

#include "files/Path.h"
#include "json/Pointer.h"

namespace mw::darts {
namespace {

std::optional<double> positiveNumber(json::Node node)
{
    constexpr double most = 1e9;
    const auto number = node.number();
    return number > 0 && number < most ? number : std::nullopt;
}

} // namespace

Text Declaration::where(const QString& root) const
{
    const QString relative = path::relativeTo(root, file->path);
    const int line = locate().position.value_or(TextPosition()).line;
    return file->isFromBase ? Text::tr("the base's %1, line %2").with(relative.section('/', 1), line)
                            : Text::tr("%1, line %2").with(relative, line);
}

json::Node Record::operator[](const QString& key) const
{
    const json::Node node = sourceOf(key).node.member(key);
    return node.type() == json::Type::Null ? json::Node() : node;
}

std::vector<const RecordFile*> Record::files() const
{
    std::vector<const RecordFile*> all;
    for (const auto* list : {&replaced, &declarations}) {
        for (const Declaration& one : *list) {
            if (all.empty() || all.back() != one.file.get())
                all.push_back(one.file.get());
        }
    }
    return all;
}

const Declaration& Record::sourceOf(const QString& key) const
{
    const auto found = std::find_if(declarations.rbegin(), declarations.rend(),
                                    [&](const Declaration& one) { return bool(one.node.member(key)); });
    return found != declarations.rend() ? *found : declarations.back();
}

Place Record::place(const QString& key, const QString& below) const
{
    return sourceOf(key).place(json::below({}, key) + below);
}

Location Record::locate(const QString& key, const QString& below) const
{
    return sourceOf(key).locate(json::below({}, key) + below);
}

PartRecord PartRecord::from(Record record, const Files& files)
{
    PartRecord part{std::move(record)};
    part.kind = kindOf(part["kind"].string().value_or(QString()));
    part.model = part["model"].string().value_or(QString());
    if (!part.model.isEmpty())
        part.modelPath = files.resolve(path::join(part.sourceOf("model").file->modelFolder, "_"), part.model);
    for (const json::Node name : part["lods"].isArray() ? part["lods"] : json::Node()) {
        if (name.string())
            part.lods += *name.string();
    }
    part.node = part["node"].string().value_or(part.lods.value(0));
    part.length = positiveNumber(part["length"]);

    const json::Node stretch = part["stretch"];
    if (stretch.isArray() && stretch.size() == 2 && stretch.at(0).number() && stretch.at(1).number() &&
        stretch.at(0).number() < stretch.at(1).number())
        part.stretch = Span{*stretch.at(0).number(), *stretch.at(1).number()};
    part.flightSeat = part["flightSeat"].number();

    const json::Node manifestUnits = part.declarations.front().file->document->root()["units"];
    part.isInMetres = (part["units"] || !part.isInManifest() ? part["units"] : manifestUnits).equals("m");
    part.scale = positiveNumber(part["scale"]).value_or(1);
    for (const json::Node role : part["materials"].isObject() ? part["materials"] : json::Node())
        part.materials.insert(role.key(), role.value().toDisplay());
    if (part["match"].isObject()) {
        const Value match = part["match"].value();
        part.match = *match.map();
    }
    return part;
}

ItemRecord ItemRecord::from(Record record)
{
    ItemRecord item{std::move(record)};
    item.slot = slotOfItemKind(item["kind"].string().value_or(QString()));
    item.look = item["look"].value();
    item.model = item.look["model"].toDisplay();
    item.isDesigned = item.slot == Kind::Barrel && (item["dartDesign"] || !item.look["dartDesign"].isNull());
    return item;
}

} // namespace mw::darts
