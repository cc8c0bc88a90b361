#pragma once

#include "mesh/Mesh.h"

namespace mw {

/// Moves positions and normals. Fronts stay outward under a reflection. `transform` must be invertible.
Mesh transformed(Mesh mesh, const glm::mat4& transform);

/// Reverses every triangle, leaving the normals as they are.
void reverseWinding(Mesh& mesh);

/// Adds the geometry of `addition`, which must have the same attributes unless `mesh` is empty.
void append(Mesh& mesh, const Mesh& addition);

glm::mat4 translation(const glm::vec3& offset);
glm::mat4 rotation(float degrees, const glm::vec3& axis);

/// Takes the origin to `position` and turns +Z towards `direction` by the shortest way.
glm::mat4 aimed(const glm::vec3& position, const glm::vec3& direction);

/// Exchanges +X and -X.
glm::mat4 mirrorX();

} // namespace mw
