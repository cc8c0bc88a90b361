#include "scene/HandleDrag.h"

#include <algorithm>
#include <cmath>

namespace mw::gizmo {
namespace {

/// A ring seen flatter than this cosine is rolled like a wheel, since a point on its plane would be erratic.
constexpr float wheelCosine = 0.3F;

float snapped(float value, double step)
{
    return float(std::round(value / step) * step);
}

Volume scaledVolume(const Volume& volume, const Grip& grip, float factor)
{
    const auto scaled = [&](float size, int axis) {
        const bool isRadial =
            volume.shape == Shape::Sphere || (volume.shape != Shape::Box && axis != 1 && grip.axis != 1);
        const bool applies = grip.kind == Grip::Kind::Scale || axis == grip.axis || isRadial;
        return applies ? std::max(size * factor, smallestSize) : size;
    };
    if (volume.shape != Shape::Box)
        return Volume::round(volume.shape, scaled(volume.radius(), 0), scaled(volume.height(), 1));
    const glm::vec3 size = volume.halfExtents * 2.0F;
    return {Shape::Box, glm::vec3(scaled(size.x, 0), scaled(size.y, 1), scaled(size.z, 2)) / 2.0F};
}

} // namespace

HandleDrag::HandleDrag(Handle start, Grip grip, const View& view)
    : m_start(std::move(start)), m_grip(grip), m_view(view), m_anchor(anchorOf(grip, m_start)),
      m_direction(directionOf(grip, m_start, view))
{
    const glm::vec3 toEye = view.towardsEye(m_anchor);
    const float facing = glm::dot(toEye, m_direction);
    if (grip.turns())
        m_spoke = glm::normalize(std::abs(facing) < 0.9F ? toEye - m_direction * facing
                                                         : glm::cross(view.camera.axes()[1], m_direction));
}

void HandleDrag::moveTo(const glm::vec2& pixel, DragOptions options)
{
    const std::optional<glm::vec3> now = measure(pixel);
    if (!now)
        return;
    if (!m_lastMeasure && m_grip.turns()) {
        if (std::abs(glm::dot(m_view.towardsEye(m_anchor), m_direction)) >= wheelCosine)
            m_spoke = glm::angleAxis(glm::radians(now->x), m_direction) * m_spoke;
        m_lastMeasure = measure(pixel);
        return;
    }
    glm::vec3 by = *now - m_lastMeasure.value_or(*now);
    if (m_grip.turns())
        by.x = std::remainder(by.x, 360.0F);
    m_travel += by * (options.isFine ? 0.1F : 1);
    m_lastMeasure = now;
}

Dragged HandleDrag::result(DragOptions options) const
{
    const double step = snapStep(m_view.pixelSizeAt(m_anchor) / (options.isFine ? 10.0F : 1.0F));
    const auto rounding = [&](float value, double to) { return options.snaps ? snapped(value, to) : value; };
    if (m_grip.turns())
        return resultFor(rounding(m_travel.x, options.isFine ? 5 : 15));
    if (m_grip.scales())
        return resultFor(rounding(std::exp(m_travel.x), options.isFine ? 0.01 : 0.1));
    if (!m_grip.moves())
        return resultFor(rounding(startSize() + m_travel.x, step));

    const bool isArrow = m_grip.kind == Grip::Kind::Arrow;
    const glm::vec3 offset = isArrow ? m_direction * m_travel.x : m_travel;
    Handle moved = m_start;
    for (int axis = 0; axis < 3; ++axis) {
        if (const bool isAlong = std::abs(m_direction[axis]) > 0.9999F; isAlong == isArrow)
            moved.frame.position[axis] = rounding(m_anchor[axis] + offset[axis], step);
    }
    return {moved, glm::dot(moved.frame.position - m_anchor, m_direction)};
}

Dragged HandleDrag::resultFor(float value) const
{
    Handle handle = m_start;
    if (m_grip.moves()) {
        const int firstFree = std::abs(m_direction.x) > 0.9999F ? 1 : 0;
        handle.frame.position[m_grip.kind == Grip::Kind::Arrow ? m_grip.axis : firstFree] += value;
        return {handle, value};
    }
    if (m_grip.turns()) {
        handle.frame.rotation = glm::angleAxis(glm::radians(value), m_direction) * handle.frame.rotation;
        return {handle, value};
    }

    value = std::max(value, smallestSize);
    Volume& volume = *handle.volume;
    if (m_grip.scales()) {
        volume = scaledVolume(volume, m_grip, value);
    } else if (m_grip.kind == Grip::Kind::Radius) {
        volume = Volume::round(volume.shape, value, volume.height());
    } else {
        const float growth = (value - startSize()) / 2;
        volume.halfExtents[m_grip.axis] += growth;
        handle.frame.position += m_direction * growth;
    }
    return {handle, value};
}

float HandleDrag::startSize() const
{
    const Volume& volume = *m_start.volume;
    if (m_grip.kind == Grip::Kind::Radius)
        return volume.radius();
    return volume.shape == Shape::Box ? 2 * volume.halfExtents[m_grip.axis] : volume.height();
}

std::optional<glm::vec3> HandleDrag::measure(const glm::vec2& pixel) const
{
    const std::optional<glm::vec2> centre = m_view.project(m_anchor);
    if (!centre)
        return std::nullopt;
    if (m_grip.kind == Grip::Kind::Plane || m_grip.kind == Grip::Kind::Centre)
        return pointOnPlane(pixel);
    constexpr float nearestPixels = 12;
    if (m_grip.scales())
        return glm::vec3(std::log(std::max(glm::distance(pixel, *centre), nearestPixels)), 0, 0);
    const std::optional<float> amount = m_grip.turns() ? measureAngle(pixel) : measureAlongLine(pixel);
    return amount ? std::optional(glm::vec3(*amount, 0, 0)) : std::nullopt;
}

std::optional<float> HandleDrag::measureAlongLine(const glm::vec2& pixel) const
{
    const float pixelSize = m_view.pixelSizeAt(m_anchor);
    // A line that points at the camera has no direction on screen, so up stands for forward.
    if (std::abs(glm::dot(m_view.towardsEye(m_anchor), m_direction)) > 0.995F)
        return -pixel.y * pixelSize;

    const glm::vec2 centre = *m_view.project(m_anchor);
    const std::optional<glm::vec2> ahead = m_view.project(m_anchor + m_direction * pixelSize * 20.0F);
    if (!ahead || *ahead == centre)
        return std::nullopt;
    const glm::vec2 along = glm::normalize(*ahead - centre);
    const Ray ray = m_view.camera.ray(centre + along * glm::dot(pixel - centre, along), m_view.size);
    const glm::vec3 offset = m_anchor - ray.origin;
    const float cosine = glm::dot(ray.direction, m_direction);
    const float sineSquared = 1 - cosine * cosine;
    if (sineSquared < 1e-3F)
        return std::nullopt;
    const float depth = glm::dot(ray.direction, offset);
    const float distance = (cosine * depth - glm::dot(m_direction, offset)) / sineSquared;
    return depth + distance * cosine > ray.start ? std::optional(distance) : std::nullopt;
}

std::optional<float> HandleDrag::measureAngle(const glm::vec2& pixel) const
{
    const glm::vec3 tangent = glm::cross(m_direction, m_spoke);
    if (std::abs(glm::dot(m_view.towardsEye(m_anchor), m_direction)) < wheelCosine) {
        const glm::vec3 seen = tangent * m_view.camera.axes();
        return glm::degrees(glm::dot(pixel, glm::normalize(glm::vec2(seen.x, -seen.y))) / ringRadius);
    }
    const std::optional<glm::vec3> point = pointOnPlane(pixel);
    // Right at the centre, the pointer has no angle.
    if (!point || glm::distance(*point, m_anchor) < 3 * m_view.pixelSizeAt(m_anchor))
        return std::nullopt;
    return glm::degrees(
        std::atan2(glm::dot(*point - m_anchor, tangent), glm::dot(*point - m_anchor, m_spoke)));
}

std::optional<glm::vec3> HandleDrag::pointOnPlane(const glm::vec2& pixel) const
{
    const Ray ray = m_view.camera.ray(pixel, m_view.size);
    // Seen edge-on, a plane can only be moved along across the view.
    const bool isEdgeOn = std::abs(glm::dot(m_view.towardsEye(m_anchor), m_direction)) < 0.05F;
    const glm::vec3 normal = isEdgeOn ? m_view.camera.axes()[2] : m_direction;
    const float cosine = glm::dot(ray.direction, normal);
    if (std::abs(cosine) < 0.02F)
        return std::nullopt;
    const float depth = glm::dot(m_anchor - ray.origin, normal) / cosine;
    return depth > ray.start ? std::optional(ray.at(depth)) : std::nullopt;
}

double snapStep(float pixelSize)
{
    const double least = std::max(8.0 * pixelSize, 1e-4);
    const double decade = std::pow(10.0, std::ceil(std::log10(least)));
    return decade / 2 >= least ? decade / 2 : decade;
}

const Handle* handleAt(const Scene& scene, const Place& place)
{
    const auto found = std::ranges::find(scene.handles, place, &Handle::place);
    return place.isEmpty() || found == scene.handles.end() ? nullptr : &*found;
}

Scene withHandle(Scene scene, const Handle& handle)
{
    const auto old = std::ranges::find(scene.handles, handle.place, &Handle::place);
    if (old == scene.handles.end())
        return scene;
    const glm::mat4 change = handle.frame.matrix() * glm::inverse(old->frame.matrix());
    for (Marker& marker : scene.markers) {
        if (marker.place == handle.place)
            marker.position = change * glm::vec4(marker.position, 1);
    }
    for (Lines& lines : scene.lines) {
        if (lines.place == handle.place)
            lines.ends = handle.volume
                             ? wireframe::transformed(handle.volume->outline(), handle.frame.matrix())
                             : wireframe::transformed(std::move(lines.ends), change);
    }
    for (Part& part : scene.parts) {
        if (part.place == handle.place)
            part.transform[3] += glm::vec4(handle.frame.position - old->frame.position, 0);
    }
    old->frame = handle.frame;
    old->volume = handle.volume;
    return scene;
}

Scene dropSurfacesOf(Scene scene)
{
    std::erase_if(scene.parts, [&](const Part& part) {
        return part.place.isEmpty() || handleAt(scene, part.place) != nullptr;
    });
    return scene;
}

} // namespace mw::gizmo
