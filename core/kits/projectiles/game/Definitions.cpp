#include "kits/projectiles/game/Definitions.h"

#include "files/Encoding.h"
#include "files/GitDamage.h"
#include "files/Path.h"
#include "kits/projectiles/ProjectileRules.h"
#include "kits/projectiles/game/Yaml.h"

namespace mw::projectiles {
namespace {

/// The `fileID` of `m_Script`, which Unity derives from the class's name.
enum class ScriptId : std::int32_t {
    Pawn = -1841102959,
    Mount = 1295047626,
    Unit = 759592875,
    Formation = -368647753,
};

/// Read from the bytes, so that a damaged object is still recognised and a foreign one is never parsed.
std::optional<ScriptId> scriptOf(const YamlObject& object)
{
    static const QRegularExpression form(R"(^m_Script:\s*\{\s*fileID:\s*(-?\d+))");
    const qsizetype at = object.body.indexOf("m_Script:");
    if (at < 0)
        return std::nullopt;
    const QString line =
        QString::fromLatin1(object.body.sliced(at, std::min<qsizetype>(64, object.body.size() - at)));
    const int number = form.match(line).captured(1).toInt();
    for (const ScriptId known : {ScriptId::Pawn, ScriptId::Mount, ScriptId::Unit, ScriptId::Formation}) {
        if (int(known) == number)
            return known;
    }
    return std::nullopt;
}

Stored storedOf(const YamlNode& node)
{
    return node.children.empty() ? Stored{node.text(), node.start, node.end, node.position} : Stored();
}

StoredGuid storedGuidOf(const YamlNode& node)
{
    const YamlNode& guid = node["guid"];
    return {{storedOf(guid["a"]), storedOf(guid["b"]), storedOf(guid["c"]), storedOf(guid["d"])},
            node ? std::optional(node.position) : std::nullopt};
}

QString referenceIn(const YamlNode& node)
{
    return node["serializableElementName"].text();
}

Pawn pawnOf(const YamlNode& node, const Place& place, ScriptId script, bool isDamaged)
{
    return {.name = node["m_Name"].text(),
            .place = place,
            .position = node["m_Name"].position,
            .isMount = script == ScriptId::Mount,
            .isDamaged = isDamaged,
            .unit = referenceIn(node["PresentationUnitDefinition"]),
            .affinity = referenceIn(node["UnitVisualAffinityReference"]),
            .projectile = storedGuidOf(node["Projectile"]),
            .secondProjectile = storedGuidOf(node["SecondProjectile"]),
            .spawnWeight = storedOf(node["SpawnWeight"]),
            .hasRangeWeapon = storedOf(node["HasRangeWeapon"]),
            .multiKill = storedOf(node["ForceRangedMultiKill"])};
}

Formation formationOf(const YamlNode& node, const QString& file)
{
    Formation formation{node["m_Name"].text(), file};
    for (const YamlNode& dummy : node["Dummies"].children) {
        const glm::vec2 spot(dummy["Position"]["x"].text().toFloat(),
                             dummy["Position"]["z"].text().toFloat());
        formation.spots.push_back(std::isfinite(glm::length(spot)) ? spot : glm::vec2(0));
    }
    return formation;
}

} // namespace

QString StoredGuid::text() const
{
    return QStringList{parts[0].text, parts[1].text, parts[2].text, parts[3].text}.join(',');
}

std::optional<Guid> StoredGuid::guid() const
{
    return position ? Guid::fromInts(text()) : Guid();
}

double Pawn::weight() const
{
    constexpr double byDefault = 10;
    const double weight = spawnWeight.exists() ? spawnWeight.text.toDouble() : byDefault;
    return std::isfinite(weight) ? std::max(weight, 0.0) : 0;
}

Definitions Definitions::parse(const QString& path, const QByteArray& file)
{
    Definitions found;
    const QByteArray text = Encoding(file).decode(file);
    const auto conflict = findConflict(path, inQuotes(path::nameOf(path)), text);
    if (conflict)
        found.findings.push_back(*conflict);
    int index = 0;
    for (const YamlObject& object : yamlObjectsOf(text)) {
        const Place place{path, '/' + QString::number(index++)};
        const auto script = scriptOf(object);
        if (!script)
            continue;
        const ParsedYaml parsed = parseYaml(object);
        const YamlNode& node = parsed.root["MonoBehaviour"];
        const QString name = node["m_Name"].text();
        if (parsed.fault && !conflict)
            found.findings.add(
                rules::projectile::yaml, {place, parsed.fault->position},
                Text::tr("%1 cannot be read: %2.")
                    .with(name.isEmpty() ? Text::tr("A definition") : Text::verbatim(inQuotes(name)),
                          parsed.fault->cause),
                Text::tr("Mend the line, or restore the file and save it from Unity again."));
        const bool isPawn = script == ScriptId::Pawn || script == ScriptId::Mount;
        if (isPawn && (conflict || (parsed.fault && name.isEmpty())))
            found.mayHidePawns = true;
        if (name.isEmpty())
            continue;
        if (isPawn)
            found.pawns.push_back(pawnOf(node, place, *script, parsed.fault.has_value()));
        else if (script == ScriptId::Unit && !parsed.fault)
            found.units.push_back({name, path, referenceIn(node["PresentationFormationDefinition"])});
        else if (!parsed.fault)
            found.formations.push_back(formationOf(node, path));
    }
    return found;
}

std::shared_ptr<const Definitions> Definitions::cached(const Mod& mod, const QString& path)
{
    return mod.cache->get<Definitions>(mod.files, path, [&](const Files& files) {
        // Meshes and textures are `.asset` files too, and large. Definitions are of class 114 throughout.
        const QByteArray start = files.readStart(path, 1024).value_or("");
        if (isLfsPointer(start) && path::nameOf(path).contains("Definition")) {
            Definitions none{.mayHidePawns = true};
            none.findings.push_back(*findGitDamage(path, inQuotes(path::nameOf(path)), start));
            return std::make_shared<const Definitions>(std::move(none));
        }
        const bool isScripted = Encoding(start).decode(start).contains("--- !u!114 ");
        return std::make_shared<const Definitions>(isScripted ? parse(path, files.contents(path).value_or(""))
                                                              : Definitions());
    });
}

qsizetype Definitions::memoryBytes() const
{
    return 2 * qsizetype(sizeof(Pawn)) * std::ssize(pawns) +
           512 * (std::ssize(units) + std::ssize(formations));
}

bool isUnityAsset(const QString& path)
{
    return path::hasSuffix(path, QLatin1StringView(".asset"));
}

Result<Edits> setStored(const Pawn& pawn, const Stored& stored, const QString& text)
{
    if (pawn.isDamaged || !stored.exists())
        return failure(Text::tr("%1 lacks the lines for this value. Open and save its file in Unity first.")
                           .with(inQuotes(pawn.name)));
    if (stored.text == text)
        return Edits();
    // An empty value lies directly after its colon.
    const QByteArray spelling = (stored.start == stored.end ? " " : "") + text.toUtf8();
    return Edits{{pawn.place.file, ReplaceText{stored.start, stored.end - stored.start, spelling}}};
}

Result<Edits> setStored(const Pawn& pawn, const StoredGuid& stored, const Guid& guid)
{
    Edits edits;
    for (std::size_t part = 0; part < guid.parts.size(); ++part) {
        const auto one = setStored(pawn, stored.parts[part], QString::number(guid.parts[part]));
        if (!one)
            return one;
        edits += *one;
    }
    return lastFirst(edits);
}

Edits lastFirst(Edits edits)
{
    std::ranges::sort(edits, std::greater(),
                      [](const Edit& edit) { return std::get<ReplaceText>(edit.step).offset; });
    return edits;
}

} // namespace mw::projectiles
