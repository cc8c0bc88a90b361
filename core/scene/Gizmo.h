#pragma once

#include "scene/Camera.h"
#include "scene/Grip.h"
#include "scene/Handle.h"

/// Where a handle's grips are on screen. A grip that could not be dragged from this side, such as an arrow
/// that points at the camera, is left out.
namespace mw::gizmo {

/// In pixels, whatever the camera's distance.
constexpr float arrowLength = 84;
constexpr float ringRadius = 72;

/// A camera with the size of its picture.
struct View {
    Camera camera;
    glm::vec2 size{1};

    std::optional<glm::vec2> project(const glm::vec3& point) const { return camera.project(point, size); }
    float pixelSizeAt(const glm::vec3& point) const { return camera.pixelSizeAt(point, size); }
    /// Has length 1.
    glm::vec3 towardsEye(const glm::vec3& point) const;
};

struct GripShape {
    Grip grip;
    glm::vec2 position;             ///< A good place to take hold of it.
    std::vector<glm::vec2> outline; ///< An arrow's shaft, a plane's corners or a ring's arc; else empty.
    bool facesAway = false;
};

using GripShapes = std::vector<GripShape>;

glm::vec3 unitAxis(int axis);
/// The way in which a grip moves, or the axis that it turns about.
glm::vec3 directionOf(const Grip& grip, const Handle& handle, const View& view);
/// The middle of a grip's face; the handle's position for other grips.
glm::vec3 anchorOf(const Grip& grip, const Handle& handle);

/// With those of `resizeGrips` that stay clear of the arrows and planes.
GripShapes moveGrips(const Handle& handle, const View& view);
GripShapes rotateGrips(const Handle& handle, const View& view);
GripShapes resizeGrips(const Handle& handle, const View& view);

/// The nearest within reach of the pointer.
std::optional<Grip> gripAt(const GripShapes& shapes, const glm::vec2& pixel);

} // namespace mw::gizmo
