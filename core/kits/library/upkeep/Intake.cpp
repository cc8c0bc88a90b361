#include "kits/library/upkeep/Intake.h"

#include "kits/library/Conventions.h"
#include "kits/library/Pack.h"

namespace mw::library {

std::vector<Parameter> intakeParameters(const Mod& mod)
{
    Field pack{.key = "pack",
               .label = Text::tr("Library pack"),
               .help = Text::tr("One that exists, or the id of a new one, such as food-a.")};
    for (const auto& known : readPacks(mod)) {
        if (known->isUsable)
            pack.choices.push_back({known->id, Text::verbatim(known->id)});
    }
    const auto size = [](const char* key, const Text& label, const Text& help) {
        return Parameter{{.key = key,
                          .label = label,
                          .type = FieldType::Number,
                          .help = help,
                          .unit = "m",
                          .range = {.min = 0, .lowEnd = LowEnd::Excluded},
                          .step = 0.05,
                          .optional = true}};
    };
    const auto text = [](const char* key, const Text& label, const Text& help) {
        return Parameter{{.key = key, .label = label, .help = help, .optional = true}};
    };
    return {{pack},
            text("creator", Text::tr("Creator"), Text::tr("Who made the models. A new pack needs it.")),
            {{.key = "license",
              .label = Text::tr("Licence"),
              .help = Text::tr("As their source states it. It is never assumed."),
              .choices = licenceChoices()}},
            {{.key = "kind",
              .label = Text::tr("Kind"),
              .type = FieldType::Choice,
              .help = Text::tr("If unset, the pack's; a new pack holds items."),
              .optional = true,
              .choices = kindChoices()}},
            size("metres-per-unit", Text::tr("One unit is"),
                 Text::tr("The scale that the models share; 1 if they are in metres.")),
            size("height", Text::tr("or height"), Text::tr("The real height of each model.")),
            size("length", Text::tr("or length"), Text::tr("The real longest side of each model.")),
            text("size-note", Text::tr("Estimated from"),
                 Text::tr("What the size rests on, if it is only typical.")),
            {{.key = "tags",
              .label = Text::tr("Tags"),
              .type = FieldType::List,
              .help = Text::tr("Words to find them by, with commas between them."),
              .optional = true}},
            text("archive", Text::tr("Archive"),
                 Text::tr("The download that they came in, if not the source's name."))};
}

Intake intakeFrom(const QStringList& sources, const Arguments& given)
{
    const auto text = [&](const char* key) { return given.value(key).toDisplay().trimmed(); };
    const auto number = [&](const char* key) {
        const Value value = given.value(key);
        return value.isNull() ? std::nullopt : std::optional(*value.number());
    };
    Intake intake{
        sources,          text("pack"), text("creator"),           text("license"),  text("kind"),
        text("archive"),  {},           number("metres-per-unit"), number("height"), number("length"),
        text("size-note")};
    if (const Value tags = given.value("tags"); !tags.isNull()) {
        for (const Value& tag : *tags.list())
            intake.tags += tag.toDisplay();
    }
    return intake;
}

Result<> checkIntake(const Mod& mod, const Intake& intake)
{
    if (const QStringList packs = packIds(mod); !packs.contains(intake.pack)) {
        // On Windows and macOS the two would be one folder.
        for (const QString& other : packs) {
            if (other.compare(intake.pack, Qt::CaseInsensitive) == 0)
                return failure(Text::tr("The pack is called %1. Spell it exactly so.").with(inQuotes(other)));
        }
        if (const auto named = idField("pack", {}, {}).checked(intake.pack); !named)
            return failure(named.error());
    }
    const auto pack = readPack(mod, intake.pack);
    if (pack != nullptr && !pack->isUsable)
        return failure(Text::tr("Nothing can be added to %1. %2")
                           .with(inQuotes(intake.pack), pack->findings.back().message));
    if (intake.licence.trimmed().isEmpty())
        return failure(Text::tr("Say which licence the models have. It is never assumed."));
    if (intake.creator.trimmed().isEmpty() && (pack == nullptr || textOf(pack->root()["creator"]).isEmpty()))
        return failure(pack == nullptr
                           ? Text::tr("%1 would be a new pack. Say who the creator of its models is.")
                                 .with(inQuotes(intake.pack))
                           : Text::tr("Say who the creator of the models is."));
    if (!intake.sizeNote.isEmpty() && !intake.metresPerUnit && !intake.height && !intake.length)
        return failure(Text::tr("A note on the size needs a scale, a height or a length to go with it."));
    if (int(intake.metresPerUnit.has_value()) + int(intake.height.has_value()) +
            int(intake.length.has_value()) >
        1)
        return failure(Text::tr("Give only one of a scale, a height and a length."));
    return {};
}

} // namespace mw::library
