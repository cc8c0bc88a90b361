#include "viewport/GizmoGesture.h"

#include <QKeyEvent>

namespace mw {

GizmoGesture::GizmoGesture(std::shared_ptr<const Scene> scene, const Handle& handle, const gizmo::View& view)
    : m_base(std::move(scene)), m_start(handle), m_view(view)
{
}

void GizmoGesture::take(Grip grip)
{
    m_drag.emplace(m_start, grip, m_view);
    if (m_firstPixel) {
        m_drag->moveTo(*m_firstPixel);
        m_drag->moveTo(m_lastPixel, m_options);
    }
}

bool GizmoGesture::rebase(std::shared_ptr<const Scene> scene)
{
    m_base = std::move(scene);
    m_surfaces.reset();
    const auto shapeOf = [](const Handle& handle) {
        return handle.volume ? std::optional(handle.volume->shape) : std::nullopt;
    };
    const Handle* handle = gizmo::handleAt(*m_base, m_start.place);
    return handle != nullptr && shapeOf(*handle) == shapeOf(m_start);
}

void GizmoGesture::moveTo(const glm::vec2& pixel, const gizmo::View& view)
{
    constexpr float tremor = 2;
    m_firstPixel = m_firstPixel.value_or(pixel);
    m_lastPixel = pixel;
    m_hasMoved = m_hasMoved || glm::distance(pixel, *m_firstPixel) > tremor;
    if (m_drag) {
        m_drag->moveTo(pixel, m_options);
        return;
    }
    if (!m_surfaces)
        m_surfaces.emplace(std::make_shared<Scene>(gizmo::dropSurfacesOf(*m_base)));
    const std::optional<Hit> hit = m_surfaces->cast(view.camera.ray(pixel, view.size));
    m_dropPoint = hit ? std::optional(hit->position) : std::nullopt;
}

void GizmoGesture::type(const QKeyEvent& event)
{
    constexpr qsizetype longestNumber = 9;
    const int key = event.key();
    if (!m_drag)
        return;
    if (key >= Qt::Key_X && key <= Qt::Key_Z)
        constrain(key - Qt::Key_X, event.modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Backspace)
        m_typed.chop(1);
    else if (key == Qt::Key_Minus)
        m_typed = m_typed.startsWith('-') ? m_typed.mid(1) : '-' + m_typed;
    else if ((key == Qt::Key_Period || key == Qt::Key_Comma) && !m_typed.contains('.'))
        m_typed += '.';
    else if (key >= Qt::Key_0 && key <= Qt::Key_9 && m_typed.size() < longestNumber)
        m_typed += QChar(key);
}

void GizmoGesture::constrain(int axis, bool excludes)
{
    const Grip now = m_drag->grip();
    const auto toggle = [&](Grip::Kind bound, Grip::Kind free) {
        take(now == Grip{bound, axis} ? Grip{free} : Grip{bound, axis});
    };
    if (now.moves())
        toggle(excludes ? Grip::Kind::Plane : Grip::Kind::Arrow, Grip::Kind::Centre);
    else if (now.turns())
        toggle(Grip::Kind::Ring, Grip::Kind::Roll);
    else if (now.scales())
        toggle(Grip::Kind::Stretch, Grip::Kind::Scale);
}

std::optional<float> GizmoGesture::typedValue() const
{
    bool isNumber = false;
    const float value = m_typed.toFloat(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

gizmo::Dragged GizmoGesture::result() const
{
    if (!m_drag) {
        Handle dropped = m_start;
        dropped.frame.position = m_dropPoint.value_or(m_start.frame.position);
        return {dropped};
    }
    if (const std::optional<float> value = typedValue())
        return m_drag->resultFor(*value);
    return m_hasMoved ? m_drag->result(m_options)
                      : gizmo::HandleDrag(m_start, m_drag->grip(), m_view).result();
}

Assignments GizmoGesture::assignments() const
{
    const Handle dragged = result().handle;
    if (m_start.assignmentsTo(dragged).empty())
        return {};
    return gizmo::handleAt(*m_base, m_start.place)->assignmentsTo(dragged);
}

QString GizmoGesture::nameOfValue() const
{
    const Grip& grip = m_drag->grip();
    const std::array axes{tr("X"), tr("Y"), tr("Z")};
    switch (grip.kind) {
    case Grip::Kind::Arrow:
        return tr("Along %1").arg(axes[grip.axis]);
    case Grip::Kind::Ring:
        return tr("About %1").arg(axes[grip.axis]);
    case Grip::Kind::Roll:
        return tr("Turn");
    case Grip::Kind::Face:
        return std::array{tr("Width"), tr("Height"), tr("Length")}[grip.axis];
    case Grip::Kind::Radius:
        return tr("Radius");
    case Grip::Kind::Scale:
        return tr("Scale");
    case Grip::Kind::Stretch:
        return tr("Scale along %1").arg(axes[grip.axis]);
    case Grip::Kind::Plane:
    case Grip::Kind::Centre:
        break;
    }
    const glm::vec3 unitMove = m_drag->resultFor(1).handle.frame.position - m_start.frame.position;
    return tr("Along %1").arg(axes[unitMove.x > unitMove.y ? 0 : 1]);
}

QString GizmoGesture::readout() const
{
    const auto spelt = [](float number, int decimals = 3) { return formatNumber(rounded(number, decimals)); };
    const gizmo::Dragged dragged = result();
    const glm::vec3& at = dragged.handle.frame.position;
    const QString position = tr("%1, %2, %3").arg(spelt(at.x), spelt(at.y), spelt(at.z));
    if (!m_drag)
        return m_dropPoint ? position : tr("Point at the model");

    const Grip& grip = m_drag->grip();
    if (grip.moves() && grip.kind != Grip::Kind::Arrow && m_typed.isEmpty())
        return position;
    const QString value = m_typed.isEmpty() ? spelt(dragged.value, grip.turns() ? 1 : 3) : m_typed + '|';
    if (grip.turns())
        return tr("%1: %2°").arg(nameOfValue(), value);
    if (grip.scales())
        return tr("%1: × %2").arg(nameOfValue(), value);
    const QString length = tr("%1: %2 %3").arg(nameOfValue(), value, m_base->unit);
    return grip.moves() ? length + '\n' + position : length;
}

QString GizmoGesture::hint() const
{
    if (!m_drag)
        return tr("Click the model to drop it there · Esc cancels");
    const Grip& grip = m_drag->grip();
    const QString keys =
        tr("Type a number, then Enter · Ctrl toggles snapping · Shift is finer · Esc cancels");
    return grip.moves() || grip.turns() || grip.scales() ? tr("X, Y or Z picks an axis · %1").arg(keys)
                                                         : keys;
}

} // namespace mw
