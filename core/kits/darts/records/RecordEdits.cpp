#include "kits/darts/records/RecordEdits.h"

#include "base/Wording.h"
#include "files/Path.h"
#include "files/Search.h"
#include "json/Editor.h"
#include "json/Pointer.h"

namespace mw::darts {
namespace {

void writeDifference(const Place& at, const Value& before, const Value& after, Edits& edits)
{
    const auto below = [&](const auto& step) { return Place{at.file, json::below(at.pointer, step)}; };
    if (before == after)
        return;
    if (after.isNull()) {
        edits.push_back({at.file, RemoveValue{at.pointer}});
    } else if (before.map() != nullptr && after.map() != nullptr) {
        for (const auto& [key, value] : *after.map())
            writeDifference(below(key), before[key], value, edits);
        for (const auto& [key, value] : *before.map()) {
            if (after[key].isNull())
                writeDifference(below(key), value, {}, edits);
        }
    } else if (before.list() != nullptr && after.list() != nullptr &&
               before.list()->size() == after.list()->size() &&
               std::ranges::none_of(*after.list(), &Value::isNull)) {
        for (qsizetype index = 0; index < std::ssize(*after.list()); ++index)
            writeDifference(below(index), (*before.list())[index], (*after.list())[index], edits);
    } else {
        edits.push_back({at.file, SetValue{at.pointer, after}});
    }
}

} // namespace

Result<Edits> setField(const Stock& stock, const Record& record, const QString& key, const Value& value)
{
    const Declaration& source = record.sourceOf(key);
    const Declaration& last = record.declarations.back();
    Edits edits;
    if (!source.file->isFromBase && (source.node.member(key) || record.declarations.size() == 1)) {
        writeDifference(record.place(key), source.node.member(key).value(), value, edits);
        return edits;
    }
    if (value.isNull())
        return failure(
            Text::tr("%1 comes from the base game, and a patch cannot take a field away.").with(key));

    const bool isItem = last.file->role == RecordFile::Role::Equipment;
    if (!record.isOwn())
        return addRecord(stock, isItem ? RecordFile::Role::Equipment : RecordFile::Role::Parts,
                         {{"id", record.id}, {key, value}})
            .edits;
    const QStringList whole = isItem ? QStringList{"kind", "look"} : QStringList{"kind", "model", "length"};
    if (whole.contains(key) &&
        std::ranges::all_of(whole, [&](const QString& one) { return one == key || last.node.member(one); }))
        return failure(
            Text::tr("With %1 the patch would replace the whole record, and lose its other fields. "
                     "Write it out in the Source tab.")
                .with(whole.join(", ")));
    return Edits{{last.file->path, SetValue{json::below(last.pointer, key), value}}};
}

Outcome addRecord(const Stock& stock, RecordFile::Role role, const Value::Map& record)
{
    for (const auto& file : stock.catalog->files()) {
        if (file->role == role && !file->isFromBase && file->holder().isArray()) {
            const QString list = file->holder().pointer();
            return {{{file->path, InsertValue{list + "/-", record}}},
                    {file->path, json::below(list, file->holder().size())}};
        }
    }
    const QString stem = stock.mod.path(role == RecordFile::Role::Equipment ? equipmentStem : partsStem);
    const QString path = stock.mod.files.exists(stem + ".json")
                             ? unusedPath(stock.mod.files, stem + "/records.json", ".json")
                             : stem + ".json";
    return {{{path, WriteFile{json::newFile(Value::List{record})}}}, {path, "/0"}};
}

Result<Edits> renamePart(const Stock& stock, const PartRecord& part, const QString& id)
{
    constexpr int deepestDart = 6;
    if (part.declarations.front().file->isFromBase)
        return failure(Text::tr("%1 belongs to the base game, so it keeps its id.").with(part.id));
    if (stock.catalog->part(id) != nullptr)
        return failure(Text::tr("There is a part %1 already.").with(inQuotes(id)));

    Edits edits;
    const auto follow = [&](const Place& place) {
        edits.push_back({place.file, SetValue{place.pointer, id}});
    };
    for (const Declaration& declaration : part.declarations)
        follow(declaration.place("/id"));
    if (!part.replaced.empty())
        return edits; // The old id still names the part that this one replaced.

    for (const ItemRecord& item : stock.catalog->items()) {
        if (item.model == part.id && !item.sourceOf("look").file->isFromBase)
            follow(item.place("look", "/model"));
    }
    for (const QString& path : filesUnder(stock.mod.files, stock.catalog->home(), deepestDart)) {
        if (!path::hasSuffix(path, savedDartSuffix))
            continue;
        const json::Document dart(stock.mod.files.contents(path).value_or(QByteArray()));
        for (const Kind kind : allKinds) {
            if (const json::Node named = dart.root().member(idOf(kind))["part"]; named.equals(part.id))
                follow({path, named.pointer()});
        }
    }
    return edits;
}

Value withMember(const Value& table, const QString& key, const Value& value)
{
    Value::Map members = table.map() != nullptr ? *table.map() : Value::Map();
    const auto member = std::ranges::find(members, key, &Value::Member::key);
    if (member != members.end())
        member->value = value;
    else
        members.push_back({key, value});
    std::erase_if(members, [&](const Value::Member& one) { return one.key == key && value.isNull(); });
    return members;
}

QString unusedPath(const Files& files, const QString& path, const QString& suffix)
{
    return firstFreeName(path.chopped(suffix.size()), suffix,
                         [&](const QString& name) { return files.exists(name); });
}

} // namespace mw::darts
