#pragma once

#include "viewport/GizmoGesture.h"
#include "viewport/StageColors.h"

#include <QPolygonF>

class QPainter;

namespace mw {

inline QPointF toPoint(const glm::vec2& pixel)
{
    return {pixel.x, pixel.y};
}

/// Paints a gizmo's pieces. Each has a rim in the theme's plate colour, so that it shows against any model.
class GizmoPainting {
public:
    GizmoPainting(QPainter& painter, const gizmo::View& view, bool dark);
    ~GizmoPainting();
    Q_DISABLE_COPY_MOVE(GizmoPainting)

    void paintGrip(const gizmo::GripShape& shape, bool isLit) const;
    /// A frame's own axes, without which a point's rotation could not be seen.
    void paintOrientation(const Frame& frame) const;
    /// The grip in use, its guides and the live value.
    void paintGesture(const GizmoGesture& gesture, const std::optional<QPointF>& pointer) const;

private:
    QColor colorOf(const Grip& grip) const;
    void stroke(const QPolygonF& line, const QColor& color, double width) const;
    void paintGuides(const gizmo::HandleDrag& drag, const gizmo::Dragged& dragged) const;
    void paintAxisLine(const glm::vec3& through, const glm::vec3& direction, const QColor& color) const;
    void paintSweep(const gizmo::HandleDrag& drag, float degrees) const;
    void paintReadout(const QString& text, const QPointF& beside) const;

    QPainter& m_painter;
    gizmo::View m_view;
    const StageColors& m_colors;
};

} // namespace mw
