#pragma once

#include "kits/projectiles/game/Definitions.h"

namespace mw::projectiles {

/// Files that make a folder the root of a Humankind mod: those of a Unity project.
QStringList unityProjectMarks();

/// The files of a mod, or of the base games under it, that this kit reads. Other mods inside it are left out.
QStringList filesOfMod(const Mod& mod);
QStringList filesOfBases(const Mod& mod);

/// The pawns, units and formations of some files, by name. Of two with one name, the first counts.
class Roster {
public:
    Roster(const Mod& mod, const QStringList& files);

    /// In the order of their files.
    const std::vector<const Pawn*>& pawns() const { return m_pawns; }
    const Pawn* pawn(const QString& name) const { return m_pawnsByName.value(name); }
    const Pawn* pawnAt(const Place& place) const;
    QStringList pawnNames() const;
    /// Whether a damaged file may define more pawns than these.
    bool mayLackPawns() const { return m_mayLackPawns; }

    /// Null where the name belongs to the base game and no base was given.
    const Unit* unitOf(const Pawn& pawn) const { return m_units.value(pawn.unit); }
    const Formation* formationOf(const Pawn& pawn) const;
    /// At full health.
    std::optional<int> squadSizeOf(const Pawn& pawn) const;

    /// The pawns that can fill the slots of its squad, itself first.
    std::vector<const Pawn*> squadMatesOf(const Pawn& pawn) const;
    std::vector<const Pawn*> pawnsFiring(const Guid& projectile) const;
    /// What is wrong with the files themselves.
    Findings findings() const;

private:
    std::vector<std::shared_ptr<const Definitions>> m_files;
    std::vector<const Pawn*> m_pawns;
    QHash<QString, const Pawn*> m_pawnsByName;
    QHash<QString, const Unit*> m_units;
    QHash<QString, const Formation*> m_formations;
    bool m_mayLackPawns = false;
};

} // namespace mw::projectiles
