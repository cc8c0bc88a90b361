#include "viewport/GizmoPainting.h"

#include <QPainter>

namespace mw {
namespace {

QPolygonF polygonOf(const std::vector<glm::vec2>& pixels)
{
    QPolygonF polygon;
    for (const glm::vec2& pixel : pixels)
        polygon += toPoint(pixel);
    return polygon;
}

QPen roundPen(const QColor& color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

GizmoPainting::GizmoPainting(QPainter& painter, const gizmo::View& view, bool dark)
    : m_painter(painter), m_view(view), m_colors(StageColors::of(dark))
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
}

GizmoPainting::~GizmoPainting()
{
    m_painter.restore();
}

QColor GizmoPainting::colorOf(const Grip& grip) const
{
    const bool hasNoAxis =
        grip.kind == Grip::Kind::Centre || grip.kind == Grip::Kind::Roll || grip.kind == Grip::Kind::Scale;
    return hasNoAxis ? m_colors.ink : m_colors.axes[grip.axis];
}

void GizmoPainting::stroke(const QPolygonF& line, const QColor& color, double width) const
{
    m_painter.setPen(
        roundPen(withOpacity(m_colors.plate, 0.9F * color.alphaF() * color.alphaF()), width + 2.4));
    m_painter.drawPolyline(line);
    m_painter.setPen(roundPen(color, width));
    m_painter.drawPolyline(line);
}

void GizmoPainting::paintGrip(const gizmo::GripShape& shape, bool isLit) const
{
    const QColor color = isLit ? colorOf(shape.grip).lighter(120) : colorOf(shape.grip);
    const QPen rim = roundPen(isLit ? m_colors.ink : m_colors.plate, 1.5);
    const QPointF at = toPoint(shape.position);
    const QPolygonF outline = polygonOf(shape.outline);
    switch (shape.grip.kind) {
    case Grip::Kind::Arrow: {
        const QPointF along = toPoint(glm::normalize(shape.outline.back() - shape.outline.front()));
        const QPointF across = QPointF(-along.y(), along.x()) * (isLit ? 7.5 : 6.5);
        const QPointF neck = outline.back() - along * 11;
        stroke(QPolygonF({outline.front(), neck}), color, isLit ? 4.2 : 3);
        m_painter.setPen(rim);
        m_painter.setBrush(color);
        m_painter.drawPolygon(QPolygonF({outline.back() + along * 5, neck + across, neck - across}));
        break;
    }
    case Grip::Kind::Plane:
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withOpacity(color, isLit ? 0.95F : 0.6F));
        m_painter.drawPolygon(outline);
        stroke(QPolygonF(outline) << outline.front(), isLit ? m_colors.ink : color, 1.3);
        break;
    case Grip::Kind::Centre:
        m_painter.setPen(roundPen(withOpacity(m_colors.plate, 0.6F), 4));
        m_painter.setBrush(withOpacity(color, isLit ? 0.45F : 0.1F));
        m_painter.drawEllipse(at, 9, 9);
        m_painter.setPen(roundPen(color, isLit ? 2.6 : 1.8));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(at, 9, 9);
        break;
    case Grip::Kind::Ring:
        stroke(outline, color, isLit ? 4.5 : 3);
        break;
    default: {
        // One on the far side is hollow, like a hidden marker.
        const bool isHollow = shape.facesAway && !isLit;
        const double half = isLit ? 7.5 : isHollow ? 4.5 : 6;
        const double corner = shape.grip.kind == Grip::Kind::Face ? 2 : half;
        m_painter.setPen(isHollow ? roundPen(color, 1.6) : rim);
        m_painter.setBrush(isHollow ? withOpacity(m_colors.plate, 0.7F) : color);
        m_painter.drawRoundedRect(QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half), corner, corner);
    }
    }
}

void GizmoPainting::paintOrientation(const Frame& frame) const
{
    const std::optional<glm::vec2> centre = m_view.project(frame.position);
    if (!centre)
        return;
    m_painter.setPen(roundPen(withOpacity(m_colors.ink, 0.25F), 1));
    m_painter.setBrush(withOpacity(m_colors.plate, 0.22F));
    m_painter.drawEllipse(toPoint(*centre), gizmo::ringRadius, gizmo::ringRadius);
    const float length = 0.42F * gizmo::ringRadius * m_view.pixelSizeAt(frame.position);
    for (int axis = 0; axis < 3; ++axis) {
        if (const auto tip = m_view.project(frame.position + frame.rotation * gizmo::unitAxis(axis) * length))
            stroke(polygonOf({*centre, *tip}), m_colors.axes[axis], 1.5);
    }
}

