#include "viewport/Navigation.h"

#include "viewport/AxisWidget.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace mw {
namespace {

constexpr float degreesPerPoint = 0.4F;
constexpr float degreesPerKey = 15;
constexpr float zoomPerNotch = 0.85F;
constexpr float zoomPerPoint = 0.993F;
constexpr double pointsPerKey = 40;
constexpr double clickSlack = 4;

/// With Num Lock off, the number pad sends the keys printed under its digits.
int asNumberPadKey(int key)
{
    constexpr std::array<std::pair<int, int>, 10> digits{{{Qt::Key_End, Qt::Key_1},
                                                          {Qt::Key_Down, Qt::Key_2},
                                                          {Qt::Key_PageDown, Qt::Key_3},
                                                          {Qt::Key_Left, Qt::Key_4},
                                                          {Qt::Key_Clear, Qt::Key_5},
                                                          {Qt::Key_Right, Qt::Key_6},
                                                          {Qt::Key_Home, Qt::Key_7},
                                                          {Qt::Key_Up, Qt::Key_8},
                                                          {Qt::Key_Delete, Qt::Key_Period},
                                                          {Qt::Key_Comma, Qt::Key_Period}}};
    const auto found = std::ranges::find(digits, key, &std::pair<int, int>::first);
    return found == digits.end() ? key : found->second;
}

/// Some platforms give a wheel's notches a pixel delta as well.
bool isFromTrackpad(const QWheelEvent& event)
{
    return !event.pixelDelta().isNull() &&
           (event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad ||
            event.angleDelta().manhattanLength() % 120 != 0 || event.angleDelta().isNull());
}

} // namespace

