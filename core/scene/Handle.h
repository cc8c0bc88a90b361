#pragma once

#include "base/Field.h"
#include "scene/Wireframes.h"

#include <glm/gtc/quaternion.hpp>

namespace mw {

enum class Shape { Box, Sphere, Cylinder, Capsule };

/// A collider's shape, centred on the origin. Round ones stand on the Y axis.
struct Volume {
    Shape shape = Shape::Box;
    glm::vec3 halfExtents{0}; ///< Of the box around it, caps included.

    /// A capsule's `height` leaves out its caps; a sphere ignores it.
    static Volume round(Shape shape, float radius, float height);
    /// The shape that roughly fills a box.
    static Volume filling(Shape shape, const glm::vec3& halfExtents);

    float radius() const { return halfExtents.x; }
    float height() const { return 2 * (halfExtents.y - (shape == Shape::Capsule ? radius() : 0)); }
    Box box() const { return {-halfExtents, halfExtents}; }
    wireframe::Ends outline() const;

    bool operator==(const Volume&) const = default;
};

/// A position and a rotation, with no scale.
struct Frame {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};

    glm::mat4 matrix() const;

    bool operator==(const Frame&) const = default;
};

/// Degrees about X, then Y, then Z, each a fixed axis.
glm::vec3 eulerDegrees(const glm::quat& rotation);
glm::quat fromEulerDegrees(const glm::vec3& degrees);

/// Something that a gizmo can drag, with the keys of the fields that store it. Markers and lines of the same
/// place are its picture.
struct Handle {
    struct Keys {
        QString position;
        QString rotation;
        QString halfExtents;
        QString radius;
        QString height;
    };

    Place place;
    Frame frame;
    std::optional<Volume> volume;
    Keys keys;

    /// What to set so that this becomes `dragged`.
    Assignments assignmentsTo(const Handle& dragged) const;
};

} // namespace mw
