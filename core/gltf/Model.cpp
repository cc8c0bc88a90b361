#include "gltf/Model.h"

#include "files/FileRules.h"
#include "files/Sha256.h"
#include "gltf/Deform.h"
#include "gltf/GltfRules.h"
#include "gltf/check/Checks.h"

namespace mw::gltf {
namespace {

constexpr qint64 maxPlacements = 1'000'000;
constexpr qint64 maxPlacedVertices = 500'000'000;

/// The data may have faults of its own, which should not wait until the structure is mended.
void checkUnsound(const Document& document, const Files& files, Findings& findings)
{
    const json::Node root = document.json().root();
    const Tables tables = readTables(root);
    Reporter reporter(document, findings);
    Resources resources(document, tables, files, reporter);
    Accessors accessors(resources);
    checkValues(root, accessors);
    checkImages(root, resources);
}

/// Decodes every mesh once and puts it wherever nodes ask for it.
class Placer {
public:
    explicit Placer(Accessors& accessors) : m_resources(accessors.resources()), m_accessors(accessors)
    {
        for (const MeshRow& mesh : m_resources.tables().meshes) {
            auto& primitives = m_geometry.emplace_back();
            for (const Primitive& primitive : mesh.primitives) {
                const auto& geometry = primitives.emplace_back(readGeometry(primitive, m_accessors));
                m_complete = m_complete && geometry.has_value();
            }
        }
    }

    bool isComplete() const { return m_complete; }

    /// What is only a warning by itself, such as a buffer with no file, is an error once the scene needs it.
    void reportUndrawn(const Document& document) const
    {
        Reporter& reporter = m_resources.reporter();
        if (m_complete || std::ranges::any_of(reporter.findings(), [](const Finding& finding) {
                return finding.severity == Severity::Error || finding.rule == rules::gltf::notChecked.id ||
                       finding.rule == rules::gltf::decoderTooOld.id;
            }))
            return;
        for (const int node : document.sceneNodes()) {
            const Index mesh = document.nodes()[node].mesh;
            if (mesh &&
                !std::ranges::all_of(m_geometry[*mesh], [](const auto& part) { return part.has_value(); }))
                return reporter.breach(rules::gltf::mesh, Severity::Error,
                                       document.tables().meshes[*mesh].source,
                                       Text::tr("its data cannot be read, so it cannot be drawn."));
        }
    }

    std::vector<Placement> place(int index)
    {
        const Node& node = m_resources.tables().nodes[index];
        if (!node.mesh || m_stopped)
            return {};
        std::vector<Placement> placements;
        const auto copies = instanceTransforms(node, m_accessors);
        const std::vector<Primitive>& primitives = m_resources.tables().meshes[*node.mesh].primitives;
        for (std::size_t at = 0; at < primitives.size(); ++at) {
            const auto& geometry = m_geometry[*node.mesh][at];
            if (!geometry || geometry->mesh->positions.empty())
                continue;
            const auto mesh = copies ? deform(node, primitives[at], *geometry, m_accessors) : nullptr;
            if (!mesh || !isWithinLimits(node, std::ssize(*copies), *mesh))
                return stop();
            for (const glm::mat4& copy : *copies) {
                const glm::mat4 transform = isSkinned(node, *geometry) ? copy : node.world * copy;
                const Box bounds = mesh->bounds(transform);
                if (bounds.isEmpty() ||
                    !std::isfinite(glm::length(bounds.size()) + glm::length(bounds.center()))) {
                    m_resources.reporter().add(
                        rules::gltf::limit, nullptr, node.source,
                        Text::tr("Node %1 is too large or too far away to be measured.").with(index),
                        Text::tr("Check its position and scale, and those of its parents."));
                    return stop();
                }
                placements.push_back({index, mesh, primitives[at].material, transform, bounds});
            }
        }
        return placements;
    }

private:
    /// What is wrong with one node's skin or size is wrong with its siblings too, so one finding is enough.
    std::vector<Placement> stop()
    {
        m_stopped = true;
        m_complete = false;
        return {};
    }

    bool isWithinLimits(const Node& node, qint64 copies, const Mesh& mesh)
    {
        m_placements += copies;
        m_vertices += copies * std::ssize(mesh.positions);
        if (m_placements <= maxPlacements && m_vertices <= maxPlacedVertices)
            return true;
        m_resources.reporter().add(
            rules::gltf::limit, nullptr, node.source,
            Text::tr("The model places more than the limit of %1 meshes or %2 vertices.")
                .with(maxPlacements, maxPlacedVertices),
            Text::tr("Reduce or split it."));
        return false;
    }

