#include "kits/darts/assets/RecordFields.h"

#include "base/Wording.h"
#include "kits/darts/assembly/Build.h"
#include "kits/darts/parts/Loading.h"
#include "kits/darts/records/Matching.h"
#include "kits/darts/records/RecordEdits.h"
#include "kits/darts/records/Vocabulary.h"
#include "json/Pointer.h"

namespace mw::darts {
namespace {

Choice markedChoice(const QString& id, bool isConfirmed)
{
    return {id, isConfirmed ? Text::verbatim(id) : Text::tr("%1 (unconfirmed)").with(id)};
}

/// Binds fields to the members of one record.
struct RecordForm {
    const Stock& stock;
    const Record& record;

    FieldValue bind(const Field& field) const
    {
        return {field, record[field.key].value(), record.place(field.key),
                [*this, key = field.key](const Value& value) { return setField(stock, record, key, value); }};
    }

    /// The field's key is `table.member`.
    FieldValue bindMember(const Field& field) const
    {
        const QString table = field.key.section('.', 0, 0);
        const QString member = field.key.section('.', 1);
        return {field, record[table].member(member).value(), record.place(table, json::below({}, member)),
                [*this, table, member](const Value& value) {
                    return setField(stock, record, table, withMember(record[table].value(), member, value));
                }};
    }

