#include "gltf/rewrite/Summary.h"

#include "gltf/Model.h"
#include "gltf/Packaging.h"
#include "gltf/rewrite/Reframing.h"
#include "gltf/rewrite/Repairs.h"

#include <QLocale>

namespace mw::gltf {
namespace {

/// With each figure as `before`.
std::vector<SummaryRow> figuresOf(const Files& files, const QString& path)
{
    const auto model = Model::load(files, path);
    const Document& document = model->document();
    const std::vector<Placement> drawn = model->placementsOf(document.sceneNodes());
    const Box box = boundsOf(drawn);
    const int decimals =
        box.longestSide() > 0 ? std::clamp(2 - int(std::floor(std::log10(box.longestSide()))), 0, 9) : 0;
    const auto spelled = [&](const glm::vec3& vector, const QString& between) {
        return formatNumber(rounded(vector.x, decimals)) + between +
               formatNumber(rounded(vector.y, decimals)) + between +
               formatNumber(rounded(vector.z, decimals));
    };

    qint64 vertices = 0;
    qint64 bare = 0;
    for (const Placement& placement : drawn) {
        vertices += std::ssize(placement.mesh->positions);
        bare += placement.mesh->normals.empty() ? placement.mesh->triangleCount() : 0;
    }
    const QStringList linked = linkedFilesOf(document, files);
    qint64 bytes = document.bytes().size();
    for (const QString& file : linked)
        bytes += files.exists(file) ? files.stamp(file).size : 0;
    const QString compression = nameOf(compressionOf(document));
    const auto transformed =
        std::ranges::count_if(document.nodes(), [](const Node& node) { return !isNearIdentity(node.local); });
    const QLocale english(QLocale::English);
    return {{"size", Text::tr("Size in metres"), spelled(box.size(), " × ")},
            {"base", Text::tr("Middle of its base"),
             spelled(box.center() - glm::vec3(0, box.size().y / 2, 0), ", ")},
            {"vertices", Text::tr("Vertices"), english.toString(vertices)},
            {"withoutNormals", Text::tr("Triangles without normals"), english.toString(bare)},
            {"transformedNodes", Text::tr("Nodes with a transform"), QString::number(transformed)},
            {"meshes", Text::tr("Meshes"), QString::number(document.tables().meshes.size())},
            {"compression", Text::tr("Compression"),
             !compression.isEmpty() ? compression : QString(isPacked(document) ? "quantised" : "none")},
            {"linkedFiles", Text::tr("Linked files"), QString::number(linked.size())},
            {"bytes", Text::tr("Bytes, with linked files"), english.toString(bytes)},
            {"unknownExtensions", Text::tr("Unknown extensions, left as they are"),
             foreignExtensionsOf(document).join(", ")}};
}

} // namespace

std::vector<SummaryRow> summaryOf(const Files& files, const Change& change, const QString& path)
{
    std::vector<SummaryRow> rows = figuresOf(files, path);
    const std::vector<SummaryRow> after = figuresOf(files.with(change), path);
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row].after = after[row].before;
    std::erase_if(rows, [](const SummaryRow& row) {
        return row.key == "unknownExtensions" ? row.after.isEmpty()
                                              : row.key != "size" && row.before == row.after;
    });
    return rows;
}

} // namespace mw::gltf