    Resources& m_resources;
    Accessors& m_accessors;
    std::vector<std::vector<std::optional<Geometry>>> m_geometry;
    qint64 m_placements = 0;
    qint64 m_vertices = 0;
    bool m_complete = true;
    bool m_stopped = false;
};

} // namespace

std::shared_ptr<const Model> Model::load(const Files& files, const QString& path)
{
    Findings unreadable;
    const Contents bytes = readOrReport(files, path, {{path}}, unreadable);
    auto model = std::make_shared<Model>(path, bytes.value_or(""));
    model->m_findings = bytes ? model->m_document.findings() : unreadable;
    if (bytes)
        model->m_sha256 = mw::sha256(*bytes);
    model->m_memoryBytes = model->m_document.bytes().size() + model->m_document.json().text().size() * 4;
    if (model->m_document.isSound())
        model->decode(files);
    else if (isVersionTwo(model->m_document.json().root()))
        checkUnsound(model->m_document, files, model->m_findings);
    return model;
}

std::shared_ptr<const Model> Model::cached(ReadCache& cache, const Files& files, const QString& path)
{
    return cache.get<Model>(
        files, path, [&](const Files& recorded) { return load(recorded, path); },
        ReadCache::Keep::OnceWantedAgain);
}

void Model::decode(const Files& files)
{
    const Tables& tables = m_document.tables();
    Reporter reporter(m_document, m_findings);
    if (tables.scenes.empty())
        reporter.add(rules::gltf::noScene, nullptr, {},
                     Text::tr("The file has no scene, so there is nothing to draw."),
                     Text::tr("If it is meant to be a model, export it again with its objects included."));

    Resources resources(m_document, files, reporter);
    Accessors accessors(resources);
    checkValues(m_document.json().root(), accessors);
    Placer placer(accessors);
    for (int node = 0; node < std::ssize(tables.nodes); ++node)
        m_placementsByNode.push_back(placer.place(node));
    m_hasAllGeometry = placer.isComplete();
    placer.reportUndrawn(m_document);

    for (const CheckedImage& image : checkImages(m_document.json().root(), resources)) {
        m_encodedImages.push_back(image.encoded);
        m_memoryBytes += image.decodedBytes;
    }
    m_memoryBytes += resources.reservedBytes();
}

std::vector<Placement> Model::placementsOf(const std::vector<int>& nodes) const
{
    std::vector<Placement> placements;
    for (const int node : nodes)
        placements.insert(placements.end(), m_placementsByNode[node].begin(), m_placementsByNode[node].end());
    return placements;
}

const std::vector<Material>& Model::materials() const
{
    std::call_once(m_imagesDecoded, [this] {
        std::map<int, std::shared_ptr<const Image>> images;
        qint64 decodedBytes = 0;
        const auto decodeOne = [&](int index) -> std::shared_ptr<const Image> {
            if (m_encodedImages[index].isEmpty())
                return nullptr;
            auto image = decodedBytes < maxDecodedBytes
                             ? decodeImage(m_encodedImages[index])
                             : failure(Text::tr("the images before it take all the memory allowed"));
            if (!image) {
                m_imageNotice = Text::tr("Image %1 is not drawn: %2.").with(index, image.error());
                return nullptr;
            }
            decodedBytes += image->pixels.size();
            return std::make_shared<Image>(std::move(*image));
        };
        for (const MaterialRow& row : m_document.tables().materials) {
            Material& material = m_materials.emplace_back(row.material);
            for (const MaterialRow::Use& use : row.images) {
                if (!images.contains(use.image))
                    images[use.image] = decodeOne(use.image);
                (material.*use.map).image = images[use.image];
            }
        }
    });
    return m_materials;
}

const Text& Model::imageNotice() const
{
    materials();
    return m_imageNotice;
}

Box boundsOf(const std::vector<Placement>& placements)
{
    Box box;
    for (const Placement& placement : placements)
        box.add(placement.bounds);
    return box;
}

Box boundsOf(const std::vector<Placement>& placements, const glm::mat4& fromWorld)
{
    if (fromWorld == glm::mat4(1))
        return boundsOf(placements);
    Box box;
    for (const Placement& placement : placements)
        box.add(placement.mesh->bounds(fromWorld * placement.transform));
    return box;
}

qint64 trianglesOf(const std::vector<Placement>& placements)
{
    qint64 triangles = 0;
    for (const Placement& placement : placements)
        triangles += placement.mesh->triangleCount();
    return triangles;
}

} // namespace mw::gltf
