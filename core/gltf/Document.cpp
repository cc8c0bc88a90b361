#include "gltf/Document.h"

#include "files/Path.h"
#include "gltf/GltfRules.h"
#include "gltf/ReadTables.h"
#include "json/JsonRules.h"
#include "json/Pointer.h"

namespace mw::gltf {

bool isModelFile(const QString& path)
{
    return path::hasSuffix(path, QLatin1StringView(".glb")) ||
           path::hasSuffix(path, QLatin1StringView(".gltf"));
}

Document::Document(QString path, QByteArray bytes)
    : m_path(std::move(path)), m_bytes(std::move(bytes)), m_json(std::make_unique<json::Document>())
{
    m_sound = readJson() && readTables();
    if (!m_sound)
        m_tables = {};
}

bool Document::readJson()
{
    if (isGlb(m_bytes) || path::hasSuffix(m_path, QLatin1StringView(".glb"))) {
        const auto chunks = splitGlb(m_bytes);
        if (!chunks) {
            m_findings
                .add(rules::gltf::container, {{m_path}},
                     Text::tr("The model cannot be loaded: %1.").with(chunks.error().detail),
                     Text::tr("Export it again as glTF Binary (.glb), or get a fresh copy."))
                .khronos = QString::fromLatin1(chunks.error().khronos);
            return false;
        }
        m_chunks = *chunks;
    }

    m_json = std::make_unique<json::Document>(
        m_chunks ? m_bytes.mid(m_chunks->json.offset, m_chunks->json.length) : m_bytes);
    m_findings = json::check(*m_json, m_path);
    for (Finding& finding : m_findings) {
        if (finding.severity == Severity::Error && finding.rule != rules::json::limit.id)
            finding.khronos = "INVALID_JSON";
        if (m_chunks)
            finding.location.position.reset();
    }
    return bool(m_json->root());
}

bool Document::readTables()
{
    Reporter reporter(*this, m_findings);
    const json::Node top = m_json->root();
    if (!top.isObject()) {
        reporter.add(rules::gltf::structure, "TYPE_MISMATCH", top,
                     Text::tr("The file is JSON, but not a glTF model."));
        return false;
    }

    const Properties root(top, top, reporter);
    const Properties asset = root.object("asset", Properties::Need::Required);
    if (const auto version = asset.string("version", Properties::Need::Required);
        version && !version->startsWith("2."))
        reporter.add(rules::gltf::version, "UNKNOWN_ASSET_MAJOR_VERSION", asset.source()["version"],
                     Text::tr("The file is glTF %1; games load only version 2.").with(inQuotes(*version)),
                     Text::tr("Export it as glTF 2.0."));
    if (reporter.count() > 0)
        return false;

    m_tables.extensionsUsed = root.strings("extensionsUsed");
    m_tables.extensionsRequired = root.strings("extensionsRequired");
    readDataTables(root, m_tables);
    readSceneTables(root, m_tables);
    readMaterialTables(root, m_tables);
    if (reporter.count() > 0)
        return false;

    checkByteRanges(m_tables, reporter);
    linkNodes(top, m_tables, reporter);
    return reporter.count() == 0;
}

std::optional<QByteArrayView> Document::binaryChunk() const
{
    if (!m_chunks || !m_chunks->binary)
        return std::nullopt;
    return QByteArrayView(m_bytes).sliced(m_chunks->binary->offset, m_chunks->binary->length);
}

bool Document::isSelfContainedGlb() const
{
    for (const char* list : {"buffers", "images"}) {
        for (const json::Node row : m_json->root()[list]) {
            if (row["uri"] && !row["uri"].source().starts_with("\"data:"))
                return false;
        }
    }
    return m_chunks.has_value();
}

Location Document::locate(const QString& pointer) const
{
    return m_chunks ? Location{{m_path, pointer}} : m_json->locate({m_path, pointer});
}

Place Document::placeOfNode(int node) const
{
    return {m_path, nodePointer(node)};
}

Text Document::describeNode(int node) const
{
    const QString& name = nodes()[node].name;
    return name.isEmpty() ? Text::tr("node %1").with(node) : Text::verbatim(inQuotes(name));
}

std::vector<int> Document::subtrees(const std::vector<int>& roots) const
{
    std::vector<int> visited;
    std::vector<int> waiting(roots.rbegin(), roots.rend());
    while (!waiting.empty()) {
        const std::vector<int>& children = nodes()[visited.emplace_back(waiting.back())].children;
        waiting.pop_back();
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return visited;
}

std::vector<int> Document::sceneNodes() const
{
    return m_tables.defaultScene ? subtrees(m_tables.scenes[*m_tables.defaultScene].roots)
                                 : std::vector<int>();
}

bool Document::isWithin(int ancestor, int node) const
{
    Index above = node;
    while (above && above != ancestor)
        above = nodes()[*above].parent;
    return above.has_value();
}

QString nodePointer(int node)
{
    return json::below("/nodes", node);
}

Index nodeOfPointer(const QString& pointer)
{
    bool isNumber = false;
    const int node = pointer.section('/', 2, 2).toInt(&isNumber);
    return pointer.startsWith("/nodes/") && isNumber && node >= 0 ? Index(node) : std::nullopt;
}

} // namespace mw::gltf
