#pragma once

#include "base/Finding.h"

namespace mw::rules::effect {

inline RuleSet all;

inline const Rule& syntax =
    all.add("effect.syntax", Severity::Error, Text::tr("A script does not compile"),
            Text::tr("One syntax error fails the whole file, and the game runs its old .dso if there is one. "
                     "Tribes 2 also lacks some things that later Torque has: /* */ comments, (Name : "
                     "Parent), and numbers such as .5 and 1.0f."),
            {.fix = FixKind::Safe});
inline const Rule& byteOrderMark =
    all.add("effect.byte-order-mark", Severity::Warning, Text::tr("A script starts with a byte order mark"),
            Text::tr("Some editors put one before the first line. The engine's scanner knows only plain "
                     "bytes, and takes the mark for a syntax error."),
            {.fix = FixKind::Safe});
inline const Rule& unknownField = all.add(
    "effect.unknown-field", Severity::Warning, Text::tr("A field is not one of its class's"),
    Text::tr(
        "The game stores it silently and does nothing with it. Misspellings that the stock scripts have by "
        "the dozen are notes. Respelling a field changes the effect, so that fix is never applied in bulk."),
    {.fix = FixKind::Suggested});
inline const Rule& misread =
    all.add("effect.misread", Severity::Warning, Text::tr("A value is not read as it is written"),
            Text::tr("Every value becomes text, of which the game takes the leading number: 0.5 is 0 in a "
                     "whole-number field, and a colour ends at its first comma."),
            {.fix = FixKind::Suggested});
inline const Rule& indexPastEnd =
    all.add("effect.index-past-end", Severity::Warning, Text::tr("An index lies outside its array"),
            Text::tr("The game drops the assignment silently."));
inline const Rule& setTwice =
    all.add("effect.set-twice", Severity::Note, Text::tr("A block gives one field two values"),
            Text::tr("The last one wins. It is often a copied line whose index was not changed."));
inline const Rule& clamped =
    all.add("effect.clamped", Severity::Warning, Text::tr("The game changes a value on loading"),
            Text::tr("It logs a warning and uses the nearest value that it allows."), {.fix = FixKind::Safe});
inline const Rule& wraps =
    all.add("effect.wraps", Severity::Warning, Text::tr("A value does not survive the network"),
            Text::tr("Players, even the one who hosts, see only what fits into a few bits. A value outside "
                     "that range wraps round without any warning: a period of 1500 ms arrives as 476."),
            {.fix = FixKind::Suggested});
inline const Rule& rejected = all.add(
    "effect.rejected", Severity::Error, Text::tr("The game refuses a datablock"),
    Text::tr("It is not created, and every field that names it stays empty."), {.fix = FixKind::Suggested});
inline const Rule& declaredLater =
    all.add("effect.declared-later", Severity::Error, Text::tr("A name is used before it is declared"),
            Text::tr("A name is looked up when its line runs, and the field then stays empty for good. It is "
                     "reported only where the order is known, and as a warning without the base game, which "
                     "may declare the name earlier."),
            {.fix = FixKind::Safe});
inline const Rule& unresolved =
    all.add("effect.unresolved", Severity::Error, Text::tr("A name is declared nowhere"),
            Text::tr("The field stays empty. It is reported only with the base game, and as a warning for a "
                     "sound, a decal or a parent, or where a script on the way cannot be read."),
            {.fix = FixKind::Suggested});
inline const Rule& wrongClass = all.add(
    "effect.wrong-class", Severity::Error, Text::tr("A name is that of a datablock of another class"),
    Text::tr("The field stays empty. A parent of another class passes on none of the engine's fields."));
inline const Rule& cycle =
    all.add("effect.cycle", Severity::Error, Text::tr("An explosion sets itself off"),
            Text::tr("Explosions, and debris that explodes, cannot lead back to where they started."));
inline const Rule& redeclared =
    all.add("effect.redeclared", Severity::Error, Text::tr("A name is declared more than once"),
            Text::tr("With the same class, the second declaration patches the first. With another, it is "
                     "skipped. Where the two are not known to load together, it is a note."));
inline const Rule& keyOrder = all.add(
    "effect.key-order", Severity::Warning, Text::tr("Key times are out of order"),
    Text::tr("A particle's time is raised to the one before it. In other classes the key is passed over."));
inline const Rule& keysEndShort = all.add(
    "effect.keys-end-short", Severity::Warning, Text::tr("The last key time is below 1"),
    Text::tr("The effect goes on to the next key, which is opaque white and of size 1 unless it is set."),
    {.fix = FixKind::Suggested});
inline const Rule& missingTexture = all.add(
    "effect.missing-texture", Severity::Warning, Text::tr("A texture does not exist"),
    Text::tr(
        "The block loads, but is drawn without it. It is reported only where the base game has textures."),
    {.fix = FixKind::Suggested});
inline const Rule& missingShape =
    all.add("effect.missing-shape", Severity::Error, Text::tr("A shape does not exist"),
            Text::tr("The game refuses the block, or for debris fails on the players' side. It is reported "
                     "only where the base game has shapes."),
            {.fix = FixKind::Safe});
inline const Rule& missingScript =
    all.add("effect.missing-script", Severity::Warning, Text::tr("An exec line names no script"),
            Text::tr("Nothing that it was to declare exists. It is reported only with the base game."));
inline const Rule& notLoaded =
    all.add("effect.not-loaded", Severity::Note, Text::tr("No exec line runs a script that has effects"),
            Text::tr("The game runs a script only when another names it. It is reported only with the base "
                     "game, and where every exec on the game's way can be followed."));
inline const Rule& staleDso =
    all.add("effect.stale-dso", Severity::Warning, Text::tr("A compiled script is run instead of its source"),
            Text::tr("The game runs a .cs.dso when its .cs is absent, is no newer, or has a syntax error. It "
                     "is a warning where the two are known to differ."),
            {.fix = FixKind::Suggested});
inline const Rule& datablockLimit = all.add(
    "effect.datablock-limit", Severity::Error, Text::tr("There are more datablocks than the game can send"),
    Text::tr(
        "The limit is 2048 for all classes together. Without the base game the count is a lower bound."));
inline const Rule& invisible =
    all.add("effect.invisible", Severity::Warning, Text::tr("An effect can never be seen"),
            Text::tr("For example, all its keys are transparent, or its life ends before its delay does."));
inline const Rule& tooManyParticles = all.add(
    "effect.too-many-particles", Severity::Warning, Text::tr("An effect keeps very many particles alive"),
    Text::tr("The game moves and draws each one on the processor, for every copy of the effect. Modwright "
             "warns above 4000 for an emitter and 10000 for an explosion."));
inline const Rule& debrisCount =
    all.add("effect.debris-count", Severity::Error, Text::tr("The number of debris pieces can fall below 0"),
            Text::tr("The engine takes a negative count for about four billion. The preview uses 0."),
            {.fix = FixKind::Suggested});
inline const Rule& notChecked =
    all.add("effect.not-checked", Severity::Note, Text::tr("Some names and files could not be checked"),
            Text::tr("A mod lies over the base game, so what it lacks may well be there. Give the game's "
                     "base folder with --base."),
            {.leavesUnchecked = true});

} // namespace mw::rules::effect
