#pragma once

#include "viewport/ViewState.h"

class QPainter;

/// The three axes in the bottom-right corner. A click on an end looks from that side.
namespace mw::axisWidget {

/// Empty when the widget is not shown.
QRectF area(const ViewState& state);

/// The world direction of the end under a point.
std::optional<glm::vec3> endAt(const ViewState& state, const QPointF& point);

void paint(QPainter& painter, const ViewState& state, const std::optional<QPointF>& pointer);

} // namespace mw::axisWidget
