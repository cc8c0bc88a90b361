#pragma once

#include "viewport/ViewState.h"

#include <QRectF>

class QPainter;

namespace mw {

/// Paints everything flat that lies over the 3D picture: markers, labels, the caption, the notice and the
/// axis widget. Labels keep clear of `obstacles`.
void paintAnnotations(QPainter& painter, const ViewState& state, std::span<const QRectF> obstacles = {},
                      const std::optional<QPointF>& pointer = std::nullopt);

/// Paints a sentence in the middle of the view, in place of a model.
void paintMessage(QPainter& painter, const ViewState& state, const QString& message);

} // namespace mw
