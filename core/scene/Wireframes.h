#pragma once

#include "mesh/Box.h"

#include <vector>

/// Outlines as segment ends for `Lines`. Round shapes stand on the Y axis, centred on the origin.
namespace mw::wireframe {

using Ends = std::vector<glm::vec3>;

Ends box(const Box& box);
Ends sphere(float radius);
Ends cylinder(float radius, float height);
/// `height` leaves out the two caps.
Ends capsule(float radius, float height);
/// The head lies flat on the ground where the arrow is level.
Ends arrow(const glm::vec3& from, const glm::vec3& to, float headLength);

Ends transformed(Ends ends, const glm::mat4& transform);

} // namespace mw::wireframe
