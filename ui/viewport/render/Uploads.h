#pragma once

#include "mesh/Mesh.h"
#include "scene/Material.h"
#include "viewport/render/GlLimits.h"
#include "viewport/render/Nodes.h"

#include <Qt3DRender/QAbstractTexture>

#include <map>

namespace mw {

enum class Detail { Full, Coarse };

/// A mesh in the graphics card's memory.
class MeshBuffers {
public:
    MeshBuffers(std::shared_ptr<const Mesh> mesh, Qt3DCore::QNode* root);

    /// Takes three rows of a transform for each instance. It must not outlive this.
    Drawable makeDrawable(Qt3DRender::QMaterial* material, float order) const;
    /// The same for the edges of the triangles.
    Drawable makeEdgeDrawable(Qt3DRender::QMaterial* material, float order);
    /// For one from `makeDrawable`. Only a large mesh has a coarse form, which is made on first use.
    void setDetail(Drawable& drawable, Detail detail);

private:
    void addInputs(Drawable& drawable, Qt3DCore::QBuffer* indices) const;

    std::shared_ptr<const Mesh> m_mesh;
    std::vector<std::pair<Drawable::Input, int>> m_offsets;
    std::unique_ptr<Qt3DCore::QBuffer> m_vertices;
    std::unique_ptr<Qt3DCore::QBuffer> m_indices;
    std::unique_ptr<Qt3DCore::QBuffer> m_edges;
    std::optional<int> m_coarseCount; ///< Of the indices that follow the mesh's own.
};

using Texture = std::shared_ptr<Qt3DRender::QAbstractTexture>;

enum class Mipmaps { All, None };

/// Uploads each mesh and image once, however many use it, and frees it when the last of them lets go.
class Uploads {
public:
    Uploads(Qt3DCore::QNode* root, const GlLimits& limits) : m_root(root), m_limits(limits) {}

    std::shared_ptr<MeshBuffers> buffersOf(const std::shared_ptr<const Mesh>& mesh);
    Texture textureOf(const TextureMap& map, Mipmaps mipmaps = Mipmaps::All);

    /// Drops the entries of what has been freed.
    void tidy();

private:
    Qt3DCore::QNode* m_root;
    GlLimits m_limits;
    // A live upload holds its source, so the address cannot have gone to another.
    std::map<const Mesh*, std::weak_ptr<MeshBuffers>> m_meshes;
    std::map<std::tuple<const Image*, Wrap, Wrap, bool>, Texture::weak_type> m_textures;
};

} // namespace mw
