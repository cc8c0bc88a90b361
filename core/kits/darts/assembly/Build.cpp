#include "kits/darts/assembly/Build.h"

#include "base/Wording.h"
#include "kits/darts/records/Matching.h"
#include "kits/darts/records/RecordEdits.h"
#include "scene/Colors.h"
#include "json/Editor.h"

namespace mw::darts {
namespace {

std::vector<Choice> finishChoices()
{
    return {{"polished", Text::tr("Polished metal")},
            {"satin", Text::tr("Satin metal")},
            {"gloss", Text::tr("Gloss")},
            {"matt", Text::tr("Matt")}};
}

} // namespace

std::vector<Choice> patternChoices()
{
    return {{"solid", Text::tr("Solid")},     {"split", Text::tr("Split")},
            {"chevron", Text::tr("Chevron")}, {"stripes", Text::tr("Stripes")},
            {"checker", Text::tr("Checker")}, {"rays", Text::tr("Rays")},
            {"target", Text::tr("Target")},   {"honeycomb", Text::tr("Honeycomb")}};
}

Limits limitsOf(Sport sport)
{
    if (sport == Sport::SoftTip)
        return {Text::tr("Soft tip"), 168, 18.5};
    return sport == Sport::Dra ? Limits{Text::tr("DRA"), 200, 40} : Limits{Text::tr("Traditional"), 305, 50};
}

QString keyOf(Kind kind, const char* member)
{
    return idOf(kind) + '.' + member;
}

std::vector<Field> slotFields(const Stock& stock, Kind kind)
{
    struct Look {
        const char* color;
        const char* accent;
        const char* finish;
    };
    const Look look = PerKind<Look>{{{{"#c9ced6", "", "polished"},
                                      {"#aeb3bb", "#23262c", "polished"},
                                      {"#3a3f49", "#c9ced6", "gloss"},
                                      {"#1f5fd1", "#f2f4f7", "gloss"}}}}[kind];
    QStringList materials;
    for (const auto& [material, density] : stock.standIns().densities)
        materials += material;

    std::vector<Field> fields;
    const auto add = [&](const char* member, const Text& label, FieldType type, const Text& help,
                         const Value& fallback, std::vector<Choice> choices = {}) {
        fields.push_back({.key = keyOf(kind, member),
                          .label = label,
                          .type = type,
                          .help = help,
                          .fallback = fallback,
                          .optional = true,
                          .choices = std::move(choices)});
    };
    add("part", Text::tr("Part"), FieldType::String, Text::tr("A part's id. Without one, a generated part."),
        {}, verbatimChoices(stock.catalog->partIds(kind)));
    if (kind != Kind::Flight) {
        add("length", Text::tr("Length"), FieldType::Number,
            Text::tr("What the part is fitted to. Unset, its own length."), {});
        fields.back().unit = "mm";
        fields.back().range = {5, 100};
        fields.back().step = 0.5;
    }
    add("color", Text::tr("Colour"), FieldType::Color, Text::tr("Of the materials with this slot's role."),
        look.color);
    if (kind != Kind::Point)
        add("accent", Text::tr("Accent"), FieldType::Color,
            Text::tr("Of grooves, rings and the print. This role is unconfirmed."), look.accent);
    if (kind == Kind::Flight) {
        add("pattern", Text::tr("Print"), FieldType::Choice, Text::tr("Our own patterns, not the game's."),
            "chevron", patternChoices());
        add("image", Text::tr("Image"), FieldType::String,
            Text::tr("A PNG or JPEG in the mod, which takes the pattern's place. Its left edge is the spine, "
                     "and its top the front."),
            {});
    }
    add("finish", Text::tr("Finish"), FieldType::Choice, Text::tr("How it shines."), look.finish,
        finishChoices());
    add("material", Text::tr("Made of"), FieldType::Choice,
        Text::tr("Gives the mass. The game has no use for it."), stock.standIns().slots[kind].material,
        verbatimChoices(materials));
    return fields;
}

Field sportField()
{
    Field field{.key = "limits",
                .label = Text::tr("Limits"),
                .type = FieldType::Choice,
                .help =
                    Text::tr("The rules that length and mass are held against. Those for soft tips vary."),
                .fallback = "dra",
                .optional = true};
    for (const auto& [id, sport] :
         {std::pair("dra", Sport::Dra), std::pair("traditional", Sport::Traditional),
          std::pair("soft-tip", Sport::SoftTip)}) {
        const Limits limits = limitsOf(sport);
        field.choices.push_back(
            {id, Text::tr("%1: %2 mm, %3 g").with(limits.title, limits.length, limits.grams)});
    }
    return field;
}

std::vector<Field> buildFields(const Stock& stock)
{
    std::vector<Field> fields;
    for (const Kind kind : allKinds)
        std::ranges::move(slotFields(stock, kind), std::back_inserter(fields));
    fields.push_back(sportField());
    return fields;
}

Build buildFrom(const Stock& stock, const Choices& choices)
{
    Choices usable;
    for (const Field& field : buildFields(stock))
        usable[field.key] =
            field.accepts(choices.value(field.key)) ? choices.value(field.key) : field.fallback;

    Build build{.print = {chosenFrom(patternChoices(), usable["flight.pattern"], Pattern::Solid),
                          usable["flight.image"].toDisplay()},
                .sport = chosenFrom(sportField().choices, usable["limits"], Sport::Dra)};
    for (const Kind kind : allKinds) {
        const auto chosen = [&](const char* member) { return usable.value(keyOf(kind, member)); };
        const auto color = [&](const char* member) { return rgbOf(chosen(member).toDisplay()); };
        const Value length = chosen("length");
        build.slots[kind] = {chosen("part").toDisplay(),
                             length.isNull() ? std::nullopt : std::optional(*length.number()),
                             color("color"),
                             color(kind == Kind::Point ? "color" : "accent"),
                             chosenFrom(finishChoices(), chosen("finish"), Finish::Polished),
                             chosen("material").toDisplay()};
    }
    return build;
}

Choices usualChoices(const Stock& stock, bool anyPart)
{
    Choices choices;
    for (const Kind kind : allKinds) {
        const StandIns::Slot& usual = stock.standIns().slots[kind];
        const std::vector<Candidate> ranked = rank(stock, kind, usual.length, usual.look);
        const auto chosen = std::ranges::find_if(ranked, [&](const Candidate& one) {
            return one.verdict == Candidate::Verdict::Won ||
                   (anyPart && one.verdict != Candidate::Verdict::NotOffered && !isMoulded(stock, *one.part));
        });
        if (chosen != ranked.end())
            choices[keyOf(kind, "part")] = chosen->part->id;
    }
    return choices;
}

Choices choicesOf(const Stock& stock, const ItemRecord& item)
{
    Choices choices = usualChoices(stock, false);
    if (!item.slot)
        return choices;
    const StandIns::LookKeys& keys = stock.standIns().lookKeys;
    const PartRecord* part = partOf(stock, item);
    const auto choose = [&](const char* member, const Value& value) {
        choices[keyOf(*item.slot, member)] = value;
    };
    choose("part", part != nullptr ? Value(part->id) : Value());
    choose("length", item.look[keys.length]);
    choose("color", item.look["primary"]);
    choose("accent", item.look[keys.accent]);
    choose("pattern", item.look[keys.pattern].isNull() ? Value("solid") : item.look[keys.pattern]);
    if (!item.look["metal"].isNull())
        choose("finish", item.look["metal"] == Value(true) ? "polished" : "gloss");
    return choices;
}

QByteArray savedDartFile(const Stock& stock, const QString& name, const Choices& choices)
{
    Value file = Value::Map{{"format", 1}, {"name", name}};
    for (const Field& field : buildFields(stock)) {
        const Value value = choices.value(field.key);
        const QStringList steps = field.key.split('.');
        if (field.accepts(value))
            file =
                withMember(file, steps.first(),
                           steps.size() == 1 ? value : withMember(file[steps.first()], steps.last(), value));
    }
    return json::newFile(file);
}

} // namespace mw::darts
