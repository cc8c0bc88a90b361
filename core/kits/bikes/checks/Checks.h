#pragma once

#include "contract/Breaches.h"
#include "kits/bikes/Bike.h"

namespace mw::bikes {

/// Everything that is wrong with one bike. A fault that would set off other rules holds them back.
Findings checkBike(const Bike& bike);

/// The groups that `checkBike` runs. Those on the model need `bike.hasNodes()`.
void checkSpec(const Bike& bike, Findings& findings);
void checkFilePairing(const Bike& bike, Findings& findings);
void checkCompression(const Bike& bike, Findings& findings);
/// False where the model is so far from a bike that nothing more is worth saying.
bool checkTagging(const Bike& bike, Findings& findings);
void checkRoot(const Bike& bike, Findings& findings);
void checkHierarchy(const Bike& bike, Findings& findings);
void checkSlots(const Bike& bike, Findings& findings);
/// False where the bike faces the wrong way, which puts every position in doubt.
bool checkOrientation(const Bike& bike, Findings& findings);
void checkSocketPositions(const Bike& bike, Findings& findings);
void checkColliderTags(const Bike& bike, Findings& findings);
void checkColliderSizes(const Bike& bike, Findings& findings);
void checkStats(const Bike& bike, Findings& findings);
void checkMaterials(const Bike& bike, Findings& findings);

/// What the game needs of a bike's nodes and extensions, as far as a contract can say it.
const contract::Contract& bikeContract();
/// Its breaches by the clauses of one role, for the checks to put in the game's own words.
std::vector<contract::Breach> breachesOf(const Bike& bike, rig::Role role);

/// Adds a finding at a node.
Finding& reportAt(const Bike& bike, int node, const Rule& rule, Text message, Text hint, Findings& findings);

/// As `[0.32, 0.22, 1.2]`.
QString spelled(const glm::vec3& vector);

/// The box around the bike's meshes in root space, those wrongly hidden included. Empty where unknown.
Box bodyOf(const rig::Rig& rig);

} // namespace mw::bikes
