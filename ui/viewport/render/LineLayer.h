#pragma once

#include "viewport/ViewState.h"
#include "viewport/render/Effects.h"

#include <optional>

namespace mw {

/// Draws all of a scene's lines in one call, and again faintly where a part hides them.
class LineLayer {
public:
    LineLayer(Qt3DCore::QNode* root, Effects& effects) : m_root(root), m_effects(effects) {}

    /// Positions are uploaded relative to `origin`.
    void update(const ViewState& state, const glm::vec3& origin);

    /// Around the lines that are shown.
    const Box& bounds() const { return m_bounds; }

private:
    Drawable makeDrawable();

    Qt3DCore::QNode* m_root;
    Effects& m_effects;
    std::optional<Drawable> m_drawable;
    Box m_bounds;
};

} // namespace mw
