#include "mesh/Mesh.h"

namespace mw {

Box Mesh::bounds(const glm::mat4& transform) const
{
    const glm::mat3 linear(transform);
    const glm::vec3 offset(transform[3]);
    Box box;
    for (const glm::vec3& position : positions)
        box.add(linear * position + offset);
    return box;
}

} // namespace mw
