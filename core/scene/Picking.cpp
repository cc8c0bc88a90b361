#include "scene/Picking.h"

#include <algorithm>

namespace mw {
namespace {

/// Keeps the place of whatever passes nearest to the pointer, within a reach.
class NearestOnScreen {
public:
    NearestOnScreen(const Camera& camera, const glm::vec2& pixel, const glm::vec2& size, float reach)
        : m_camera(camera), m_pixel(pixel), m_size(size), m_distance(reach)
    {
    }

    const Place& place() const { return m_place; }

    void offer(glm::vec3 from, glm::vec3 to, const Place& place)
    {
        cutAtTheEye(from, to);
        cutAtTheEye(to, from);
        const auto start = m_camera.project(from, m_size);
        const auto end = m_camera.project(to, m_size);
        if (!start || !end)
            return;
        const glm::vec2 along = *end - *start;
        const float share = glm::dot(m_pixel - *start, along) / std::max(glm::dot(along, along), 1e-6F);
        const float distance = glm::distance(m_pixel, *start + along * std::clamp(share, 0.0F, 1.0F));
        if (distance < m_distance) {
            m_distance = distance;
            m_place = place;
        }
    }

private:
    void cutAtTheEye(glm::vec3& end, const glm::vec3& other) const
    {
        const float nearest = m_camera.distance * 0.005F;
        const float depth = m_camera.depthOf(end);
        const float otherDepth = m_camera.depthOf(other);
        if (!m_camera.orthographic && depth < nearest && otherDepth > nearest)
            end = glm::mix(end, other, (nearest - depth) / (otherDepth - depth));
    }

    Camera m_camera;
    glm::vec2 m_pixel;
    glm::vec2 m_size;
    float m_distance;
    Place m_place;
};

/// Parts made of lines or points have no surface for a ray to hit.
void offerThinPart(NearestOnScreen& nearest, const Part& part)
{
    const Mesh& mesh = *part.mesh;
    const auto vertex = [&](std::size_t at) {
        return glm::vec3(part.transform * glm::vec4(mesh.positions[mesh.indices[at]], 1));
    };
    const std::size_t step = mesh.topology == Topology::Lines ? 2 : 1;
    for (std::size_t at = 0; at + step <= mesh.indices.size(); at += step)
        nearest.offer(vertex(at), vertex(at + step - 1), part.place);
}

} // namespace

Place pick(const SceneIndex& index, const Camera& camera, const glm::vec2& pixel, const glm::vec2& size,
           const OverlayFilter& isShown)
{
    const Scene& scene = *index.scene();
    NearestOnScreen marker(camera, pixel, size, markerReach);
    for (const Marker& each : scene.markers) {
        if (!each.place.isEmpty() && isShown(each.overlay))
            marker.offer(each.position, each.position, each.place);
    }
    if (!marker.place().isEmpty())
        return marker.place();

    NearestOnScreen line(camera, pixel, size, lineReach);
    for (const Lines& lines : scene.lines) {
        if (lines.place.isEmpty() || !isShown(lines.overlay))
            continue;
        for (std::size_t at = 0; at + 1 < lines.ends.size(); at += 2)
            line.offer(lines.ends[at], lines.ends[at + 1], lines.place);
    }
    for (const Part& part : scene.parts) {
        if (part.mesh && part.mesh->topology != Topology::Triangles && !part.place.isEmpty())
            offerThinPart(line, part);
    }
    if (!line.place().isEmpty())
        return line.place();

    const std::optional<Hit> hit = index.cast(camera.ray(pixel, size));
    return hit ? scene.parts[hit->part].place : Place{};
}

bool isHidden(const SceneIndex& index, const Camera& camera, const glm::vec3& point, const glm::vec2& size)
{
    const std::optional<glm::vec2> pixel = camera.project(point, size);
    if (!pixel)
        return true;
    const Ray ray = camera.ray(*pixel, size);
    const float allowance = 3 * camera.pixelSizeAt(point, size);
    return index.isBlocked(ray, glm::dot(point - ray.origin, ray.direction) - allowance);
}

} // namespace mw
