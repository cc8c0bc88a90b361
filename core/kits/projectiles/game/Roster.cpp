#include "kits/projectiles/game/Roster.h"

#include "files/Path.h"
#include "files/Search.h"
#include "workspace/Origin.h"

namespace mw::projectiles {
namespace {

/// A lone file's mod is whatever folder it lies in, which may be a whole disk.
constexpr int mostFoldersSearched = 3000;

bool isAnotherMod(const Files& files, const QString& folder, const QStringList& names)
{
    return names.contains(settingsFileName) ||
           std::ranges::any_of(unityProjectMarks(), [&](const QString& mark) {
               return names.contains(path::folderOf(mark) + '/') && files.exists(path::join(folder, mark));
           });
}

QStringList kitFilesUnder(const Files& files, const QString& top)
{
    static const QRegularExpression wanted(
        R"(^(?!\._).*(\.asset|\.munition\.json)$|^Projectile_.*\.asset\.meta$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList found;
    QStringList folders{top};
    for (qsizetype next = 0; next < std::min<qsizetype>(folders.size(), mostFoldersSearched); ++next) {
        const QString folder = folders[next];
        const QStringList names = files.list(folder);
        if (next > 0 && isAnotherMod(files, folder, names))
            continue;
        for (const QString& name : names) {
            if (name.endsWith('/') && !isSkippedFolder(name))
                folders += path::join(folder, name.chopped(1));
            else if (wanted.match(name).hasMatch())
                found += path::join(folder, name);
        }
    }
    found.sort();
    return found;
}

template <typename Definition>
void addByName(QHash<QString, const Definition*>& byName, const std::vector<Definition>& definitions)
{
    for (const Definition& definition : definitions) {
        if (!byName.contains(definition.name))
            byName.insert(definition.name, &definition);
    }
}

} // namespace

QStringList unityProjectMarks()
{
    return {"ProjectSettings/ProjectVersion.txt"};
}

QStringList filesOfMod(const Mod& mod)
{
    return kitFilesUnder(mod.files, mod.files.root());
}

QStringList filesOfBases(const Mod& mod)
{
    QStringList found;
    for (const QString& base : mod.files.baseFolders())
        found = kitFilesUnder(mod.files, base) + found;
    return found;
}

Roster::Roster(const Mod& mod, const QStringList& files)
{
    for (const QString& file : files) {
        if (!isUnityAsset(file))
            continue;
        const Definitions& found = *m_files.emplace_back(Definitions::cached(mod, file));
        addByName(m_units, found.units);
        addByName(m_formations, found.formations);
        if (Files::isInBaseFolder(file))
            continue;
        m_mayLackPawns = m_mayLackPawns || found.mayHidePawns;
        addByName(m_pawnsByName, found.pawns);
        for (const Pawn& pawn : found.pawns)
            m_pawns.push_back(&pawn);
    }
}

const Pawn* Roster::pawnAt(const Place& place) const
{
    const auto found = std::ranges::find(m_pawns, place, &Pawn::place);
    return found != m_pawns.end() ? *found : nullptr;
}

QStringList Roster::pawnNames() const
{
    QStringList names = m_pawnsByName.keys();
    names.sort();
    return names;
}

const Formation* Roster::formationOf(const Pawn& pawn) const
{
    const Unit* unit = unitOf(pawn);
    return unit != nullptr ? m_formations.value(unit->formation) : nullptr;
}

std::optional<int> Roster::squadSizeOf(const Pawn& pawn) const
{
    const Formation* formation = formationOf(pawn);
    return formation != nullptr && !formation->spots.empty() ? std::optional(int(formation->spots.size()))
                                                             : std::nullopt;
}

std::vector<const Pawn*> Roster::squadMatesOf(const Pawn& pawn) const
{
    std::vector<const Pawn*> mates{&pawn};
    std::ranges::copy_if(m_pawns, std::back_inserter(mates), [&](const Pawn* other) {
        return other->place != pawn.place && !pawn.unit.isEmpty() && other->unit == pawn.unit &&
               other->affinity == pawn.affinity;
    });
    return mates;
}

std::vector<const Pawn*> Roster::pawnsFiring(const Guid& projectile) const
{
    std::vector<const Pawn*> firing;
    std::ranges::copy_if(m_pawns, std::back_inserter(firing),
                         [&](const Pawn* pawn) { return pawn->projectile.guid() == projectile; });
    return firing;
}

Findings Roster::findings() const
{
    Findings all;
    for (const auto& file : m_files)
        all.append(file->findings);
    return all;
}

} // namespace mw::projectiles
