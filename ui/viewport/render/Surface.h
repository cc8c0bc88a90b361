#pragma once

#include "viewport/ViewStyle.h"
#include "viewport/render/Effects.h"
#include "viewport/render/Uploads.h"

namespace mw {

/// The material that a shading mode draws in place of the scene's own.
Material materialFor(const ViewStyle& style, const Material& own);

/// How to draw a mesh with a material from `materialFor`.
std::vector<Pass> passesFor(Shading shading, const Material& material, const Mesh& mesh, bool mirrored);

/// A material's values and textures, bound to a set of passes.
class Surface {
public:
    Surface(Qt3DRender::QMaterial* node, const Material& material, Uploads& uploads, Qt3DCore::QNode* root);

    /// The material must have the same maps as before, though their images may differ.
    void update(const Material& material, Uploads& uploads);

    Qt3DRender::QMaterial* node() const { return m_node.get(); }

private:
    std::vector<Texture> m_textures;
    std::unique_ptr<Qt3DRender::QMaterial> m_node;
    Uniforms m_uniforms;
    std::optional<Material> m_material;
};

} // namespace mw
