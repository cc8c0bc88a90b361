#pragma once

#include "scene/HandleDrag.h"
#include "scene/SceneIndex.h"

#include <QCoreApplication>

class QKeyEvent;

namespace mw {

/// One drag or drop, from its start until it is confirmed or cancelled.
class GizmoGesture {
    Q_DECLARE_TR_FUNCTIONS(GizmoGesture)

public:
    GizmoGesture(std::shared_ptr<const Scene> scene, const Handle& handle, const gizmo::View& view);

    /// Makes this a drag of `grip`; without this it is a drop. The pointer's travel so far counts again.
    void take(Grip grip);
    /// Carries on in another scene. False if that lacks the handle or has changed its shape.
    bool rebase(std::shared_ptr<const Scene> scene);

    void moveTo(const glm::vec2& pixel, const gizmo::View& view);
    void setOptions(gizmo::DragOptions options) { m_options = options; }
    /// Takes the characters of a number, Backspace, and X, Y or Z.
    void type(const QKeyEvent& event);

    /// The scene without this gesture.
    const std::shared_ptr<const Scene>& base() const { return m_base; }
    /// Unset for a drop.
    const std::optional<gizmo::HandleDrag>& drag() const { return m_drag; }
    gizmo::Dragged result() const;
    /// Empty where nothing has changed.
    Assignments assignments() const;

    /// The live value, for beside the pointer.
    QString readout() const;
    QString hint() const;

private:
    void constrain(int axis, bool excludes);
    std::optional<float> typedValue() const;
    QString nameOfValue() const;

    std::shared_ptr<const Scene> m_base;
    Handle m_start;
    gizmo::View m_view;
    std::optional<gizmo::HandleDrag> m_drag;
    gizmo::DragOptions m_options;
    std::optional<glm::vec2> m_firstPixel;
    glm::vec2 m_lastPixel{0};
    bool m_hasMoved = false; ///< By more than a click's tremor, so that a click neither moves nor snaps.
    QString m_typed;
    std::optional<SceneIndex> m_surfaces;
    std::optional<glm::vec3> m_dropPoint;
};

} // namespace mw
