#include "scene/Gizmo.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace mw::gizmo {
namespace {

constexpr float gripReach = 8;
constexpr float knobRadius = 4;
/// Cosines between an axis and the line of sight.
constexpr float endOnCosine = 0.975F;
constexpr float edgeOnCosine = 0.25F;

float distanceToSegment(const glm::vec2& pixel, const glm::vec2& from, const glm::vec2& to)
{
    const glm::vec2 along = to - from;
    const float share = glm::dot(pixel - from, along) / std::max(glm::dot(along, along), 1e-6F);
    return glm::distance(pixel, from + along * std::clamp(share, 0.0F, 1.0F));
}

bool encloses(const std::vector<glm::vec2>& convex, const glm::vec2& pixel)
{
    std::size_t onTheLeft = 0;
    for (std::size_t at = 0; at < convex.size(); ++at) {
        const glm::vec2 edge = convex[(at + 1) % convex.size()] - convex[at];
        const glm::vec2 offset = pixel - convex[at];
        onTheLeft += edge.x * offset.y > edge.y * offset.x ? 1 : 0;
    }
    return onTheLeft == 0 || onTheLeft == convex.size();
}

float distanceToGrip(const GripShape& shape, const glm::vec2& pixel)
{
    if (shape.outline.empty())
        return glm::distance(pixel, shape.position) - knobRadius;
    if (shape.grip.kind == Grip::Kind::Plane && encloses(shape.outline, pixel))
        return -1;
    float distance = std::numeric_limits<float>::max();
    for (std::size_t at = 1; at < shape.outline.size(); ++at)
        distance = std::min(distance, distanceToSegment(pixel, shape.outline[at - 1], shape.outline[at]));
    return distance;
}

/// `offset` is in the scene's axes, and in pixels.
glm::vec2 besideHandle(const Handle& handle, const View& view, const glm::vec3& offset)
{
    const glm::vec3& centre = handle.frame.position;
    return view.project(centre + offset * view.pixelSizeAt(centre)).value_or(*view.project(centre));
}

} // namespace

glm::vec3 View::towardsEye(const glm::vec3& point) const
{
    const glm::vec3 toEye = camera.eye() - point;
    return camera.orthographic || toEye == glm::vec3(0) ? camera.axes()[2] : glm::normalize(toEye);
}

glm::vec3 unitAxis(int axis)
{
    return glm::mat3(1)[axis];
}

glm::vec3 directionOf(const Grip& grip, const Handle& handle, const View& view)
{
    if (grip.kind == Grip::Kind::Centre || grip.kind == Grip::Kind::Roll)
        return view.camera.axes()[2];
    if (grip.moves() || grip.turns())
        return unitAxis(grip.axis);
    return handle.frame.rotation * unitAxis(grip.axis) * float(grip.side);
}

glm::vec3 anchorOf(const Grip& grip, const Handle& handle)
{
    if (!handle.volume || (grip.kind != Grip::Kind::Face && grip.kind != Grip::Kind::Radius))
        return handle.frame.position;
    const glm::vec3 offset = unitAxis(grip.axis) * handle.volume->halfExtents * float(grip.side);
    return handle.frame.position + handle.frame.rotation * offset;
}

