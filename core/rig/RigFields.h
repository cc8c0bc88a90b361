#pragma once

#include "rig/Rig.h"
#include "scene/Scene.h"

namespace mw::rig {

/// What a game says of one slot.
struct SlotInfo {
    QString slot;
    Text help;
};

/// `sockets.<slot>` and its `.rotation`. An expected slot that is absent is unset, and setting it adds it.
FieldGroup socketFields(const Rig& rig, const std::vector<SlotInfo>& expected);

/// One group for each collider: `colliders[0].shape`, `.center`, `.rotation` and its sizes.
std::vector<FieldGroup> colliderFields(const Rig& rig);

/// Green sockets, orange colliders, and the handles that tie both to the fields above.
void addOverlays(const Rig& rig, Scene& scene);

Field positionField(const QString& key, const Text& label);
Field shapeField(const QString& key);

} // namespace mw::rig
