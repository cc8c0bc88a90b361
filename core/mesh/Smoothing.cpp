#include "mesh/Smoothing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace mw {
namespace {

/// One triangle's use of one vertex.
struct FaceCorner {
    std::uint32_t slot = 0; ///< Its place in the new index list.
    glm::vec3 normal{0};
    float weight = 0;
};

/// The corners at vertex `v` are `corners[starts[v]]` up to `corners[starts[v + 1]]`.
struct CornersByVertex {
    std::vector<FaceCorner> corners;
    std::vector<std::uint32_t> starts;
};

CornersByVertex gatherCorners(const Mesh& mesh)
{
    std::vector<std::pair<std::uint32_t, FaceCorner>> found;
    found.reserve(mesh.indices.size());
    std::vector<std::uint32_t> starts(mesh.positions.size() + 1);
    for (std::int64_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const std::uint32_t* vertices = &mesh.indices[3 * triangle];
        const auto point = [&](int corner) { return mesh.positions[vertices[corner % 3]]; };
        const glm::vec3 across = glm::cross(point(1) - point(0), point(2) - point(0));
        const float doubleArea = glm::length(across);
        if (!std::isnormal(doubleArea * doubleArea))
            continue;
        for (int corner = 0; corner < 3; ++corner) {
            // By angle, so that the way a quad was split does not show; by area, so that a wide face stays
            // flat beside its bevel.
            const float angle = std::atan2(
                doubleArea, glm::dot(point(corner + 1) - point(corner), point(corner + 2) - point(corner)));
            found.push_back(
                {vertices[corner], {std::uint32_t(found.size()), across / doubleArea, angle * doubleArea}});
            ++starts[vertices[corner]];
        }
    }

    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<FaceCorner> corners(found.size());
    for (const auto& [vertex, corner] : found)
        corners[--starts[vertex]] = corner;
    return {std::move(corners), std::move(starts)};
}

} // namespace

Mesh smoothed(const Mesh& mesh, float creaseDegrees)
{
    const float leastCosine = std::cos(glm::radians(creaseDegrees));
    const auto [corners, starts] = gatherCorners(mesh);

    Mesh result;
    result.indices.resize(corners.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const auto around = std::span(corners).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
        const auto firstCopy = std::ssize(result.normals);
        for (const FaceCorner& corner : around) {
            glm::dvec3 sum(0);
            for (const FaceCorner& other : around) {
                if (glm::dot(corner.normal, other.normal) >= leastCosine)
                    sum += other.normal * other.weight;
            }
            const glm::vec3 normal = sum == glm::dvec3(0) ? corner.normal : glm::vec3(glm::normalize(sum));

            const auto copy = std::find(result.normals.begin() + firstCopy, result.normals.end(), normal);
            result.indices[corner.slot] = std::uint32_t(copy - result.normals.begin());
            if (copy == result.normals.end()) {
                result.positions.push_back(mesh.positions[vertex]);
                result.normals.push_back(normal);
            }
        }
    }
    return result;
}

} // namespace mw
