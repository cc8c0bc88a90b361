#pragma once

#include "viewport/ViewState.h"

#include <QRectF>

class QInputEvent;
class QPainter;

namespace mw {

/// Something that works in the viewport ahead of navigation and picking, such as a gizmo.
class ViewportTool {
public:
    virtual ~ViewportTool() = default;

    /// Gets mouse, wheel and key events, and moves with no button held. Returning true keeps the event from
    /// the viewport and has the tool painted again.
    virtual bool handle(const QInputEvent& event, const ViewState& state) = 0;

    /// Paints over everything else, in widget coordinates.
    virtual void paint(QPainter& painter, const ViewState& state) const = 0;
    /// What labels should keep clear of.
    virtual std::vector<QRectF> footprint() const { return {}; }
};

} // namespace mw
