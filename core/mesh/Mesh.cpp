#include "mesh/Mesh.h"

#include <span>

namespace mw {

std::int64_t Mesh::memoryBytes() const
{
    const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    return std::int64_t(bytes(positions, normals, uvs[0], uvs[1], colors, indices));
}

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
