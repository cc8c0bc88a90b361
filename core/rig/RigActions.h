#pragma once

#include "base/Action.h"
#include "rig/Rig.h"

namespace mw::rig {

/// Adding, renaming, re-parenting, mirroring, fitting and deleting sockets and colliders, and setting any
/// node's properties. `wantedSlots` are proposed for a new socket while they are absent.
std::vector<Action> actionsOf(const Rig& rig, const std::vector<Place>& selection,
                              const QStringList& wantedSlots = {});

} // namespace mw::rig
