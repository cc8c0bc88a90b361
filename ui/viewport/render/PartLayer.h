#pragma once

#include "viewport/ViewState.h"
#include "viewport/render/Surface.h"

namespace mw {

/// Draws a scene's parts, still and moving. Those with the same mesh and material are instances in one draw
/// call, and a new scene reuses every call that it has in common with the last.
class PartLayer {
public:
    /// `flush` has Qt3D take in the changes made so far, without drawing.
    PartLayer(Qt3DCore::QNode* root, Effects& effects, Uploads& uploads, std::function<void()> flush);

    /// Positions are uploaded relative to `origin`.
    void update(const ViewState& state, const glm::vec3& origin);
    /// Puts blended parts in order from far to near.
    void sortFor(const Camera& camera);
    void setDetail(Detail detail);

    bool hasSelection() const { return m_hasSelection; }

private:
    enum class Role { Opaque, Blended, Edges, Silhouette };

    struct BatchKey {
        const Mesh* mesh;
        const Surface* surface;
        Role role;
        int copy; ///< Blended parts are sorted one by one, so each has a batch to itself.

        auto operator<=>(const BatchKey&) const = default;
    };

    struct Batch {
        std::shared_ptr<MeshBuffers> buffers;
        std::shared_ptr<Surface> surface;
        std::optional<Drawable> drawable;
        std::vector<glm::vec4> rows; ///< Three for each instance. Empty once the batch is out of use.
        glm::vec3 center;
    };

    void addParts(const SceneIndex& index, const ViewState& state, const glm::vec3& origin,
                  std::map<BatchKey, int>& copies);
    std::shared_ptr<Surface> surfaceFor(int materialIndex, const std::vector<Pass>& passes,
                                        const Material& material);
    Batch& addInstance(const BatchKey& key, const std::shared_ptr<Surface>& surface, const Part& part,
                       const glm::vec3& origin);
    void upload(Role role, Batch& batch);
    void dropUnused();

    Qt3DCore::QNode* m_root;
    Effects& m_effects;
    Uploads& m_uploads;
    std::function<void()> m_flush;
    std::map<std::pair<int, std::vector<Pass>>, std::weak_ptr<Surface>> m_surfaces;
    std::map<BatchKey, Batch> m_batches;
    std::vector<Batch*> m_blended;
    bool m_hasSelection = false;
};

} // namespace mw
