#pragma once

#include "viewport/ViewState.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;
class QNativeGestureEvent;
class QWheelEvent;

namespace mw {

/// Turns mouse, trackpad and key events into camera moves and clicks. It changes nothing itself.
class Navigation : public QObject {
    Q_OBJECT

public:
    Navigation(const ViewState& state, QObject* parent) : QObject(parent), m_state(state) {}

    /// Returns whether the event meant anything.
    bool handle(const QEvent& event);

    /// Where the pointer is, while it is over the axis widget.
    const std::optional<QPointF>& hover() const { return m_hover; }

Q_SIGNALS:
    void moved(const mw::Camera& camera);
    /// The camera should look along an axis.
    void turned(const mw::Camera& camera);
    void clicked(QPointF point, Qt::KeyboardModifiers modifiers);
    void frameAllWanted();
    void frameSelectionWanted();
    void hoverChanged();

private:
    enum class Gesture { Orbit, Pan, Zoom };

    struct Drag {
        Qt::MouseButton button;
        Gesture gesture;
        QPointF last;
        bool hasMoved = false;
    };

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool scroll(const QWheelEvent& event);
    bool pinch(const QNativeGestureEvent& event);
    bool pressKey(const QKeyEvent& event);
    bool pressNumberPad(int key, bool withControl);

    void orbit(float yawBy, float pitchBy);
    void pan(const QPointF& by);
    void zoomAt(const QPointF& point, float factor);
    void lookFrom(const glm::vec3& direction);
    void setHover(const std::optional<QPointF>& point);

    const ViewState& m_state;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_hover;
};

} // namespace mw
