#pragma once

#include "kits/bikes/Bike.h"
#include "rig/RigEditor.h"

/// First guesses for what a bike lacks.
namespace mw::bikes {

/// `Night Owl` for `night-owl`.
QString displayNameFor(const QString& id);

/// Where a required socket usually sits on a hull that faces +Z.
glm::vec3 usualPosition(const QString& slot, const Box& hull);

/// Tags every node that has a conventional name and no kind. A box's size is its empty's scale.
Edits tagByNames(const rig::Rig& rig, const QString& id);

/// What the model says of a spec field: a root property, or the colour of a role's material. Else null.
Value valueFromModel(const Bike& bike, const QString& key);

/// A whole spec. `known` gives a field's value, or null for its default.
QByteArray starterSpec(const QString& id, const std::function<Value(const QString& key)>& known);

/// Adds a root, five sockets, a collider and, unless there is one, a spec to the model at `modelPath`.
Action makeBikeAction(const Mod& mod, const QString& modelPath, const QString& id = {});

/// An id that both the spec and the Blender add-on accept.
Field newIdField();

} // namespace mw::bikes
