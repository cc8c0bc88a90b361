#include "viewport/render/PartLayer.h"

namespace mw {

PartLayer::PartLayer(Qt3DCore::QNode* root, Effects& effects, Uploads& uploads, std::function<void()> flush)
    : m_root(root), m_effects(effects), m_uploads(uploads), m_flush(std::move(flush))
{
}

void PartLayer::update(const ViewState& state, const glm::vec3& origin)
{
    for (auto& [key, batch] : m_batches)
        batch.rows.clear();
    m_blended.clear();
    m_hasSelection = false;

    std::map<BatchKey, int> copies;
    addParts(state.index, state, origin, copies);
    addParts(state.moving, state, origin, copies);

    dropUnused();
    for (auto& [key, batch] : m_batches)
        upload(key.role, batch);
}

void PartLayer::addParts(const SceneIndex& index, const ViewState& state, const glm::vec3& origin,
                         std::map<BatchKey, int>& copies)
{
    constexpr int noMaterial = -1;
    const std::vector<Pass> edgePasses{{.defines = {"BLEND", "INK"}, .depth = Depth::Test, .blended = true}};
    const std::vector<Pass> silhouettePasses{
        {.defines = {"INK"}, .canvas = Canvas::Silhouette, .depth = Depth::Ignore}};
    const Shading shading = state.style.shading;
    const Scene& scene = *index.scene();

    for (int number = 0; number < std::ssize(scene.parts); ++number) {
        if (index.boundsOf(number).isEmpty())
            continue;
        const Part& part = scene.parts[number];
        const auto add = [&](Role role, const std::shared_ptr<Surface>& surface) -> Batch& {
            BatchKey key{part.mesh.get(), surface.get(), role, 0};
            if (role == Role::Blended)
                key.copy = copies[key]++;
            return addInstance(key, surface, part, origin);
        };

        const Material material = materialFor(state.style, materialOf(scene, part));
        const bool mirrored = glm::determinant(glm::dmat3(part.transform)) < 0;
        const auto surface =
            surfaceFor(part.material, passesFor(shading, material, *part.mesh, mirrored), material);
        if (material.alphaMode == AlphaMode::Blend) {
            m_blended.push_back(&add(Role::Blended, surface));
            m_blended.back()->center = index.boundsOf(number).center();
        } else {
            add(Role::Opaque, surface);
        }
        if (shading == Shading::Wireframe && part.mesh->triangleCount() > 0)
            add(Role::Edges, surfaceFor(noMaterial, edgePasses, {.baseColor = {1, 1, 1, 0.5F}}));
        if (state.isSelected(part.place)) {
            add(Role::Silhouette, surfaceFor(noMaterial, silhouettePasses, {}));
            m_hasSelection = true;
        }
    }
}

void PartLayer::dropUnused()
{
    // Qt3D searches all its pending changes for each node that goes, so thousands at once would take seconds.
    constexpr int batchesPerFlush = 300;
    int dropped = 0;
    for (auto entry = m_batches.begin(); entry != m_batches.end();) {
        if (!entry->second.rows.empty()) {
            ++entry;
            continue;
        }
        entry = m_batches.erase(entry);
        if (++dropped % batchesPerFlush == 0)
            m_flush();
    }
    std::erase_if(m_surfaces, [](const auto& entry) { return entry.second.expired(); });
}

void PartLayer::sortFor(const Camera& camera)
{
    // Of parts equally far away, the later in the scene is drawn last.
    std::vector<std::pair<float, int>> depths;
    depths.reserve(m_blended.size());
    for (int index = 0; index < std::ssize(m_blended); ++index)
        depths.emplace_back(camera.depthOf(m_blended[index]->center), -index);
    std::ranges::sort(depths);

    float order = drawOrder::nearestBlended;
    for (const auto& [depth, negatedIndex] : depths)
        m_blended[-negatedIndex]->drawable->setOrder(order++);
}

void PartLayer::setDetail(Detail detail)
{
    for (auto& [key, batch] : m_batches) {
        if (key.role != Role::Edges)
            batch.buffers->setDetail(*batch.drawable, detail);
    }
}

std::shared_ptr<Surface> PartLayer::surfaceFor(int materialIndex, const std::vector<Pass>& passes,
                                               const Material& material)
{
    std::weak_ptr<Surface>& known = m_surfaces[{materialIndex, passes}];
    std::shared_ptr<Surface> surface = known.lock();
    if (surface)
        surface->update(material, m_uploads);
    else
        known = surface =
            std::make_shared<Surface>(m_effects.makeMaterial(passes), material, m_uploads, m_root);
    return surface;
}

PartLayer::Batch& PartLayer::addInstance(const BatchKey& key, const std::shared_ptr<Surface>& surface,
                                         const Part& part, const glm::vec3& origin)
{
    Batch& batch = m_batches[key];
    if (!batch.buffers) {
        batch.buffers = m_uploads.buffersOf(part.mesh);
        batch.surface = surface;
    }
    glm::mat4 transform = part.transform;
    transform[3] -= glm::vec4(origin, 0);
    const glm::mat4 rows = glm::transpose(transform);
    batch.rows.insert(batch.rows.end(), {rows[0], rows[1], rows[2]});
    return batch;
}

void PartLayer::upload(Role role, Batch& batch)
{
    const bool isNew = !batch.drawable;
    if (isNew) {
        batch.drawable = role == Role::Edges
                             ? batch.buffers->makeEdgeDrawable(batch.surface->node(), drawOrder::edges)
                             : batch.buffers->makeDrawable(batch.surface->node(), drawOrder::opaque);
    }
    batch.drawable->setInstances(bytesOf(batch.rows));
    if (isNew)
        batch.drawable->attachTo(m_root);
}

} // namespace mw