void GizmoPainting::paintGesture(const GizmoGesture& gesture, const std::optional<QPointF>& pointer) const
{
    const gizmo::Dragged dragged = gesture.result();
    const Handle& handle = dragged.handle;
    const Grip grip = gesture.drag() ? gesture.drag()->grip() : Grip{};
    if (gesture.drag())
        paintGuides(*gesture.drag(), dragged);

    const std::optional<glm::vec2> centre = m_view.project(handle.frame.position);
    if (centre && pointer && (grip.scales() || grip.kind == Grip::Kind::Roll)) {
        m_painter.setPen(QPen(withOpacity(m_colors.ink, 0.7F), 1.2, Qt::DashLine));
        m_painter.drawLine(toPoint(*centre), *pointer);
    }
    for (const gizmo::GripShape& shape :
         grip.moves() ? gizmo::moveGrips(handle, m_view) : gizmo::resizeGrips(handle, m_view)) {
        if (shape.grip == grip)
            paintGrip(shape, true);
    }
    paintReadout(gesture.readout(), pointer.value_or(toPoint(centre.value_or(m_view.size / 2.0F))));
}

void GizmoPainting::paintGuides(const gizmo::HandleDrag& drag, const gizmo::Dragged& dragged) const
{
    const Grip& grip = drag.grip();
    const glm::vec3 anchor = gizmo::anchorOf(grip, dragged.handle);
    if (grip.kind == Grip::Kind::Plane) {
        for (const int axis : {(grip.axis + 1) % 3, (grip.axis + 2) % 3})
            paintAxisLine(anchor, gizmo::unitAxis(axis), m_colors.axes[axis]);
    } else if (colorOf(grip) != m_colors.ink) {
        paintAxisLine(anchor, gizmo::directionOf(grip, dragged.handle, m_view), colorOf(grip));
    }

    if (grip.turns()) {
        paintOrientation(dragged.handle.frame);
        paintSweep(drag, dragged.value);
    } else if (const auto origin = m_view.project(gizmo::anchorOf(grip, drag.start()))) {
        m_painter.setPen(roundPen(m_colors.plate, 1.2));
        m_painter.setBrush(m_colors.ink);
        m_painter.drawEllipse(toPoint(*origin), 3, 3);
    }
}

void GizmoPainting::paintAxisLine(const glm::vec3& through, const glm::vec3& direction,
                                  const QColor& color) const
{
    const auto from = m_view.project(through);
    const auto to = m_view.project(through + direction * m_view.pixelSizeAt(through) * 20.0F);
    if (!from || !to || glm::distance(*from, *to) < 1)
        return;
    const glm::vec2 reach = glm::normalize(*to - *from) * (m_view.size.x + m_view.size.y);
    stroke(polygonOf({*from - reach, *from + reach}), withOpacity(color, 0.75F), 1.2);
}

void GizmoPainting::paintSweep(const gizmo::HandleDrag& drag, float degrees) const
{
    const glm::vec3& centre = drag.start().frame.position;
    const std::optional<glm::vec2> middle = m_view.project(centre);
    if (!middle)
        return;
    const glm::vec3 axis = gizmo::directionOf(drag.grip(), drag.start(), drag.view());
    const glm::vec3 spoke = drag.spoke() * gizmo::ringRadius * m_view.pixelSizeAt(centre);
    const auto arcOf = [&](float sweep) {
        constexpr int steps = 72;
        QPolygonF arc;
        for (int step = 0; step <= steps; ++step) {
            const glm::quat turn = glm::angleAxis(glm::radians(sweep * float(step) / steps), axis);
            arc += toPoint(m_view.project(centre + turn * spoke).value_or(*middle));
        }
        return arc;
    };
    const QColor color = colorOf(drag.grip());
    const QPolygonF arc = arcOf(std::fmod(degrees, 360.0F));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withOpacity(color, 0.38F));
    m_painter.drawPolygon(QPolygonF(arc) << toPoint(*middle));
    stroke(arcOf(360), color, 2.5);
    stroke(QPolygonF({arc.front(), toPoint(*middle), arc.back()}), m_colors.ink, 1.2);
}

void GizmoPainting::paintReadout(const QString& text, const QPointF& beside) const
{
    QFont font = m_painter.font();
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    m_painter.setFont(font);
    const QMarginsF padding(9, 5, 9, 5);
    QRectF plate = m_painter.boundingRect(QRectF(), Qt::AlignLeft, text) + padding;
    constexpr double margin = 4;
    const QPointF corner = beside + QPointF(18, 20);
    plate.moveTo(std::round(std::max(margin, std::min(corner.x(), m_view.size.x - plate.width() - margin))),
                 std::round(std::max(margin, std::min(corner.y(), m_view.size.y - plate.height() - margin))));
    m_painter.setPen(QPen(withOpacity(m_colors.ink, 0.3F), 1));
    m_painter.setBrush(withOpacity(m_colors.plate, 1));
    m_painter.drawRoundedRect(plate.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    m_painter.setPen(m_colors.ink);
    m_painter.drawText(plate - padding, Qt::AlignLeft | Qt::TextDontClip, text);
}

} // namespace mw
