#include "gltf/Model.h"

#include "files/FileRules.h"
#include "files/Sha256.h"
#include "gltf/Deform.h"
#include "gltf/GltfRules.h"

namespace mw::gltf {
namespace {

constexpr qint64 maxPlacements = 1'000'000;
constexpr qint64 maxPlacedVertices = 500'000'000;

void noteUnknownExtensions(const Document& document, Reporter& reporter)
{
    static const QStringList understood{"EXT_mesh_gpu_instancing",
                                        "EXT_meshopt_compression",
                                        "KHR_draco_mesh_compression",
                                        "KHR_materials_emissive_strength",
                                        "KHR_materials_pbrSpecularGlossiness",
                                        "KHR_materials_unlit",
                                        "KHR_mesh_quantization",
                                        "KHR_meshopt_compression",
                                        "KHR_texture_transform"};
    for (const json::Node name : document.json().root()["extensionsRequired"]) {
        if (!understood.contains(*name.string()))
            reporter.add(
                rules::gltf::notChecked, nullptr, name,
                Text::tr("The file requires the extension %1, which is neither checked nor drawn here.")
                    .with(inQuotes(*name.string())),
                Text::tr("Make sure that the game supports it."));
    }
}

/// The image's size once decoded, or nothing where it cannot be drawn.
std::optional<qint64> checkImage(const Tables& tables, int index, const QByteArray& encoded,
                                 Reporter& reporter)
{
    const json::Node source = tables.images[index].source;
    const Text hint = Text::tr("Save the image again as PNG or JPEG, and export the model again.");
    if (!isPngOrJpeg(encoded)) {
        if (tables.extensionsUsed.filter("_texture_")
                .filter(QRegularExpression("^(?!KHR_texture_transform$)"))
                .isEmpty())
            reporter
                .add(rules::gltf::image, "IMAGE_UNRECOGNIZED_FORMAT", source,
                     Text::tr("Image %1 is neither PNG nor JPEG, so a game may not draw it.").with(index),
                     hint)
                .severity = Severity::Warning;
        return std::nullopt;
    }
    const auto size = measureImage(encoded);
    if (!size)
        reporter.add(rules::gltf::image, "IMAGE_DATA_INVALID", source,
                     Text::tr("Image %1 cannot be read: %2.").with(index, size.error()), hint);
    else if (std::max(size->width, size->height) > maxImageSide)
        reporter.add(rules::gltf::limit, nullptr, source,
                     Text::tr("Image %1 is %2 × %3 pixels, past the limit of %4 on a side.")
                         .with(index, size->width, size->height, maxImageSide),
                     Text::tr("Make it smaller."));
    else
        return qint64(size->width) * size->height * 4;
    return std::nullopt;
}

/// Decodes every mesh once and puts it wherever nodes ask for it.
class Placer {
public:
    explicit Placer(Resources& resources) : m_resources(resources), m_accessors(resources)
    {
        for (const MeshRow& mesh : resources.tables().meshes) {
            auto& primitives = m_geometry.emplace_back();
            for (const Primitive& primitive : mesh.primitives) {
                const auto& geometry = primitives.emplace_back(readGeometry(primitive, m_accessors));
                m_complete = m_complete && geometry.has_value();
            }
        }
    }

    bool isComplete() const { return m_complete; }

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
    Accessors m_accessors;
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
    return model;
}

std::shared_ptr<const Model> Model::cached(ReadCache& cache, const Files& files, const QString& path)
{
    return cache.get<Model>(files, path, [&](const Files& recorded) { return load(recorded, path); });
}

void Model::decode(const Files& files)
{
    const Tables& tables = m_document.tables();
    Reporter reporter(m_document, m_findings);
    noteUnknownExtensions(m_document, reporter);
    if (tables.scenes.empty())
        reporter.add(rules::gltf::noScene, nullptr, {},
                     Text::tr("The file has no scene, so there is nothing to draw."),
                     Text::tr("If it is meant to be a model, export it again with its objects included."));

    Resources resources(m_document, files, reporter);
    Placer placer(resources);
    for (int node = 0; node < std::ssize(tables.nodes); ++node)
        m_placementsByNode.push_back(placer.place(node));
    m_hasAllGeometry = placer.isComplete();
    m_memoryBytes += resources.reservedBytes();

    for (int index = 0; index < std::ssize(tables.images); ++index) {
        const Contents encoded = resources.image(index);
        const auto decodedBytes = encoded ? checkImage(tables, index, *encoded, reporter) : std::nullopt;
        m_encodedImages.push_back(decodedBytes ? *encoded : QByteArray());
        m_memoryBytes += decodedBytes.value_or(0);
    }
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
