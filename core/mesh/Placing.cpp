#include "mesh/Placing.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace mw {

Mesh transformed(Mesh mesh, const glm::mat4& transform)
{
    const glm::mat3 linear(transform);
    const glm::mat3 forNormals = glm::transpose(glm::inverse(linear));
    for (glm::vec3& position : mesh.positions)
        position = linear * position + glm::vec3(transform[3]);
    for (glm::vec3& normal : mesh.normals)
        normal = glm::normalize(forNormals * normal);
    if (glm::determinant(linear) < 0)
        reverseWinding(mesh);
    return mesh;
}

void reverseWinding(Mesh& mesh)
{
    for (std::int64_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        std::swap(mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]);
}

void append(Mesh& mesh, const Mesh& addition)
{
    const auto first = std::uint32_t(mesh.positions.size());
    const auto extend = [](auto& values, const auto& more) {
        values.insert(values.end(), more.begin(), more.end());
    };
    extend(mesh.positions, addition.positions);
    extend(mesh.normals, addition.normals);
    extend(mesh.uvs[0], addition.uvs[0]);
    extend(mesh.uvs[1], addition.uvs[1]);
    extend(mesh.colors, addition.colors);
    for (const std::uint32_t index : addition.indices)
        mesh.indices.push_back(first + index);
}

glm::mat4 translation(const glm::vec3& offset)
{
    return glm::translate(glm::mat4(1), offset);
}

glm::mat4 rotation(float degrees, const glm::vec3& axis)
{
    return glm::rotate(glm::mat4(1), glm::radians(degrees), axis);
}

glm::mat4 aimed(const glm::vec3& position, const glm::vec3& direction)
{
    return translation(position) * glm::mat4_cast(glm::quat(glm::vec3(0, 0, 1), glm::normalize(direction)));
}

glm::mat4 mirrorX()
{
    return glm::scale(glm::mat4(1), {-1, 1, 1});
}

} // namespace mw
