#pragma once

#include "scene/Gizmo.h"
#include "viewport/ViewportTool.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace mw {

class GizmoGesture;
class Viewport;

/// Moves, turns and resizes one of the scene's handles. It writes nothing: a drag changes a copy of the
/// scene, which stays on show after `edited` until the viewport gets its next scene.
class GizmoTool : public QObject, public ViewportTool {
    Q_OBJECT

public:
    enum class Mode { Select, Move, Rotate, Resize };

    /// Becomes the viewport's tool, and its child.
    explicit GizmoTool(Viewport& viewport);
    ~GizmoTool() override;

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
    std::vector<QRectF> footprint() const override;

Q_SIGNALS:
    /// Once, when a drag or a drop ends with a change.
    void edited(const mw::Assignments& assignments);
    /// One line for the status bar; empty when there is nothing to say.
    void hintChanged(const QString& hint);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    gizmo::View view() const;
    /// Valid until the viewport's scene changes.
    const Handle* target() const;
    gizmo::GripShapes grips() const;

    bool handleMouse(const QMouseEvent& event);
    bool handleKey(const QKeyEvent& event);
    std::optional<Grip> gripStartedBy(const QKeyEvent& event) const;

    void begin(std::optional<Grip> grip, bool isHeld);
    void follow();
    void confirm();
    void cancel();
    void show(std::shared_ptr<const Scene> scene);
    void adoptScene();
    void refresh();
    QString hint() const;

    Viewport& m_viewport;
    Mode m_mode = Mode::Move;
    Place m_target;
    bool m_snapping = false;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<QPointF> m_pointer;
    std::optional<Grip> m_hovered;
    QString m_hint;

    std::unique_ptr<GizmoGesture> m_gesture;
    bool m_isHeld = false;    ///< The gesture ends when the button is let go, rather than with a click.
    bool m_isShowing = false; ///< The scene being set is this tool's own.
    std::shared_ptr<const Scene>
        m_unedited; ///< Set while an edit is on show that no new scene has confirmed.
};

} // namespace mw
