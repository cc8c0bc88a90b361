#pragma once

#include "mesh/Mesh.h"

#include <algorithm>
#include <array>
#include <map>

namespace mw::test {

/// Negative for a closed mesh whose fronts face inward.
inline double enclosedVolume(const Mesh& mesh)
{
    double volume = 0;
    for (std::size_t slot = 0; slot < mesh.indices.size(); slot += 3) {
        const auto corner = [&](int index) { return glm::dvec3(mesh.positions[mesh.indices[slot + index]]); };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

/// Whether there are edges, and each is run once in each direction. Vertices are matched by position.
inline bool isWatertight(const Mesh& mesh)
{
    using Point = std::array<float, 3>;
    const auto point = [&](std::size_t slot) {
        const glm::vec3& position = mesh.positions[mesh.indices[slot]];
        return Point{position.x, position.y, position.z};
    };
    std::map<std::pair<Point, Point>, int> uses;
    for (std::size_t slot = 0; slot < mesh.indices.size(); ++slot)
        ++uses[{point(slot), point(slot % 3 == 2 ? slot - 2 : slot + 1)}];
    return !uses.empty() && std::ranges::all_of(uses, [&](const auto& use) {
        return use.second == 1 && uses.contains({use.first.second, use.first.first});
    });
}

/// Whether every corner has a normal of length 1 on its triangle's front side.
inline bool hasUnitFrontNormals(const Mesh& mesh)
{
    if (mesh.normals.size() != mesh.positions.size())
        return false;
    for (std::size_t slot = 0; slot < mesh.indices.size(); ++slot) {
        const auto corner = [&](int index) { return mesh.positions[mesh.indices[slot - slot % 3 + index]]; };
        const glm::vec3 front = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const glm::vec3& normal = mesh.normals[mesh.indices[slot]];
        if (!(std::abs(glm::length(normal) - 1) < 1e-5F && glm::dot(normal, front) > 0))
            return false;
    }
    return true;
}

/// Watertight, facing outward, and of this volume to within `share` of it.
inline bool isSolidOfVolume(const Mesh& mesh, double volume, double share = 1e-5)
{
    return isWatertight(mesh) && hasUnitFrontNormals(mesh) &&
           std::abs(enclosedVolume(mesh) / volume - 1) < share;
}

} // namespace mw::test
