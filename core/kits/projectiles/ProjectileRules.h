#pragma once

#include "base/Finding.h"

namespace mw::rules::projectile {

inline RuleSet all;

inline const Rule& recipe = all.add(
    "projectile.recipe", Severity::Error, Text::tr("A recipe's value is missing or of the wrong kind"),
    Text::tr("The preview goes on with the default, but nothing is prepared for the Lab."));
inline const Rule& recipeKey =
    all.add("projectile.recipe-key", Severity::Warning, Text::tr("A recipe's key looks misspelt"),
            Text::tr("Unknown keys are kept but have no effect, so the default is used instead."),
            {.fix = FixKind::Suggested});
inline const Rule& nameRepeated = all.add(
    "projectile.name-repeated", Severity::Warning, Text::tr("Two munitions have one resource name"),
    Text::tr("The Lab names its files after it, so the second bake replaces the first, and the pawns of "
             "both fire the same thing. On Windows, letter case makes no difference."));
inline const Rule& spriteDonor = all.add(
    "projectile.sprite-donor", Severity::Error, Text::tr("The trail donor draws no mesh"),
    Text::tr("The bake swaps the mesh of the donor's trail. A sprite trail has none, so the Lab refuses "
             "it and nothing would fly. Such a donor can still lend its impacts."),
    {.fix = FixKind::Suggested});
inline const Rule& unknownDonor =
    all.add("projectile.unknown-donor", Severity::Note, Text::tr("A donor's verdict or GUID is not known"),
            Text::tr("Donors belong to the base game, which cannot be read here. Paste the Lab's Dump text "
                     "to add one."),
            {.fix = FixKind::Suggested});
inline const Rule& donorData =
    all.add("projectile.donor-data", Severity::Warning, Text::tr("A donor in modwright.json cannot be used"),
            Text::tr("A donor needs a name, and its verdict must be mesh, sprite or none."));
inline const Rule& gimbalPole =
    all.add("projectile.gimbal-pole", Severity::Warning, Text::tr("The import angles are at the gimbal pole"),
            Text::tr("At X = ±90°, Unity's Y and Z angles turn about the same axis, and a small change flips "
                     "the mesh."),
            {.fix = FixKind::Suggested});
inline const Rule& sideways =
    all.add("projectile.sideways", Severity::Warning, Text::tr("The long side lies across the flight path"),
            Text::tr("The bake turns a model's longest side onto Y, while the game points +Z along the "
                     "velocity. Without angles, a spear flies upright."),
            {.fix = FixKind::Suggested});
inline const Rule& tint =
    all.add("projectile.tint", Severity::Warning, Text::tr("A tint is set on a textured mesh"),
            Text::tr("The mesh is drawn with the donor's atlas, and that shader ignores the tint."),
            {.fix = FixKind::Suggested});
inline const Rule& triangles =
    all.add("projectile.triangles", Severity::Warning, Text::tr("The mesh is over its triangle budget"),
            Text::tr("The Lab advises 2,000 to 4,000 triangles. The game's meshes share pools of vertices, "
                     "and one that overflows its pool is dropped."),
            {.fix = FixKind::Suggested});
inline const Rule& noUvs =
    all.add("projectile.no-uvs", Severity::Warning, Text::tr("The model has no UVs"),
            Text::tr("Its skin is whatever its UVs sample in the donor's atlas, so without them there is no "
                     "choosing its colours."));
inline const Rule& uvRange =
    all.add("projectile.uv-range", Severity::Warning, Text::tr("The UVs reach past the atlas"),
            Text::tr("The bake shifts all UVs by whole tiles, and warns where some still lie past 1."));
inline const Rule& tooFast =
    all.add("projectile.too-fast", Severity::Warning, Text::tr("The munition is too fast to be seen"),
            Text::tr("The Lab advises a speed of 12 to 20, and its guide 1 to 4 for a short flight. A speed "
                     "of 0 keeps the donor's, which for ThrownSpear is 35."),
            {.fix = FixKind::Suggested});
inline const Rule& severalWaves =
    all.add("projectile.several-waves", Severity::Warning, Text::tr("One attack takes several waves"),
            Text::tr("A squad fires again until it has shown every kill: kills divided by pawns, rounded up. "
                     "With slow, large munitions that is a wall of them."));
inline const Rule& multiKill =
    all.add("projectile.multi-kill", Severity::Warning, Text::tr("Multi-kill hides the projectile"),
            Text::tr("ForceRangedMultiKill gives one wave, but kills at once without firing anything."),
            {.fix = FixKind::Suggested});
inline const Rule& guidMalformed =
    all.add("projectile.guid-malformed", Severity::Error, Text::tr("A GUID is malformed"),
            Text::tr("A GUID is 32 hex digits without dashes, or four signed 32-bit integers. The Lab "
                     "ignores a malformed impact donor without a word."));
inline const Rule& guidZero =
    all.add("projectile.guid-zero", Severity::Error, Text::tr("A GUID is all zeros"),
            Text::tr("Zeros mean no asset. That is right for a pawn that fires nothing, but not for a donor "
                     "or an override."));
inline const Rule& guidUnusual =
    all.add("projectile.guid-unusual", Severity::Warning, Text::tr("A GUID does not look like Unity's"),
            Text::tr("In every known GUID, the 16th hex digit is 4 and the 18th is 8, 9, a or b. One that "
                     "differs was probably mistyped."));
inline const Rule& overrideHex =
    all.add("projectile.override-hex", Severity::Error, Text::tr("An override is written in hex"),
            Text::tr("The plug-in takes only four integers on each side, and skips any other entry."),
            {.fix = FixKind::Safe});
inline const Rule& overrideRepeated =
    all.add("projectile.override-repeated", Severity::Warning, Text::tr("A pawn is overridden twice"),
            Text::tr("Entries apply in order, so only the last has any effect."), {.fix = FixKind::Safe});
inline const Rule& firesNothing =
    all.add("projectile.fires-nothing", Severity::Warning, Text::tr("A ranged pawn has no projectile"),
            Text::tr("A pawn fires only while its Projectile is set. Deleting a baked asset and making it "
                     "again blanks the reference. Some missiles and bombers have none on purpose."));
inline const Rule& neverFires =
    all.add("projectile.never-fires", Severity::Warning, Text::tr("A pawn may never fire its projectile"),
            Text::tr("It has no ranged weapon, or a spawn weight of 0."), {.fix = FixKind::Suggested});
inline const Rule& unknownPawn =
    all.add("projectile.unknown-pawn", Severity::Warning, Text::tr("A recipe's pawn is not in the mod"),
            Text::tr("It may belong to the base game, whose pawns take an override instead."),
            {.fix = FixKind::Suggested});
inline const Rule& notWired =
    all.add("projectile.not-wired", Severity::Warning, Text::tr("A baked munition is not on its pawns"),
            Text::tr("The recipe lists the pawn, but the pawn's Projectile is another asset."),
            {.fix = FixKind::Suggested});
inline const Rule& yaml =
    all.add("projectile.yaml", Severity::Error, Text::tr("A pawn, unit or formation cannot be read"),
            Text::tr("Its YAML is damaged, often by a merge conflict or by tabs."));

} // namespace mw::rules::projectile
