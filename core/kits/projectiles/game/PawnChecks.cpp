#include "kits/projectiles/game/PawnChecks.h"

#include "base/Fixes.h"
#include "kits/projectiles/ProjectileRules.h"

namespace mw::projectiles {
namespace {

void checkStoredGuid(const Pawn& pawn, const QString& key, const StoredGuid& stored, Findings& findings)
{
    const Location at{pawn.placeOf(key), stored.position};
    if (const auto guid = stored.guid())
        checkLooksReal(*guid, at, findings);
    else
        findings.add(rules::projectile::guidMalformed, at,
                     Text::tr("The %1 of %2 is %3, but a, b, c and d must each be a signed 32-bit integer.")
                         .with(key, inQuotes(pawn.name), inQuotes(stored.text())),
                     Text::tr("Set it again, from either form of the GUID."));
}

} // namespace

void checkCanFire(const Pawn& pawn, Findings& findings)
{
    if (pawn.multiKill.isSet())
        findings
            .add(rules::projectile::multiKill,
                 {pawn.placeOf("ForceRangedMultiKill"), pawn.multiKill.position},
                 Text::tr("%1 has ForceRangedMultiKill, so it kills at once and no projectile flies.")
                     .with(inQuotes(pawn.name)),
                 Text::tr("Turn it off. For one wave, use a single-pawn unit instead."))
            .fix =
            fixIfPossible(FixKind::Suggested, Text::tr("Turn it off"), setStored(pawn, pawn.multiKill, "0"));
    if (!pawn.isMount && pawn.hasRangeWeapon.exists() && !pawn.hasRangeWeapon.isSet())
        findings
            .add(rules::projectile::neverFires,
                 {pawn.placeOf("HasRangeWeapon"), pawn.hasRangeWeapon.position},
                 Text::tr("%1 has no ranged weapon, so it may never fire its projectile.")
                     .with(inQuotes(pawn.name)),
                 Text::tr("Nearly every pawn with a projectile has HasRangeWeapon on."))
            .fix = fixIfPossible(FixKind::Suggested, Text::tr("Turn it on"),
                                 setStored(pawn, pawn.hasRangeWeapon, "1"));
}

Findings checkPawn(const Pawn& pawn)
{
    Findings findings;
    if (pawn.isDamaged)
        return findings;
    checkStoredGuid(pawn, "Projectile", pawn.projectile, findings);
    checkStoredGuid(pawn, "SecondProjectile", pawn.secondProjectile, findings);
    if (!pawn.projectile.orNone().isZero())
        checkCanFire(pawn, findings);
    if (pawn.projectile.guid() != Guid() || pawn.isMount || !pawn.hasRangeWeapon.isSet())
        return findings;

    Finding& finding = findings.add(
        rules::projectile::firesNothing,
        {pawn.placeOf("Projectile"), pawn.projectile.position.value_or(pawn.position)},
        Text::tr("%1 has a ranged weapon but no Projectile, so it fires nothing.").with(inQuotes(pawn.name)),
        Text::tr("Set its Projectile, unless it is meant to hold its fire."));
    if (!pawn.secondProjectile.orNone().isZero()) {
        finding.message =
            Text::tr("%1 has a ranged weapon but only a SecondProjectile, whose use is not known.")
                .with(inQuotes(pawn.name));
        finding.severity = Severity::Note;
    }
    return findings;
}

} // namespace mw::projectiles
