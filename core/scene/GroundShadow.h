#pragma once

#include "scene/SceneIndex.h"

namespace mw {

/// The soft shadow that the parts cast straight down: dark and crisp where they touch the ground, faint and
/// wide where they are high above it.
struct GroundShadow {
    static constexpr int side = 128;

    glm::vec2 corner; ///< The lowest x and z that it covers.
    glm::vec2 size;
    std::vector<float> darkness; ///< From 0 to 1, in `side` rows of rising z. The border is 0.

    /// Nothing when no triangle is above the ground.
    static std::optional<GroundShadow> of(const SceneIndex& index);
};

/// Glass and other mostly clear things cast none.
bool castsShadow(const Material& material);

} // namespace mw
