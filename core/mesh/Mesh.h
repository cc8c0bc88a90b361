#pragma once

#include "mesh/Box.h"

#include <array>
#include <cstdint>
#include <vector>

namespace mw {

enum class Topology { Triangles, Lines, Points };

/// Indexed geometry. Each attribute is empty or as long as `positions`, and every index is in range.
struct Mesh {
    Topology topology = Topology::Triangles;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;            ///< Without them, triangles are shaded flat.
    std::array<std::vector<glm::vec2>, 2> uvs; ///< v = 0 is the image's top row.
    std::vector<glm::vec4> colors;             ///< Linear.
    std::vector<std::uint32_t> indices;        ///< A list, never a strip; fronts are anticlockwise.

    std::int64_t triangleCount() const
    {
        return topology == Topology::Triangles ? std::ssize(indices) / 3 : 0;
    }

    std::int64_t memoryBytes() const;

    /// The exact box around the transformed vertices.
    Box bounds(const glm::mat4& transform = glm::mat4(1)) const;
};

} // namespace mw
