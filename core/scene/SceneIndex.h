#pragma once

#include "scene/BoxTree.h"
#include "scene/Scene.h"

#include <unordered_map>

namespace mw {

/// Where a ray meets a part.
struct Hit {
    glm::vec3 position;
    glm::vec3 normal; ///< Of the triangle, on the side that the ray came from.
    int part = 0;     ///< Index into `Scene::parts`.
};

/// A scene, with what it takes to say quickly where its parts are. What it has learnt about a mesh is kept
/// for the next scene that shares it. Queries fill that cache, so they belong on one thread.
class SceneIndex {
public:
    SceneIndex() : SceneIndex(nullptr) {}
    explicit SceneIndex(std::shared_ptr<const Scene> scene);

    /// Null stands for an empty scene.
    void setScene(std::shared_ptr<const Scene> scene);
    const std::shared_ptr<const Scene>& scene() const { return m_scene; }

    /// Around the part, though not tightly once it is turned. Empty for a part with nothing to draw.
    const Box& boundsOf(int part) const { return m_partBounds[part]; }
    /// Around every part.
    const Box& bounds() const { return m_bounds; }
    /// The height of the grid and the shadow.
    float ground() const;

    /// The nearest triangle. Like the eye, a ray passes through the back of a single-sided material.
    std::optional<Hit> cast(const Ray& ray) const;
    /// Whether an opaque part lies on the ray before `end`.
    bool isBlocked(const Ray& ray, float end) const;

private:
    struct MeshEntry {
        Box bounds;
        mutable std::optional<BoxTree> triangles;
    };

    std::optional<Hit> nearestHit(const Ray& ray, float end, bool opaqueOnly) const;
    std::optional<glm::vec3> castAt(const Part& part, const Ray& ray, float& end) const;

    std::shared_ptr<const Scene> m_scene;
    std::unordered_map<const Mesh*, MeshEntry> m_meshes;
    std::vector<Box> m_partBounds;
    Box m_bounds;
    BoxTree m_parts;
};

/// The part's material, or a default one if its index is out of range.
const Material& materialOf(const Scene& scene, const Part& part);

} // namespace mw
