#include "kits/bikes/Claim.h"

#include "base/Spelling.h"
#include "files/Path.h"
#include "gltf/Document.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Spec.h"

#include <QtConcurrentMap>

namespace mw::bikes {
namespace {

/// What a quick look into a file tells.
struct Glance {
    bool isBike = false;
    QString id; ///< The id that the file itself states, if that is a valid one.

    bool operator==(const Glance&) const = default;
};

QString validId(json::Node id)
{
    return specField("id").field.accepts(id.value()) ? *id.string() : QString();
}

Glance glanceAtSpec(const Files& files, const QString& file)
{
    constexpr qint64 largestSpec = 1 << 20;
    const QByteArray bytes =
        files.stamp(file).size > largestSpec ? QByteArray() : files.contents(file).value_or("");
    const QByteArray text = Encoding(bytes).decode(bytes);
    const bool namesSchema = text.contains("bike.json\"");
    const bool hasBikeWords = text.contains("\"topSpeedMps\"") || text.contains("\"liveryColor\"");
    if (!namesSchema && !hasBikeWords && !text.contains("\"id\""))
        return {};

    const json::Document document(bytes);
    const json::Node top = document.root();
    if (!top) // Broken, but it deserves its syntax error unless it is the manifest or the schema.
        return {(namesSchema || hasBikeWords) && !text.contains("\"specPath\"") &&
                !text.contains("\"properties\"")};
    if (const auto schema = top["$schema"].string())
        return {path::nameOf(*schema) == "bike.json", validId(top["id"])};
    return {top["physics"]["topSpeedMps"] || top["appearance"]["liveryColor"], validId(top["id"])};
}

Glance glanceAtModel(const Files& files, const QString& file)
{
    constexpr qint64 usualJson = 16 << 10;
    QByteArray start = files.readStart(file, usualJson).value_or("");
    const qsizetype length =
        gltf::isGlb(start) ? gltf::glbJsonOffset + gltf::glbJsonLength(start) : maxFileBytes;
    if (length > start.size() && start.size() == usualJson)
        start = files.readStart(file, length).value_or("");
    const QByteArray text = gltf::isGlb(start) ? start.left(length).mid(gltf::glbJsonOffset) : start;
    if (!text.contains("bike"))
        return {};

    const json::Document document(text);
    Glance glance;
    for (const json::Node node : document.root()["nodes"]) {
        if (node["extras"]["kind"].equals("bike") ||
            withoutCopyNumber(node["name"].string().value_or("")) == rootNodeName)
            glance = {true, glance.id.isEmpty() ? validId(node["extras"]["bike_id"]) : glance.id};
    }
    return glance;
}

struct Candidate {
    QString file;
    QString id;
    bool isInLayout = false;
};

class Pairing {
public:
    Pairing(const Mod& mod, const QStringList& unclaimed) : m_mod(mod)
    {
        glanceInParallel(unclaimed);
        for (const QString& file : unclaimed) {
            const bool isModel = gltf::isModelFile(file);
            if (!isModel && !path::hasSuffix(file, QLatin1StringView(".json")))
                continue;
            const bool isInLayout = isModel ? path::isWithin(mod.path(modelFolder), file) &&
                                                  path::hasSuffix(file, QLatin1StringView(".glb"))
                                            : path::folderOf(file) == mod.path(specFolder);
            const Glance glance =
                isModel && isInLayout
                    ? Glance()
                    : mod.cache->glimpse(mod.files, file, isModel ? glanceAtModel : glanceAtSpec);
            if (isInLayout || glance.isBike)
                (isModel ? m_models : m_specs)
                    .push_back({file, glance.id.isEmpty() ? path::stemOf(file) : glance.id, isInLayout});
        }
    }

    std::vector<AssetRef> assets() const
    {
        std::vector<AssetRef> assets;
        QSet<QString> paired;
        for (const Candidate& spec : m_specs) {
            const QString id = idOf(spec);
            const QString model = modelFor(spec, id);
            paired.insert(model);
            assets.push_back(
                {"bike",
                 id,
                 {spec.file, model},
                 {"bike:" + spec.id, "bike:" + path::stemOf(spec.file), "bike:" + path::stemOf(model)}});
        }
        for (const Candidate& model : m_models) {
            if (!paired.contains(model.file))
                assets.push_back({"bike", model.id, {model.file}, {"bike:" + path::stemOf(model.file)}});
        }
        return assets;
    }

private:
    /// Fills the cache, since opening every model of a large folder is most of what discovery costs.
    void glanceInParallel(QStringList files) const
    {
        constexpr qsizetype fewestWorthThreads = 32;
        const QString layout = m_mod.path(modelFolder);
        files.removeIf(
            [&](const QString& file) { return !gltf::isModelFile(file) || path::isWithin(layout, file); });
        const Files unrecorded = m_mod.files.recording(nullptr);
        if (files.size() >= fewestWorthThreads)
            QtConcurrent::blockingMap(
                files, [&](const QString& file) { m_mod.cache->glimpse(unrecorded, file, glanceAtModel); });
    }

    QString expectedModel(const Candidate& spec, const QString& id) const
    {
        return spec.isInLayout ? m_mod.path(modelFileOf(id))
                               : path::join(path::folderOf(spec.file), id + ".glb");
    }

    /// The spec's own id, unless the files around it show that this id is the slip and its name is right.
    QString idOf(const Candidate& spec) const
    {
        const QString stem = path::stemOf(spec.file);
        if (stem == spec.id || !specField("id").field.accepts(stem))
            return spec.id;
        const bool idIsAnothers =
            m_mod.files.exists(path::join(path::folderOf(spec.file), spec.id + ".json"));
        const bool onlyStemIsBuilt = m_mod.files.exists(expectedModel(spec, stem)) &&
                                     !m_mod.files.exists(expectedModel(spec, spec.id));
        return idIsAnothers || onlyStemIsBuilt ? stem : spec.id;
    }

    QString modelFor(const Candidate& spec, const QString& id) const
    {
        const QString expected = expectedModel(spec, id);
        if (m_mod.files.exists(expected))
            return expected;
        const auto elsewhere = std::ranges::find_if(m_models, [&](const Candidate& model) {
            return model.isInLayout
                       ? spec.isInLayout && model.id.compare(id, Qt::CaseInsensitive) == 0
                       : model.id == id &&
                             (spec.isInLayout || path::folderOf(model.file) == path::folderOf(spec.file));
        });
        return elsewhere != m_models.end() ? elsewhere->file : expected;
    }

    const Mod& m_mod;
    std::vector<Candidate> m_specs;
    std::vector<Candidate> m_models;
};

} // namespace

std::vector<AssetRef> bikesOf(const Mod& mod)
{
    QStringList files;
    for (const QString& folder : {mod.files.root(), mod.path(specFolder), mod.path(modelFolder)}) {
        for (const QString& name : mod.files.list(folder))
            files += path::join(folder, name);
    }
    return claimBikes(mod, files);
}

std::vector<AssetRef> claimBikes(const Mod& mod, const QStringList& unclaimed)
{
    return Pairing(mod, unclaimed).assets();
}

} // namespace mw::bikes
