#include "kits/projectiles/game/OverridesAsset.h"

#include "files/FileRules.h"
#include "kits/projectiles/Armoury.h"
#include "kits/projectiles/game/Overrides.h"
#include "kits/projectiles/preview/Previews.h"

namespace mw::projectiles {
namespace {

constexpr std::size_t mostOverridesInForm = 100;

Field overriddenPawnField(const QString& key)
{
    return {.key = key,
            .label = Text::tr("Pawn"),
            .help = Text::tr("The pawn definition's own GUID, which only the SDK's Asset Picker shows.")};
}

class OverridesAsset : public ArmouryAsset {
public:
    OverridesAsset(const Mod& mod, const QString& path)
        : ArmouryAsset(mod),
          m_overrides(path, readOrReport(mod.files, path, {{path}}, m_unreadable).value_or(""))
    {
    }

    QString title() const override { return "Overrides"; }
    Findings findings() const override
    {
        return m_unreadable.empty() ? m_overrides.findings() : m_unreadable;
    }

    Value::Map facts() const override
    {
        Value::List entries;
        for (const Overrides::Entry& entry : m_overrides.entries())
            entries.emplace_back(
                Value::Map{{"pawn", entry.pawn.text},
                           {"projectile", entry.projectile ? Value(entry.projectile->text) : Value()}});
        return {{"overrides", entries}};
    }

    std::vector<FieldGroup> fields() const override
    {
        const FieldValue line{{.key = "ProjectileOverrides",
                               .label = Text::tr("Whole line"),
                               .help = Text::tr("pawn=projectile, with ; between entries. Hex is converted."),
                               .optional = true},
                              m_overrides.line().isEmpty() ? Value() : Value(m_overrides.line()),
                              m_overrides.placeOfLine(),
                              [this](const Value& typed) { return m_overrides.setLine(typed.toDisplay()); }};
        std::vector<FieldGroup> groups{{"line",
                                        Text::verbatim("ProjectileOverrides"),
                                        Text::tr("For pawns that the mod cannot edit."),
                                        {line}}};
        for (std::size_t index = 0; index < std::min(m_overrides.entries().size(), mostOverridesInForm);
             ++index) {
            if (m_overrides.entries()[index].projectile)
                groups.push_back(entryGroup(index));
        }
        return groups;
    }

    std::vector<Action> actions(const std::vector<Place>& /*selection*/) const override
    {
        std::vector<Action> actions{
            {"add-override",
             Text::tr("Add an override"),
             Text::tr("Has the plug-in give a pawn another projectile as the game loads."),
             {{overriddenPawnField("pawn")},
              {armoury().projectileField("projectile", Text::tr("Projectile"))}},
             [this](const Arguments& given) {
                 return add(given["pawn"].toDisplay(), given["projectile"].toDisplay());
             }}};
        if (m_overrides.entries().empty())
            return actions;
        Field number{.key = "number", .label = Text::tr("Override"), .type = FieldType::Choice};
        for (std::size_t count = 1; count <= m_overrides.entries().size(); ++count)
            number.choices.push_back({QString::number(count), Text::tr("Override %1").with(count)});
        actions.push_back({"remove-override",
                           Text::tr("Remove an override"),
                           Text::tr("Takes one entry out of the line."),
                           {{number}},
                           [this](const Arguments& given) {
                               return Outcome{m_overrides.remove(given["number"].toDisplay().toUInt() - 1)};
                           }});
        return actions;
    }

    std::vector<PreviewOption> previewOptions() const override
    {
        return {{"override", Text::tr("The number of the override shown")}};
    }

    Preview preview(const PreviewSettings& settings) const override
    {
        const std::vector<Overrides::Entry>& entries = m_overrides.entries();
        if (entries.empty())
            return {{.notice = Text::tr("There are no overrides, so every pawn fires its own projectile.")}};
        const auto& piece =
            entries[std::clamp<std::size_t>(settings.value("override").toUInt(), 1, entries.size()) - 1]
                .projectile;
        const Guid fired = Guid::parse(piece ? piece->text : QString()).value_or(Guid());
        if (fired.isZero())
            return {{.notice = Text::tr("This override names no projectile.")}};
        return previewOf(Squad::assumed(1), fired, armoury(), {});
    }

private:
    FieldGroup entryGroup(std::size_t index) const
    {
        const Overrides::Entry& entry = m_overrides.entries()[index];
        const QString prefix = QString("overrides[%1].").arg(index);
        const auto row = [&](const Field& field, const QString& side, const Overrides::Piece& piece) {
            return FieldValue{field, piece.text, m_overrides.placeOf(index, side),
                              [this, &piece](const Value& typed) {
                                  return armoury().resolve(typed.toDisplay()).map([&](const Guid& guid) {
                                      return m_overrides.replace(piece, guid);
                                  });
                              }};
        };
        const QString name = armoury().nameOf(Guid::parse(entry.projectile->text).value_or(Guid()));
        return {prefix,
                Text::tr("Override %1").with(index + 1),
                name.isEmpty() ? Text() : Text::tr("Fires %1.").with(name),
                {row(overriddenPawnField(prefix + "pawn"), "pawn", entry.pawn),
                 row(armoury().projectileField(prefix + "projectile", Text::tr("Projectile")), "projectile",
                     *entry.projectile)}};
    }

    Result<Outcome> add(const QString& typedPawn, const QString& typedProjectile) const
    {
        if (!resemblesGuid(typedPawn))
            return failure(
                Text::tr("An override takes the pawn's own GUID, not a name such as %1. Copy it from "
                         "the SDK's Asset Picker.")
                    .with(inQuotes(typedPawn)));
        const auto pawn = Guid::parse(typedPawn);
        const auto projectile = armoury().resolve(typedProjectile);
        if (!pawn || !projectile)
            return failure((pawn ? projectile : pawn).error());
        if (pawn->isZero() || projectile->isZero())
            return failure(Text::tr("An override with a GUID of zeros changes nothing."));
        return Outcome{m_overrides.add(*pawn, *projectile)};
    }

    Findings m_unreadable;
    Overrides m_overrides;
};

} // namespace

std::shared_ptr<const Asset> readOverrides(const Mod& mod, const QString& path)
{
    return std::make_shared<OverridesAsset>(mod, path);
}

} // namespace mw::projectiles
