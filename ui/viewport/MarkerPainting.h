#pragma once

#include "viewport/LabelLayout.h"
#include "viewport/ViewState.h"

class QPainter;

namespace mw {

/// Paints markers, their names and the scene's labels. Where room is short, selected markers get it first,
/// then those in sight, then hidden ones, and labels last.
void paintMarkers(QPainter& painter, const ViewState& state, LabelLayout& layout);

} // namespace mw
