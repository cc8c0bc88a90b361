#include "viewport/GizmoTool.h"

#include "viewport/Viewport.h"

namespace mw {

GizmoTool::GizmoTool(Viewport& viewport) : QObject(&viewport) {}
void GizmoTool::setMode(Mode mode)
{
    m_mode = mode;
}
void GizmoTool::setTarget(const Place&) {}
void GizmoTool::setSnapping(bool) {}
bool GizmoTool::isDragging() const
{
    return false;
}
void GizmoTool::beginDrop() {}
void GizmoTool::revert() {}
std::optional<QPointF> GizmoTool::gripPosition(Grip) const
{
    return {};
}
bool GizmoTool::handle(const QInputEvent&, const ViewState&)
{
    return false;
}
void GizmoTool::paint(QPainter&, const ViewState&) const {}

} // namespace mw
