#include "kits/library/ItemFields.h"

#include "base/Fixes.h"
#include "kits/library/Conventions.h"
#include "kits/library/upkeep/Recording.h"

namespace mw::library {
namespace {

/// A field whose key ends in the name of a member of the object at `owner`. Unsetting it removes that member.
FieldValue memberField(const Pack& pack, const QString& owner, Field field)
{
    const Place place{pack.receipt, owner + '/' + field.key.section('.', -1)};
    field.optional = true;
    return {field, pack.json->find(place.pointer).value(), place,
            [place](const Value& value) { return Edits{{place.file, setOrRemove(place.pointer, value)}}; }};
}

Field metresField(const QString& key, const Text& label, const Text& help)
{
    return {key, label, FieldType::Number, help, "m", {.min = 0, .lowEnd = LowEnd::Excluded}, 0.05};
}

Field kindField(const QString& key, const Text& help, const Value& fallback)
{
    return {.key = key,
            .label = Text::tr("Kind"),
            .type = FieldType::Choice,
            .help = help,
            .fallback = fallback,
            .choices = kindChoices()};
}

FieldValue sizeField(const Item& item, const SizeKey& size)
{
    const Text label = size.isTypical
                           ? (size.isHeight ? Text::tr("Typical height") : Text::tr("Typical length"))
                           : (size.isHeight ? Text::tr("Height") : Text::tr("Length"));
    Field field =
        metresField(size.key, label,
                    size.isHeight ? Text::tr("Along Y. Setting it clears the other sizes.")
                                  : Text::tr("The longest side. Setting it clears the other sizes."));
    FieldValue row = memberField(*item.pack, item.entry->pointer, field);
    row.write = [item, size, setOwn = row.write](const Value& value) {
        return setOwn(value).map([&](Edits edits) {
            for (const SizeKey& other : sizeKeys()) {
                if (!value.isNull() && std::string_view(other.key) != size.key)
                    edits.push_back({item.pack->receipt, RemoveValue{item.entry->pointer + '/' + other.key}});
            }
            return edits;
        });
    };
    return row;
}

FieldGroup sizeFields(const Item& item)
{
    FieldGroup group{"size", Text::tr("Real size"), Text::tr("Give one. With none, the pack's scale holds.")};
    for (const SizeKey& size : sizeKeys())
        group.fields.push_back(sizeField(item, size));
    group.fields.push_back(memberField(*item.pack, item.entry->pointer,
                                       {.key = "typicalNote",
                                        .label = Text::tr("Estimated from"),
                                        .help = Text::tr("What a typical size rests on.")}));
    return group;
}

FieldGroup sourceFields(const Item& item)
{
    const Pack& pack = *item.pack;
    const Entry& entry = *item.entry;
    FieldValue licence = memberField(pack, entry.licencePointer,
                                     {.key = "fileLicence.license",
                                      .label = Text::tr("Licence"),
                                      .help = Text::tr("Of this file as it is shipped."),
                                      .fallback = entry.originalLicence,
                                      .choices = licenceChoices()});
    FieldValue basis = memberField(
        pack, entry.licencePointer,
        {.key = "fileLicence.basis",
         .label = Text::tr("Basis"),
         .help = Text::tr("How the file came from the original: as published, converted, compressed.")});
    licence.write = [item](const Value& value) {
        return setFileLicence(item, value.toDisplay(), item.entry->basis);
    };
    basis.write = [item](const Value& value) {
        return setFileLicence(item, item.entry->fileLicence, value.toDisplay());
    };
    return {"source",
            Text::tr("Provenance"),
            {},
            {memberField(pack, entry.pointer,
                         {.key = "creator",
                          .label = Text::tr("Creator"),
                          .help = Text::tr("If it is not the pack's."),
                          .fallback = pack.root()["creator"].value()}),
             memberField(pack, entry.pointer,
                         {.key = "archive",
                          .label = Text::tr("Archive"),
                          .help = Text::tr("The download that it came in.")}),
             licence, basis}};
}

FieldGroup packFields(const Pack& pack)
{
    return {
        "pack",
        Text::tr("Pack %1").with(inQuotes(pack.id)),
        Text::tr("These hold for all of its items."),
        {memberField(pack, {}, {.key = "pack.creator", .label = Text::tr("Creator")}),
         memberField(pack, {},
                     {.key = "pack.license",
                      .label = Text::tr("Licence"),
                      .help = Text::tr("Of the original pack."),
                      .choices = licenceChoices()}),
         memberField(pack, {}, kindField("pack.kind", Text::tr("Of the items that name none."), {})),
         memberField(pack, {},
                     metresField("pack.sharedMetresPerUnit", Text::tr("One unit is"),
                                 Text::tr("The scale of the items that have no size."))),
         memberField(pack, {},
                     {.key = "pack.sharedMetresPerUnitNote",
                      .label = Text::tr("Estimated from"),
                      .help = Text::tr("What the scale rests on. With a note, the sizes are typical.")})}};
}

} // namespace

std::vector<FieldGroup> fieldsOf(const Item& item)
{
    const auto own = [&](const Field& field) { return memberField(*item.pack, item.entry->pointer, field); };
    const FieldGroup words{
        "item",
        Text::tr("Item"),
        {},
        {own({.key = "name", .label = Text::tr("Name"), .fallback = titleFrom(item.entry->id)}),
         own(kindField("kind", Text::tr("If it is not the pack's."), item.pack->root()["kind"].value())),
         own({.key = "tags",
              .label = Text::tr("Tags"),
              .type = FieldType::List,
              .help = Text::tr("Other words to find it by.")}),
         own({.key = "description", .label = Text::tr("Description")})}};
    return {words, sizeFields(item), sourceFields(item), packFields(*item.pack)};
}

} // namespace mw::library
