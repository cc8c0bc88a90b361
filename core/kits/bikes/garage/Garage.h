#pragma once

#include "kits/bikes/Bike.h"

/// The two lists through which a bike reaches players. A mod need have neither.
namespace mw::bikes {

inline const QString manifestFile = "public/assets/manifest.json";
inline const QString variantsFile = "src/game/bikes/variants.ts";

/// What the manifest and variants.ts get wrong about one bike.
Findings checkListings(const Bike& bike);
/// What is wrong with those files that concerns none of the mod's bikes.
Findings checkLists(const Mod& mod);

/// The parts of those two. The ones for a bike need a spec in the game's folder, with the bike's id.
void checkManifestEntry(const Bike& bike, Findings& findings);
void checkVariant(const Bike& bike, Findings& findings);
void checkManifestFile(const Mod& mod, Findings& findings);
void checkVariantsFile(const Mod& mod, Findings& findings);

/// Whether the spec has a name and no value that the game refuses, so that a new entry can be made of it.
bool isListable(const Spec& spec);

/// Colours are the same in either letter case.
bool isSameSetting(const SpecField& spec, const Value& a, const Value& b);

/// Adds a finding about a bike in one of the lists. A base game's list cannot be edited, so there it becomes
/// a note on the spec, with no fix.
void reportListing(const Bike& bike, Finding finding, Findings& findings);

/// Several texts as one, with semicolons between them.
Text inSeries(const std::vector<Text>& items);

} // namespace mw::bikes