GripShapes moveGrips(const Handle& handle, const View& view)
{
    const std::optional<glm::vec2> centre = view.project(handle.frame.position);
    if (!centre)
        return {};
    const glm::vec3 facing = glm::abs(view.towardsEye(handle.frame.position));
    const auto at = [&](const glm::vec3& offset) { return besideHandle(handle, view, offset * arrowLength); };

    GripShapes shapes;
    for (int axis = 0; axis < 3; ++axis) {
        if (facing[axis] < edgeOnCosine)
            continue;
        constexpr float inner = 0.3F;
        constexpr float outer = 0.54F;
        const glm::vec3 u = unitAxis((axis + 1) % 3);
        const glm::vec3 v = unitAxis((axis + 2) % 3);
        shapes.push_back({{Grip::Kind::Plane, axis},
                          at((u + v) * (inner + outer) / 2.0F),
                          {at((u + v) * inner), at(u * outer + v * inner), at((u + v) * outer),
                           at(u * inner + v * outer)}});
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (facing[axis] > endOnCosine)
            continue;
        const glm::vec2 tip = at(unitAxis(axis));
        const glm::vec2 along = glm::normalize(tip - *centre);
        shapes.push_back({{Grip::Kind::Arrow, axis}, tip - along * 5.0F, {*centre + along * 12.0F, tip}});
    }
    shapes.push_back({{Grip::Kind::Centre}, *centre});

    GripShapes faces = resizeGrips(handle, view);
    std::erase_if(faces, [&](const GripShape& face) {
        return std::ranges::any_of(
            shapes, [&](const GripShape& shape) { return distanceToGrip(shape, face.position) < 14; });
    });
    shapes.insert(shapes.begin(), faces.begin(), faces.end());
    return shapes;
}

GripShapes rotateGrips(const Handle& handle, const View& view)
{
    if (!view.project(handle.frame.position))
        return {};
    const glm::vec3 toEye = view.towardsEye(handle.frame.position);
    GripShapes shapes;
    for (int axis = 0; axis < 3; ++axis) {
        // Only the near half is shown, so that rings cross less; one seen face-on has no near half.
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const bool isFaceOn = std::abs(toEye[axis]) > endOnCosine;
        const float nearest = isFaceOn ? 0 : std::atan2(toEye[v], toEye[u]);
        const float reach = glm::pi<float>() * (isFaceOn ? 1 : 0.56F);
        const auto at = [&](float angle) {
            return besideHandle(handle, view,
                                (unitAxis(u) * std::cos(angle) + unitAxis(v) * std::sin(angle)) * ringRadius);
        };
        GripShape ring{{Grip::Kind::Ring, axis}};
        constexpr int steps = 32;
        for (int step = -steps; step <= steps; ++step)
            ring.outline.push_back(at(nearest + reach * float(step) / steps));
        shapes.push_back(std::move(ring));
    }
    for (GripShape& ring : shapes) {
        ring.position = std::ranges::max(ring.outline, {}, [&](const glm::vec2& point) {
            float clearance = ringRadius;
            for (const GripShape& other : shapes)
                clearance = &other == &ring ? clearance : std::min(clearance, distanceToGrip(other, point));
            return clearance;
        });
    }
    return shapes;
}

GripShapes resizeGrips(const Handle& handle, const View& view)
{
    GripShapes shapes;
    for (int axis = 0; axis < 3 && handle.volume; ++axis) {
        const Shape shape = handle.volume->shape;
        const bool isFace = shape == Shape::Box || (shape != Shape::Sphere && axis == 1);
        for (const int side : {1, -1}) {
            const Grip grip{isFace ? Grip::Kind::Face : Grip::Kind::Radius, axis, side};
            const glm::vec3 anchor = anchorOf(grip, handle);
            const float facing = glm::dot(directionOf(grip, handle, view), view.towardsEye(anchor));
            if (const auto position = view.project(anchor); position && std::abs(facing) <= endOnCosine)
                shapes.push_back({grip, *position, {}, facing < -0.01F});
        }
    }
    std::ranges::sort(shapes, {}, [](const GripShape& shape) {
        return std::tuple(!shape.facesAway, shape.grip.axis, shape.grip.side);
    });
    return shapes;
}

std::optional<Grip> gripAt(const GripShapes& shapes, const glm::vec2& pixel)
{
    std::optional<Grip> nearest;
    float reach = gripReach;
    for (const GripShape& shape : shapes) {
        // Later shapes are painted on top, so they win a tie.
        if (const float distance = distanceToGrip(shape, pixel); distance <= reach) {
            reach = distance;
            nearest = shape.grip;
        }
    }
    return nearest;
}

} // namespace mw::gizmo
