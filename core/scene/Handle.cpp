#include "scene/Handle.h"

#include <algorithm>
#include <cmath>

namespace mw {

Volume Volume::round(Shape shape, float radius, float height)
{
    const float top = shape == Shape::Sphere ? radius : height / 2 + (shape == Shape::Capsule ? radius : 0);
    return {shape, {radius, top, radius}};
}

Volume Volume::filling(Shape shape, const glm::vec3& halfExtents)
{
    const float radius = std::max(halfExtents.x, halfExtents.z);
    switch (shape) {
    case Shape::Sphere:
        return round(shape, std::max(radius, halfExtents.y), 0);
    case Shape::Cylinder:
        return round(shape, radius, 2 * halfExtents.y);
    case Shape::Capsule:
        return round(shape, radius, std::max(2 * (halfExtents.y - radius), radius / 10));
    case Shape::Box:
        break;
    }
    return {shape, halfExtents};
}

wireframe::Ends Volume::outline() const
{
    switch (shape) {
    case Shape::Sphere:
        return wireframe::sphere(radius());
    case Shape::Cylinder:
        return wireframe::cylinder(radius(), height());
    case Shape::Capsule:
        return wireframe::capsule(radius(), height());
    case Shape::Box:
        break;
    }
    return wireframe::box(box());
}

glm::mat4 Frame::matrix() const
{
    glm::mat4 matrix = glm::mat4_cast(rotation);
    matrix[3] = glm::vec4(position, 1);
    return matrix;
}

glm::vec3 eulerDegrees(const glm::quat& rotation)
{
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = std::hypot(axes[0].x, axes[0].y);
    const double aboutY = std::atan2(-axes[0].z, level);
    // With X turned onto Z, the first and last turns are the same one.
    if (level < 1e-5)
        return glm::degrees(glm::dvec3(std::atan2(-axes[2].y, axes[1].y), aboutY, 0));
    return glm::degrees(
        glm::dvec3(std::atan2(axes[1].z, axes[2].z), aboutY, std::atan2(axes[0].y, axes[0].x)));
}

glm::quat fromEulerDegrees(const glm::vec3& degrees)
{
    return glm::quat(glm::dquat(glm::radians(glm::dvec3(degrees))));
}

Assignments Handle::assignmentsTo(const Handle& dragged) const
{
    constexpr int decimals = 4;
    Assignments assignments;
    const auto assign = [&](const QString& key, const Value& before, const Value& after) {
        if (before != after)
            assignments.push_back({key, after});
    };
    assign(keys.position, roundedVector(frame.position, decimals),
           roundedVector(dragged.frame.position, decimals));
    assign(keys.rotation, roundedVector(eulerDegrees(frame.rotation), 2),
           roundedVector(eulerDegrees(dragged.frame.rotation), 2));
    if (!volume || !dragged.volume)
        return assignments;

    if (volume->shape == Shape::Box) {
        assign(keys.halfExtents, roundedVector(volume->halfExtents, decimals),
               roundedVector(dragged.volume->halfExtents, decimals));
        return assignments;
    }
    assign(keys.radius, rounded(volume->radius(), decimals), rounded(dragged.volume->radius(), decimals));
    if (volume->shape != Shape::Sphere)
        assign(keys.height, rounded(volume->height(), decimals), rounded(dragged.volume->height(), decimals));
    return assignments;
}

} // namespace mw
