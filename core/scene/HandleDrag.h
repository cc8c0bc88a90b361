#pragma once

#include "scene/Gizmo.h"
#include "scene/Scene.h"

namespace mw::gizmo {

/// No drag makes a length smaller.
constexpr float smallestSize = 0.002F;

struct DragOptions {
    bool snaps = false;
    bool isFine = false; ///< A tenth of the motion, and finer steps.
};

/// A handle as a drag has left it.
struct Dragged {
    Handle handle;
    /// The distance moved along an arrow, the degrees turned, a box's whole size, a round shape's height or
    /// radius, or a factor. It means nothing for a move that is not along one axis.
    float value = 0;
};

/// Turns the pointer's travel into a changed handle.
class HandleDrag {
public:
    /// A grip that resizes needs a handle with a volume.
    HandleDrag(Handle start, Grip grip, const View& view);

    const Handle& start() const { return m_start; }
    const Grip& grip() const { return m_grip; }
    const View& view() const { return m_view; }
    /// From the handle to where a turn was taken hold of; it has length 1.
    const glm::vec3& spoke() const { return m_spoke; }

    /// The first call takes hold. Pixels beyond the horizon of the grip's line or plane are ignored.
    void moveTo(const glm::vec2& pixel, DragOptions options = {});
    /// Snapping rounds the position, the size or the angle turned.
    Dragged result(DragOptions options = {}) const;
    /// For a typed `Dragged::value`. A move without an axis takes the first that it is free in.
    Dragged resultFor(float value) const;

private:
    /// A point for a move, else one number in x. Only differences between these mean anything.
    std::optional<glm::vec3> measure(const glm::vec2& pixel) const;
    std::optional<float> measureAlongLine(const glm::vec2& pixel) const;
    std::optional<float> measureAngle(const glm::vec2& pixel) const;
    std::optional<glm::vec3> pointOnPlane(const glm::vec2& pixel) const;
    float startSize() const;

    Handle m_start;
    Grip m_grip;
    View m_view;
    glm::vec3 m_anchor;
    glm::vec3 m_direction;
    glm::vec3 m_spoke{0};
    std::optional<glm::vec3> m_lastMeasure;
    glm::vec3 m_travel{0};
};

/// The smallest of … 0.01, 0.05, 0.1, 0.5, 1 … that is eight pixels long.
double snapStep(float pixelSize);

const Handle* handleAt(const Scene& scene, const Place& place);

/// A copy in which the handle of the same place is `handle`. Its markers and lines follow it, and its parts
/// follow its position.
Scene withHandle(Scene scene, const Handle& handle);

/// A copy with only the parts that a handle can be dropped on: no scenery, and nothing that follows a handle.
Scene dropSurfacesOf(Scene scene);

} // namespace mw::gizmo
