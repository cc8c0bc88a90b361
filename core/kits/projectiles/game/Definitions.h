#pragma once

#include "kits/projectiles/Guid.h"
#include "workspace/Kit.h"

namespace mw::projectiles {

/// One value in a Unity file, with the bytes that spell it.
struct Stored {
    QString text;
    qsizetype start = -1;
    qsizetype end = -1;
    TextPosition position;

    bool exists() const { return start >= 0; }
    bool isSet() const { return text.toInt() != 0; }
};

/// A GUID on the four lines `a:` to `d:`.
struct StoredGuid {
    std::array<Stored, 4> parts;
    std::optional<TextPosition> position; ///< Unset where the pawn lacks the key.

    /// As it is written, with commas between the parts.
    QString text() const;
    /// Zero where the key is absent; nothing where it is malformed.
    std::optional<Guid> guid() const;
    /// Zero where it is malformed too.
    Guid orNone() const { return guid().value_or(Guid()); }
};

struct Pawn {
    QString name;
    Place place;
    TextPosition position;
    bool isMount = false;
    bool isDamaged = false; ///< Then only the above can be trusted.
    QString unit;
    QString affinity;
    StoredGuid projectile;
    StoredGuid secondProjectile;
    Stored spawnWeight;
    Stored hasRangeWeapon;
    Stored multiKill;

    Place placeOf(const QString& key) const { return {place.file, place.pointer + '/' + key}; }
    double weight() const;
};

struct Unit {
    QString name;
    QString file;
    QString formation;
};

struct Formation {
    QString name;
    QString file;
    std::vector<glm::vec2> spots; ///< Unity's x and z, one for each pawn at full health.
};

/// What one Unity `.asset` file defines. Files of any other kind define nothing.
struct Definitions {
    std::vector<Pawn> pawns;
    std::vector<Unit> units;
    std::vector<Formation> formations;
    Findings findings;
    bool mayHidePawns = false; ///< It is so damaged that it may define more than `pawns`.

    static Definitions parse(const QString& path, const QByteArray& file);
    static std::shared_ptr<const Definitions> cached(const Mod& mod, const QString& path);
    qsizetype memoryBytes() const;
};

bool isUnityAsset(const QString& path);

/// Each replaces only the digits that differ.
Result<Edits> setStored(const Pawn& pawn, const Stored& stored, const QString& text);
Result<Edits> setStored(const Pawn& pawn, const StoredGuid& stored, const Guid& guid);

/// Orders `ReplaceText` edits that were all worked out on the same files, so that none moves another.
Edits lastFirst(Edits edits);

} // namespace mw::projectiles