    /// The table, and for `set` a field for each of its rows and of `more`.
    void addTable(FieldGroup& group, const Field& table, QStringList more) const
    {
        group.fields.push_back(bind(table));
        for (const json::Node row : record[table.key].isObject() ? record[table.key] : json::Node())
            more += row.key();
        more.removeDuplicates();
        for (const QString& row : more) {
            group.fields.push_back(bindMember({.key = table.key + '.' + row,
                                               .label = Text::verbatim(row),
                                               .type = FieldType::Json,
                                               .optional = true,
                                               .isAdvanced = true}));
            group.fields.back().place = {};
        }
    }
};

Field lengthOnPart(const PartRecord& part, const char* key, const Text& label, const Text& help)
{
    return {.key = key,
            .label = label,
            .type = FieldType::Number,
            .help = help,
            .unit = "mm",
            .range = {0, std::clamp(part.length.value_or(100), 1.0, 1000.0)},
            .step = 0.5,
            .optional = true};
}

/// Takes a list, text such as `8,30`, or null.
Result<Edits> setStretch(const Stock& stock, const PartRecord& part, const Value& given)
{
    const Value span =
        given.text() != nullptr ? *Field{.type = FieldType::Json}.parse('[' + *given.text() + ']') : given;
    const Value::List ends = span.list() != nullptr ? *span.list() : Value::List();
    if (!given.isNull() && (ends.size() != 2 || !std::ranges::all_of(ends, &Value::number) ||
                            *ends[0].number() >= *ends[1].number()))
        return failure(Text::tr("A stretch span is two numbers, from and to, with from below to."));
    return setField(stock, part, "stretch", span);
}

void addStretch(FieldGroup& group, const Stock& stock, const PartRecord& part)
{
    for (const int end : {0, 1}) {
        Field field =
            end == 0 ? lengthOnPart(part, "stretch[0]", Text::tr("Stretch from"),
                                    Text::tr("Where the span that takes up a change of length starts. Unset, "
                                             "the whole part scales."))
                     : lengthOnPart(part, "stretch[1]", Text::tr("Stretch to"), Text::tr("Where it ends."));
        const Span span = part.stretch.value_or(Span{0, field.range.max});
        field.fallback = end == 0 ? span.from : span.to;
        group.fields.push_back({field, part["stretch"].at(end).value(),
                                part.place("stretch", '/' + QString::number(end)),
                                [&stock, &part, span, end](const Value& value) {
                                    Value::List ends{span.from, span.to};
                                    ends[end] = value;
                                    return setStretch(stock, part, value.isNull() ? value : Value(ends));
                                }});
    }
    group.fields.push_back({{.key = "stretch",
                             .label = Text::tr("Stretch"),
                             .type = FieldType::Json,
                             .optional = true,
                             .isAdvanced = true},
                            part["stretch"].value(),
                            {},
                            [&stock, &part](const Value& value) { return setStretch(stock, part, value); }});
}

FieldGroup modelGroup(const RecordForm& form, const PartRecord& part, const Loaded& loaded)
{
    const QStringList nodes = loaded.model ? meshNodeNames(loaded.model->document()) : QStringList();
    const bool isInManifest = part.sourceOf("model").file->role == RecordFile::Role::Manifest;
    FieldGroup group{"model", Text::tr("Model")};
    const auto add = [&](const Field& field) { group.fields.push_back(form.bind(field)); };
    add({.key = "model",
         .label = Text::tr("File"),
         .help = isInManifest ? Text::tr("A GLB, from the manifest's folder.")
                              : Text::tr("A GLB, from the mod's root.")});
    add({.key = "node",
         .label = Text::tr("Node"),
         .help = Text::tr("The node with the mesh. Unset, the first mesh."),
         .optional = true,
         .choices = verbatimChoices(nodes)});
    add({.key = "lods",
         .label = Text::tr("LODs"),
         .type = FieldType::List,
         .help = Text::tr("Nodes, the full one first. The second is drawn at low and medium quality."),
         .optional = true});
    if (!part.isInManifest() || part["units"])
        add({.key = "units",
             .label = Text::tr("Units"),
             .type = FieldType::Choice,
             .help = Text::tr("Of the model. Unset, millimetres."),
             .fallback = "mm",
             .optional = true,
             .choices = {{"mm", Text::tr("Millimetres")}, {"m", Text::tr("Metres")}}});
    add({.key = "scale",
         .label = Text::tr("Scale"),
         .type = FieldType::Number,
         .help = Text::tr("Of the model. That it multiplies with the units is unconfirmed."),
         .range = {.min = 0, .lowEnd = LowEnd::Excluded},
         .fallback = 1,
         .optional = true});
    return group;
}

FieldGroup lookGroup(const RecordForm& form, const Loaded& loaded)
{
    const auto known = Vocabulary::of(form.stock.mod);
    Field role{.help = Text::tr("The role that colours it.")};
    for (const QString& name : known->roles)
        role.choices.push_back(markedChoice(name, known->confirmedRoles.contains(name)));
    Field materials{
        .key = "materials",
        .label = Text::tr("Materials"),
        .type = FieldType::Table,
        .help =
            Text::tr("Gives a role to materials that are not named after one. Others are drawn as authored."),
        .optional = true,
        .members = {role}};
    QStringList names;
    for (const Piece& piece : loaded.body ? loaded.body->pieces : std::vector<Piece>()) {
        if (piece.materialName.isEmpty() || known->roles.contains(piece.materialName) ||
            names.contains(piece.materialName))
            continue;
        names += piece.materialName;
        role.key = piece.materialName;
        role.label = Text::verbatim(role.key);
        materials.members.push_back(role);
    }

    Field match{.key = "match",
                .label = Text::tr("Match"),
                .type = FieldType::Table,
                .help = Text::tr("The looks that it suits: a string, true or false, [min, max] with max left "
                                 "out, or a list of strings."),
                .optional = true};
    for (const Vocabulary::Key& key : known->keys)
        match.members.push_back({.key = key.name,
                                 .label = markedChoice(key.name, key.isConfirmed).title,
                                 .type = FieldType::Json,
                                 .help = key.isConfirmed ? Text() : Text::tr("This key is unconfirmed."),
                                 .fallback = key.example,
                                 .choices = verbatimChoices(key.strings)});

    FieldGroup group{"look", Text::tr("Look"),
                     Text::tr("Confirmed roles: %1. Other roles, and keys that neither the guide nor the "
                              "base pack has, are unconfirmed.")
                         .with(known->confirmedRoles.join(", "))};
    form.addTable(group, materials, names);
    form.addTable(group, match, {"profile", "grip"});
    return group;
}

} // namespace

Field recordIdField()
{
    return {.key = "id",
            .label = Text::tr("Id"),
            .help = Text::tr("Unique and namespaced, as in acme.dartpart.barrel.meteor."),
            .pattern = R"([\p{L}\p{N}_][\p{L}\p{N}_.:-]*)",
            .patternInWords = Text::tr("letters, digits, dots, - and _")};
}

Field recordNameField()
{
    return {
        .key = "name", .label = Text::tr("Name"), .help = Text::tr("What players see."), .optional = true};
}

std::vector<FieldGroup> partFields(const Stock& stock, const PartRecord& part)
{
    const RecordForm form{stock, part};
    const Loaded loaded = loadNode(stock.mod, part, part.node);
    FieldGroup record{"record",
                      Text::tr("Part"),
                      {},
                      {form.bind(recordIdField()), form.bind(recordNameField()),
                       form.bind({.key = "kind",
                                  .label = Text::tr("Kind"),
                                  .type = FieldType::Choice,
                                  .help = Text::tr("The slot that it fills."),
                                  .choices = kindChoices()})}};
    record.fields.front().write = [&stock, &part](const Value& id) {
        return renamePart(stock, part, *id.text());
    };

    FieldGroup fit{"fit",
                   Text::tr("Fit"),
                   {},
                   {form.bind({.key = "length",
                               .label = Text::tr("Length"),
                               .type = FieldType::Number,
                               .help = Text::tr("From joint to joint."),
                               .unit = "mm",
                               .range = {.min = 0, .lowEnd = LowEnd::Excluded},
                               .step = 0.5})}};
    if (part.kind != Kind::Flight || part["stretch"])
        addStretch(fit, stock, part);
    if (part.kind == Kind::Stem || part["flightSeat"]) {
        const bool isFromFront = stock.standIns().seat == StandIns::Seat::FromFront;
        fit.note = isFromFront
                       ? Text::tr("That the flight starts this far after the front joint is unconfirmed.")
                       : Text::tr("That the flight sits this far into the stem is unconfirmed.");
        fit.fields.push_back(form.bind(
            lengthOnPart(part, "flightSeat", Text::tr("Flight seat"), Text::tr("Where the flight starts."))));
    }
    return {record, modelGroup(form, part, loaded), fit, lookGroup(form, loaded)};
}

std::vector<Field> lookMembers(const Stock& stock)
{
    const auto known = Vocabulary::of(stock.mod);
    std::vector<Field> members;
    members.reserve(known->keys.size());
    for (const Vocabulary::Key& key : known->keys)
        members.push_back({.key = key.name,
                           .label = markedChoice(key.name, key.isConfirmed).title,
                           .type = FieldType::Json,
                           .fallback = Condition(key.example).example(),
                           .choices = verbatimChoices(key.strings)});
    return members;
}

std::vector<FieldGroup> itemFields(const Stock& stock, const ItemRecord& item)
{
    const RecordForm form{stock, item};
    std::vector<Choice> kinds;
    kinds.reserve(allKinds.size());
    for (const Kind kind : allKinds)
        kinds.push_back({itemKindOf(kind), Text::tr("%1 (gives the %2)").with(itemKindOf(kind), idOf(kind))});
    FieldGroup record{"record",
                      Text::tr("Item"),
                      {},
                      {form.bind(recordIdField()), form.bind(recordNameField()),
                       form.bind({.key = "kind",
                                  .label = Text::tr("Kind"),
                                  .type = FieldType::Choice,
                                  .help = Text::tr("Which part its look names."),
                                  .choices = kinds})}};
    record.fields.front().write = [&stock, &item](const Value& id) -> Result<Edits> {
        if (item.declarations.size() > 1 || !item.isOwn() || stock.catalog->item(*id.text()) != nullptr)
            return failure(Text::tr("The new id is taken, or the old one ties this record to another."));
        return setField(stock, item, "id", id);
    };

    const FieldGroup look{
        "look",
        Text::tr("Look"),
        {},
        {form.bindMember({.key = "look.model",
                          .label = Text::tr("Part"),
                          .help = Text::tr("A part's id. Unset, the game picks one by its match."),
                          .optional = true,
                          .choices = verbatimChoices(stock.catalog->partIds(item.slot))}),
         form.bindMember({.key = "look.primary",
                          .label = Text::tr("Colour"),
                          .type = FieldType::Color,
                          .help = Text::tr("Of the part's role."),
                          .fallback = "#8a8f98",
                          .optional = true}),
         form.bindMember({.key = "look.metal",
                          .label = Text::tr("Metal"),
                          .type = FieldType::Boolean,
                          .help = Text::tr("Whether it shines as metal."),
                          .optional = true})}};

    const StandIns::LookKeys& keys = stock.standIns().lookKeys;
    FieldGroup more{
        "more", Text::tr("More of the look"),
        Text::tr(
            "The guide does not list a look's keys. Apart from profile and grip, these are unconfirmed.")};
    std::vector<Field> fields{
        {.key = keys.accent, .label = Text::tr("Accent"), .type = FieldType::Color, .fallback = "#23262c"},
        item.slot == Kind::Flight
            ? Field{.key = keys.pattern, .label = Text::tr("Print"), .choices = patternChoices()}
            : Field{.key = keys.length,
                    .label = Text::tr("Length"),
                    .type = FieldType::Number,
                    .unit = "mm",
                    .range = {5, 100},
                    .step = 0.5,
                    .fallback = lengthAskedBy(stock, item)}};
    for (Field member : lookMembers(stock)) {
        const bool isUsed = !item.look[member.key].isNull() ||
                            std::ranges::any_of(stock.catalog->parts(), [&](const PartRecord& part) {
                                return part.kind == item.slot && part["match"].member(member.key);
                            });
        member.label = Text::verbatim(member.key);
        if (isUsed && member.key != "metal" &&
            std::ranges::find(fields, member.key, &Field::key) == fields.end())
            fields.push_back(member);
    }
    for (Field& field : fields) {
        field.key.prepend("look.");
        field.optional = true;
        more.fields.push_back(form.bindMember(field));
    }
    return {record, look, more};
}

} // namespace mw::darts