bool Navigation::handle(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(static_cast<const QMouseEvent&>(event));
    case QEvent::MouseMove:
        return move(static_cast<const QMouseEvent&>(event));
    case QEvent::MouseButtonRelease:
        return release(static_cast<const QMouseEvent&>(event));
    case QEvent::Wheel:
        return scroll(static_cast<const QWheelEvent&>(event));
    case QEvent::NativeGesture:
        return pinch(static_cast<const QNativeGestureEvent&>(event));
    case QEvent::KeyPress:
        return pressKey(static_cast<const QKeyEvent&>(event));
    case QEvent::Leave:
        setHover(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool Navigation::press(const QMouseEvent& event)
{
    const Qt::MouseButton button = event.button();
    if (button != Qt::LeftButton && button != Qt::MiddleButton && button != Qt::RightButton)
        return false;
    Gesture gesture = Gesture::Orbit;
    if (button == Qt::RightButton || event.modifiers().testFlag(Qt::ShiftModifier))
        gesture = Gesture::Pan;
    else if (button == Qt::MiddleButton && event.modifiers().testFlag(Qt::ControlModifier))
        gesture = Gesture::Zoom;
    m_drag = Drag{button, gesture, event.position()};
    return true;
}

bool Navigation::move(const QMouseEvent& event)
{
    // A dialog that opens during a drag takes the release.
    if (m_drag && !event.buttons().testFlag(m_drag->button))
        m_drag.reset();
    if (!m_drag) {
        const bool isOver = axisWidget::area(m_state).contains(event.position());
        setHover(isOver ? std::optional(event.position()) : std::nullopt);
        return false;
    }

    const QPointF by = event.position() - m_drag->last;
    if (!m_drag->hasMoved && by.manhattanLength() <= clickSlack)
        return true;
    m_drag->hasMoved = true;
    m_drag->last = event.position();
    if (m_drag->gesture == Gesture::Orbit)
        orbit(float(-by.x()) * degreesPerPoint, float(by.y()) * degreesPerPoint);
    else if (m_drag->gesture == Gesture::Pan)
        pan(by);
    else
        zoomAt(QRectF({}, m_state.area()).center(), std::pow(zoomPerPoint, float(-by.y())));
    return true;
}

bool Navigation::release(const QMouseEvent& event)
{
    if (!m_drag || m_drag->button != event.button())
        return false;
    const bool isClick = !m_drag->hasMoved && event.button() == Qt::LeftButton;
    m_drag.reset();
    if (!isClick)
        return true;

    if (const std::optional<glm::vec3> end = axisWidget::endAt(m_state, event.position())) {
        // The end that points at the viewer hides its opposite, so a second click goes there.
        const bool isFacing = glm::dot(m_state.camera.axes()[2], *end) > 0.9999F;
        lookFrom(isFacing ? -*end : *end);
    } else {
        Q_EMIT clicked(event.position(), event.modifiers());
    }
    return true;
}

bool Navigation::scroll(const QWheelEvent& event)
{
    const QPointF by = event.pixelDelta();
    if (!isFromTrackpad(event)) {
        if (event.angleDelta().y() != 0)
            zoomAt(event.position(), std::pow(zoomPerNotch, float(event.angleDelta().y()) / 120));
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(event.position(), std::pow(zoomPerPoint, float(by.y())));
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        pan(by);
    } else {
        orbit(float(-by.x()) * degreesPerPoint, float(by.y()) * degreesPerPoint);
    }
    return true;
}

bool Navigation::pinch(const QNativeGestureEvent& event)
{
    if (event.gestureType() != Qt::ZoomNativeGesture)
        return false;
    zoomAt(event.position(), 1 / std::max(float(1 + event.value()), 0.1F));
    return true;
}

bool Navigation::pressKey(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::KeypadModifier;
    const bool mayBeNumberPad = held == Qt::NoModifier || held == Qt::ControlModifier;
    if (event.modifiers().testFlag(Qt::KeypadModifier) && mayBeNumberPad &&
        pressNumberPad(asNumberPadKey(event.key()), held == Qt::ControlModifier))
        return true;
    if (held != Qt::NoModifier && held != Qt::ShiftModifier)
        return false;

    const bool pans = held == Qt::ShiftModifier;
    switch (event.key()) {
    case Qt::Key_Home:
        Q_EMIT frameAllWanted();
        return true;
    case Qt::Key_F:
        Q_EMIT frameSelectionWanted();
        return true;
    case Qt::Key_Left:
        return pressNumberPad(Qt::Key_4, pans);
    case Qt::Key_Right:
        return pressNumberPad(Qt::Key_6, pans);
    case Qt::Key_Up:
        return pressNumberPad(Qt::Key_8, pans);
    case Qt::Key_Down:
        return pressNumberPad(Qt::Key_2, pans);
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        return pressNumberPad(event.key(), false);
    default:
        return false;
    }
}

bool Navigation::pressNumberPad(int key, bool withControl)
{
    const float side = withControl ? -1 : 1;
    const auto step = [&](float right, float up) {
        if (withControl)
            pan(QPointF(-right, up) * pointsPerKey);
        else
            orbit(right * degreesPerKey, up * degreesPerKey);
    };
    switch (key) {
    case Qt::Key_1:
        lookFrom({0, 0, side});
        break;
    case Qt::Key_3:
        lookFrom({side, 0, 0});
        break;
    case Qt::Key_7:
        lookFrom({0, side, 0});
        break;
    case Qt::Key_4:
    case Qt::Key_6:
        step(key == Qt::Key_6 ? 1 : -1, 0);
        break;
    case Qt::Key_2:
    case Qt::Key_8:
        step(0, key == Qt::Key_8 ? 1 : -1);
        break;
    case Qt::Key_5: {
        Camera camera = m_state.camera;
        camera.orthographic = !camera.orthographic;
        Q_EMIT moved(camera);
        break;
    }
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        zoomAt(QRectF({}, m_state.area()).center(), key == Qt::Key_Plus ? zoomPerNotch : 1 / zoomPerNotch);
        break;
    case Qt::Key_Period:
        Q_EMIT frameSelectionWanted();
        break;
    default:
        return false;
    }
    return true;
}

void Navigation::orbit(float yawBy, float pitchBy)
{
    Camera camera = m_state.camera;
    // As in Blender, leaving a front, side or top view brings perspective back.
    if (camera.looksAlongAnAxis())
        camera.orthographic = false;
    camera.orbit(yawBy, pitchBy);
    Q_EMIT moved(camera);
}

void Navigation::pan(const QPointF& by)
{
    Camera camera = m_state.camera;
    camera.pan(toVec2(by), m_state.size);
    Q_EMIT moved(camera);
}

void Navigation::zoomAt(const QPointF& point, float factor)
{
    // Closing in on the surface under the pointer, rather than on the target's depth, never passes through
    // it.
    Camera camera = m_state.camera;
    const Ray ray = camera.ray(toVec2(point), m_state.size);
    const std::optional<Hit> hit = m_state.index.cast(ray);
    const float toTargetDepth = camera.distance / -glm::dot(ray.direction, camera.axes()[2]);
    camera.zoom(factor, hit ? hit->position : ray.at(toTargetDepth));
    Q_EMIT moved(camera);
}

void Navigation::lookFrom(const glm::vec3& direction)
{
    Camera camera = m_state.camera;
    camera.yaw = direction.y != 0 ? 0 : direction.z < 0 ? 180 : direction.x * 90;
    camera.pitch = direction.y * 90;
    camera.orthographic = true;
    Q_EMIT turned(camera);
}

void Navigation::setHover(const std::optional<QPointF>& point)
{
    if (std::exchange(m_hover, point) != point)
        Q_EMIT hoverChanged();
}

} // namespace mw
