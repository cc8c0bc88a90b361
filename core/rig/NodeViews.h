#pragma once

#include "base/Outline.h"
#include "rig/Rig.h"

namespace mw::rig {

/// Every node of the file, those of the default scene first.
Outline outlineOf(const Rig& rig);

/// The name and custom properties of the node at `place`; nothing where that is no node.
std::vector<FieldGroup> nodeFields(const Rig& rig, const Place& place);

/// The node that a place names in this rig's file.
gltf::Index nodeAt(const Rig& rig, const Place& place);

} // namespace mw::rig
