#include "kits/projectiles/munition/Checks.h"

#include "base/Fixes.h"
#include "base/Spelling.h"
#include "files/Path.h"
#include "kits/projectiles/ProjectileRules.h"
#include "kits/projectiles/game/PawnChecks.h"

namespace mw::projectiles {
namespace {

void checkNotedGuid(const Recipe& recipe, Findings& findings)
{
    if (recipe.text("projectile").isEmpty())
        return;
    const Location at = recipe.locate("projectile");
    const Text hint =
        Text::tr("Copy it from Projectile_%1.asset.meta, or remove it.").with(recipe.resourceName());
    const auto guid = Guid::parse(recipe.text("projectile"));
    if (!guid)
        findings.add(rules::projectile::guidMalformed, at, guid.error(), hint);
    else if (guid->isZero())
        findings
            .add(rules::projectile::guidZero, at,
                 Text::tr("The baked GUID is all zeros, so it cannot be wired."), hint)
            .severity = Severity::Warning;
    else
        checkLooksReal(*guid, at, findings);
}

void checkResourceName(const Munition& munition, Findings& findings)
{
    const Recipe& recipe = munition.recipe;
    const QString first = munition.armoury.firstRecipeNamed(recipe.resourceName());
    if (first.isEmpty() || first == recipe.path() || recipe.isWrong("name"))
        return;
    findings.add(rules::projectile::nameRepeated, recipe.locate("name"),
                 Text::tr("%1 is also baked as %2, so one bake overwrites the other.")
                     .with(path::relativeTo(munition.armoury.mod().files.root(), first),
                           inQuotes(recipe.resourceName())),
                 Text::tr("Give one of the two another name."));
}

void checkPawnNames(const Munition& munition, Findings& findings)
{
    const Recipe& recipe = munition.recipe;
    const Roster& roster = munition.armoury.roster();
    if (roster.mayLackPawns())
        return;
    if (roster.pawns().empty() && !recipe.pawns().isEmpty()) {
        findings
            .add(rules::projectile::unknownPawn, recipe.locate("pawns"),
                 Text::tr(
                     "No pawn definitions were found with the recipe, so its pawns cannot be wired here."),
                 Text::tr("Open the folder that holds both. A pawn of the base game takes an override in the "
                          "plug-in's config."))
            .severity = Severity::Note;
        return;
    }
    for (const QString& name : recipe.pawns()) {
        if (roster.pawn(name) != nullptr)
            continue;
        Finding& finding = findings.add(
            rules::projectile::unknownPawn, recipe.locate("pawns"),
            Text::tr("The pawn %1 is not in this mod, so it cannot be wired here.").with(inQuotes(name)),
            Text::tr("If it is the base game's, give it an override in the plug-in's config."));
        const auto meant = nearMatch(name, roster.pawnNames());
        // The game's names often differ by a digit, so only a difference of case is surely a slip.
        if (!meant || meant->compare(name.trimmed(), Qt::CaseInsensitive) != 0)
            finding.severity = Severity::Note;
        if (!meant)
            continue;
        QStringList names = recipe.pawns();
        names[names.indexOf(name)] = *meant;
        finding.hint = Text::tr("Did you mean %1? %2").with(inQuotes(*meant), finding.hint);
        finding.fix = Fix{FixKind::Suggested, Text::tr("Use that pawn"), recipe.set("pawns", names)};
    }
}

void checkWaves(const Munition& munition, const Pawn& pawn, Findings& findings)
{
    const Squad squad = munition.squadOf(&pawn);
    const bool isSizeGiven = squad.isSizeKnown || !munition.recipe.written("preview.squadSize").isNull();
    const int kills = munition.kills();
    if (!isSizeGiven || squad.waves(kills) < 2 || squad.firingPawns() == 0)
        return;
    findings.add(
        rules::projectile::severalWaves, munition.recipe.locate("kills"),
        Text::tr("%1 stands in a squad of %2, so %3 kills take %4 waves and %5 projectiles.")
            .with(inQuotes(pawn.name), squad.size(), kills, squad.waves(kills), squad.projectiles(kills)),
        squad.size() > 1 ? Text::tr("For one projectile a shot, base the unit on a single-pawn vehicle, "
                                    "whose attacks kill fewer.")
                         : Text::tr("It fires once for each kill; no pawn setting changes that."));
}

void checkFiringPawn(const Munition& munition, const Pawn& pawn, Findings& findings)
{
    const Recipe& recipe = munition.recipe;
    const auto present = pawn.projectile.guid();
    // A pawn that has a projectile reports this itself.
    if (present == Guid())
        checkCanFire(pawn, findings);
    if (pawn.weight() == 0)
        findings.add(rules::projectile::neverFires, {pawn.placeOf("SpawnWeight"), pawn.spawnWeight.position},
                     Text::tr("%1 has a spawn weight of 0, so it never appears to fire this munition.")
                         .with(inQuotes(pawn.name)),
                     Text::tr("The default weight is 10."));
    if (munition.bakedGuid && present && present != munition.bakedGuid) {
        Finding& finding = findings.add(
            rules::projectile::notWired, recipe.locate("pawns"),
            (present->isZero() ? Text::tr("%1 is baked, but %2 still fires nothing.")
                               : Text::tr("%1 is baked, but %2 still fires %3."))
                .with(recipe.resourceName(), inQuotes(pawn.name), munition.armoury.describe(*present)),
            Text::tr("Wire the recipe's pawns, then rebuild the mod."));
        // Another recipe may list the same pawn, so this is not done in bulk.
        finding.fix = fixIfPossible(FixKind::Suggested, Text::tr("Wire it"),
                                    setStored(pawn, pawn.projectile, *munition.bakedGuid));
    }
    checkWaves(munition, pawn, findings);
}

/// The pawns that fire it, and their waves.
void checkWiring(const Munition& munition, Findings& findings)
{
    checkNotedGuid(munition.recipe, findings);
    checkPawnNames(munition, findings);
    for (const Pawn* pawn : munition.pawns()) {
        if (!pawn->isDamaged)
            checkFiringPawn(munition, *pawn, findings);
    }
}

} // namespace

Findings checkMunition(const Munition& munition)
{
    Findings findings = munition.fileFindings;
    if (munition.recipe.isReadable()) {
        checkResourceName(munition, findings);
        checkMesh(munition, findings);
        checkDonors(munition, findings);
        checkWiring(munition, findings);
    }
    return findings;
}

} // namespace mw::projectiles
