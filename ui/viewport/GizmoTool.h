#pragma once

#include "scene/Grip.h"
#include "viewport/ViewportTool.h"

#include <QObject>

namespace mw {

class Viewport;

/// Moves, turns and resizes one of the scene's handles. It writes nothing: a drag changes a copy of the
/// scene, which stays on show after `edited` until the viewport gets its next scene.
class GizmoTool : public QObject, public ViewportTool {
    Q_OBJECT

public:
    enum class Mode { Select, Move, Rotate, Resize };

    /// Becomes the viewport's tool, and its child.
    explicit GizmoTool(Viewport& viewport);

    void setMode(Mode mode);
    Mode mode() const { return m_mode; }

    /// The gizmo shows on the handle with this place, in whichever scene the viewport has.
    void setTarget(const Place& place);
    /// Holding Ctrl does the opposite.
    void setSnapping(bool snapping);

    /// Also true during a drop.
    bool isDragging() const;
    /// The target follows the surface under the pointer until a click. Does nothing without a target.
    void beginDrop();
    /// Puts back the scene from before the last drag, unless another has been set since.
    void revert();

    /// In the viewport's coordinates; nothing for a grip that is not on show.
    std::optional<QPointF> gripPosition(Grip grip) const;

    bool handle(const QInputEvent& event, const ViewState& state) override;
    void paint(QPainter& painter, const ViewState& state) const override;

Q_SIGNALS:
    /// Once, when a drag or a drop ends with a change.
    void edited(const mw::Assignments& assignments);
    /// One line for the status bar; empty when there is nothing to say.
    void hintChanged(const QString& hint);

private:
    Mode m_mode = Mode::Move;
};

} // namespace mw
