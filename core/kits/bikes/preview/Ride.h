#pragma once

#include "rig/Rig.h"
#include "workspace/Asset.h"

namespace mw::bikes {

/// Adds a rider on the seat and plumes where trails start, each with its socket's place so that it follows a
/// drag. Returns what the card should say about sockets that the game would not use.
Text addRiderAndPlumes(const rig::Rig& rig, Scene& scene);

/// The game's cameras, in the bike's space.
std::vector<Viewpoint> gameViewpoints();

} // namespace mw::bikes
