#pragma once

#include "viewport/ViewState.h"
#include "viewport/render/Effects.h"
#include "viewport/render/Uploads.h"

namespace mw {

/// Draws the background, the grid and the ground shadow wherever no opaque part is.
class Backdrop {
public:
    Backdrop(Qt3DCore::QNode* root, Effects& effects, Uploads& uploads);

    /// Casts the shadow again if a part or the ground has moved.
    void updateShadow(const SceneIndex& index);
    void updateView(const ViewState& state);

private:
    struct Caster {
        std::shared_ptr<const Mesh> mesh;
        glm::mat4 transform;
        bool castsShadow;

        bool operator==(const Caster&) const = default;
    };

    Uploads& m_uploads;
    Texture m_shadow;
    Qt3DRender::QMaterial* m_material;
    Uniforms m_uniforms;
    Drawable m_drawable;

    std::vector<Caster> m_casters;
    float m_ground = 0;
    glm::vec2 m_shadowCorner{0};
    glm::vec2 m_shadowSize{1};
};

} // namespace mw
