#pragma once

#include "scene/SceneIndex.h"

#include <functional>

namespace mw {

/// Says whether the overlay with this id is switched on.
using OverlayFilter = std::function<bool(const QString&)>;

/// How many pixels from a marker's centre, or from a line, a click still counts.
constexpr float markerReach = 9;
constexpr float lineReach = 5;

/// What a click selects: a marker before a line, and a line before a part. Markers and lines with no place
/// are passed over. Empty for the background and for scenery.
Place pick(const SceneIndex& index, const Camera& camera, const glm::vec2& pixel, const glm::vec2& size,
           const OverlayFilter& isShown);

/// Whether a part stands between the camera and a point. A point on a surface is not hidden by it.
bool isHidden(const SceneIndex& index, const Camera& camera, const glm::vec3& point, const glm::vec2& size);

} // namespace mw
