#pragma once

#include "kits/projectiles/game/Roster.h"
#include "kits/projectiles/munition/Donors.h"
#include "kits/projectiles/munition/Recipe.h"

namespace mw::projectiles {

/// The GUID in a Unity `.meta` file.
std::optional<Guid> guidInMeta(const QByteArray& file);

struct KnownProjectile {
    Guid guid;
    QString name;
    QString recipe; ///< The path of the recipe that it was baked from, if any.
};

/// Everything in one mod that fires or is fired: its pawns, its donors, and the names of its GUIDs.
class Armoury {
public:
    explicit Armoury(const Mod& mod);

    const Mod& mod() const { return m_mod; }
    const Roster& roster() const { return m_roster; }
    const Donors& donors() const { return m_donors; }

    /// From `Projectile_<name>.asset.meta`, or else from the recipe itself.
    std::optional<Guid> bakedGuidOf(const Recipe& recipe) const;
    std::optional<Guid> guidInMetaOf(const Recipe& recipe) const;
    /// The path of the first recipe that bakes to this name, in any letter case. Empty where there is none.
    QString firstRecipeNamed(const QString& name) const { return m_firstRecipes.value(name.toCaseFolded()); }

    /// The mod's munitions first, then its other baked projectiles, then the game's.
    const std::vector<KnownProjectile>& known() const { return m_known; }
    const KnownProjectile* find(const Guid& guid) const;
    /// Empty where none is known.
    QString nameOf(const Guid& guid) const;
    /// Its integers, with its name in brackets where there is one.
    QString describe(const Guid& guid) const;
    /// A GUID in either form, or the name of a known projectile.
    Result<Guid> resolve(const QString& typed) const;
    /// A text field for `resolve`, which offers the known projectiles.
    Field projectileField(const QString& key, const Text& label) const;

private:
    Armoury(const Mod& mod, const QStringList& files);
    void addKnown(const KnownProjectile& projectile);

    Mod m_mod;
    Roster m_roster;
    Donors m_donors;
    QMap<QString, Guid> m_baked; ///< By resource name.
    QHash<QString, QString> m_firstRecipes;
    std::vector<KnownProjectile> m_known;
};

/// An asset of this kit. Its panels reach the rest of the mod through it.
class ArmouryAsset : public Asset {
public:
    explicit ArmouryAsset(Mod mod) : m_mod(std::move(mod)) {}

    /// Read at the first call, since checking a pawn does not need it.
    const Armoury& armoury() const;

private:
    Mod m_mod;
    mutable std::once_flag m_isRead;
    mutable std::optional<Armoury> m_armoury;
};

} // namespace mw::projectiles
