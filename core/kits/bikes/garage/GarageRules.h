#pragma once

#include "kits/bikes/BikeRules.h"

namespace mw::rules::bike {

inline const Rule& manifestMissing = all.add(
    "bike.manifest-missing", Severity::Warning, Text::tr("A bike is not in the manifest"),
    Text::tr("The game's viewer lists only the bikes in public/assets/manifest.json, and the Blender add-on "
             "leaves that file alone. Where the manifest is the base game's, this is a note."),
    {.fix = FixKind::Safe});
inline const Rule& manifestStale = all.add(
    "bike.manifest-stale", Severity::Warning, Text::tr("A bike's manifest entry differs from its spec"),
    Text::tr("The entry is a copy of the spec from the last batch build. Where the manifest is the base "
             "game's, this is a note."),
    {.fix = FixKind::Safe});
inline const Rule& manifestOrphan = all.add(
    "bike.manifest-orphan", Severity::Warning, Text::tr("The manifest lists a bike that is not there"),
    Text::tr("Neither the mod nor a base game has a spec or a model with the entry's id."),
    {.fix = FixKind::Suggested});
inline const Rule& manifestBroken =
    all.add("bike.manifest-broken", Severity::Warning, Text::tr("The manifest cannot be read"),
            Text::tr("The game reads a broken manifest as empty, so its viewer lists no bikes."));

inline const Rule& variantMissing = all.add(
    "bike.variant-missing", Severity::Note, Text::tr("A bike is not in the Garage"),
    Text::tr("The Garage offers the entries of BIKE_VARIANTS in src/game/bikes/variants.ts. A spec without "
             "one is legal, but ?bike=<id> then silently gives the racer."),
    {.fix = FixKind::Safe});
inline const Rule& variantUnion = all.add(
    "bike.variant-union", Severity::Warning, Text::tr("BIKE_VARIANTS and BikeVariantId disagree on a bike"),
    Text::tr("A bike's id belongs both among the entries and in the union that is the type of their keys."),
    {.fix = FixKind::Safe});
inline const Rule& variantDiffers = all.add(
    "bike.variant-differs", Severity::Warning, Text::tr("A bike's variant differs from its spec"),
    Text::tr(
        "Handling and the Garage come from the variant alone. The game's own bikes keep mass, top speed, "
        "hover height, name and two colours equal in both. If the stats agree, this is a note."),
    {.fix = FixKind::Suggested});
inline const Rule& variantsUnread = all.add(
    "bike.variants-unread", Severity::Note, Text::tr("variants.ts has an unexpected shape"),
    Text::tr("Modwright reads the file without running it, so it needs BIKE_VARIANTS to be written out as an "
             "object."),
    {.leavesUnchecked = true});

} // namespace mw::rules::bike
