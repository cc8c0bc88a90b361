#include "review/compare/ModelDiff.h"

#include "review/compare/FileDiff.h"
#include "scene/Handle.h"

namespace mw::compare {
namespace {

/// A node's name. Those that share a name, or have none, are numbered in the order of where they stand.
QStringList nodeKeysOf(const gltf::Model& model)
{
    const std::vector<gltf::Node>& nodes = model.document().nodes();
    using Standing = std::array<double, 8>;
    QHash<QString, std::vector<std::pair<Standing, int>>> byName;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const std::vector<gltf::Placement> placements = model.placementsOf({node});
        const glm::vec3 at(nodes[node].world[3]);
        const Box bounds = gltf::boundsOf(placements);
        const glm::vec3 middle = bounds.isEmpty() ? at : bounds.center();
        const Standing standing{rounded(at.x, 4),
                                rounded(at.y, 4),
                                rounded(at.z, 4),
                                rounded(middle.x, 4),
                                rounded(middle.y, 4),
                                rounded(middle.z, 4),
                                double(gltf::trianglesOf(placements)),
                                -double(nodes[node].children.size())};
        byName[nodes[node].name].emplace_back(standing, node);
    }
    QStringList keys(std::ssize(nodes));
    for (auto [name, namesakes] : byName.asKeyValueRange()) {
        std::ranges::sort(namesakes);
        for (std::size_t rank = 0; rank < namesakes.size(); ++rank)
            keys[namesakes[rank].second] =
                namesakes.size() == 1 && !name.isEmpty() ? name : name + '#' + QString::number(rank + 1);
    }
    return keys;
}

Value placingOf(const glm::mat4& local)
{
    glm::mat3 axes(local);
    glm::vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    scale.x *= glm::determinant(axes) < 0 ? -1.0F : 1.0F;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : glm::mat3(1)[axis];
    return Value::Map{{"translation", roundedVector(local[3], 6)},
                      {"rotation", roundedVector(eulerDegrees(glm::quat_cast(axes)), 2)},
                      {"scale", roundedVector(scale, 5)}};
}

/// What stays of a node when only its name changes.
QString likenessOf(const gltf::Model& model, int node)
{
    const gltf::Node& row = model.document().nodes()[node];
    return Value(Value::List{placingOf(row.local), gltf::trianglesOf(model.placementsOf({node})),
                             row.children.size(), row.extras.value()})
        .toJson();
}

/// For values that only stand for content, and would tell a reader nothing.
Text comingOrGoing(const Detail& detail)
{
    return detail.before.isNull()  ? Text::tr("added")
           : detail.after.isNull() ? Text::tr("removed")
                                   : Text::tr("replaced");
}

void addPrints(Details& details, const QString& what, const Value& before, const Value& after,
               const Place& place = {})
{
    const std::size_t first = details.size();
    addDifferences(details, what, before, after, place);
    for (Detail& detail : std::span(details).subspan(first))
        detail.summary = comingOrGoing(detail);
}

bool isOnlyRespelled(const gltf::Document& before, const gltf::Document& after)
{
    const json::Node was = before.json().root();
    const json::Node is = after.json().root();
    return was && is && before.binaryChunk() == after.binaryChunk() && isSame(was.value(), is.value());
}

bool usesDraco(const gltf::Model& model)
{
    return model.document().tables().extensionsUsed.contains("KHR_draco_mesh_compression");
}

} // namespace

ModelPair::ModelPair(ModelSource before, ModelSource after)
    : m_before(std::move(before)), m_after(std::move(after)), m_oldKeys(nodeKeysOf(*m_before.model)),
      m_newKeys(nodeKeysOf(*m_after.model))
{
    followRenames();
    for (int node = 0; node < m_oldKeys.size(); ++node)
        m_oldNodes.insert(m_oldKeys[node], node);
}

void ModelPair::followRenames()
{
    const auto unmatched = [](const gltf::Model& model, const QStringList& keys, const QStringList& others) {
        const QSet<QString> taken(others.begin(), others.end());
        QHash<QString, QList<int>> byLikeness;
        for (int node = 0; node < keys.size(); ++node) {
            if (!taken.contains(keys[node]))
                byLikeness[likenessOf(model, node)] += node;
        }
        return byLikeness;
    };
    const auto gone = unmatched(*m_before.model, m_oldKeys, m_newKeys);
    const auto come = unmatched(*m_after.model, m_newKeys, m_oldKeys);
    for (const auto& [likeness, nodes] : gone.asKeyValueRange()) {
        if (nodes.size() == 1 && come.value(likeness).size() == 1)
            m_oldKeys[nodes.first()] = m_newKeys[come[likeness].first()];
    }
}

std::optional<Text> ModelPair::moverOf(const Place& place) const
{
    const gltf::Document& document = m_after.model->document();
    const gltf::Index start =
        place.file == document.path() ? gltf::nodeOfPointer(place.pointer) : std::nullopt;
    for (gltf::Index node = start; node && *node < m_newKeys.size() && m_oldNodes.contains(m_newKeys[*node]);
         node = document.nodes()[*node].parent) {
        const gltf::Node& was = m_before.model->document().nodes()[m_oldNodes[m_newKeys[*node]]];
        if (!isSame(placingOf(was.local), placingOf(document.nodes()[*node].local)))
            return node == start ? std::nullopt : std::optional(document.describeNode(*node));
    }
    return std::nullopt;
}

void ModelPair::addNodes(Details& details, const std::vector<Place>& oldFields,
                         const std::vector<Place>& newFields) const
{
    const gltf::Document& older = m_before.model->document();
    const gltf::Document& newer = m_after.model->document();
    QHash<QString, int> gone = m_oldNodes;
    for (int node = 0; node < m_newKeys.size(); ++node) {
        const QString what = "nodes." + m_newKeys[node];
        const Place place = newer.placeOfNode(node);
        const bool hasFields = std::ranges::count(newFields, place) > 0;
        if (!gone.contains(m_newKeys[node])) {
            if (!hasFields)
                details.push_back({what, {}, m_newKeys[node], Text::tr("added"), place});
            continue;
        }
        const int oldNode = gone.take(m_newKeys[node]);
        const gltf::Node& was = older.nodes()[oldNode];
        const gltf::Node& is = newer.nodes()[node];
        addDifferences(details, what + ".name", was.name, is.name, place);
        if (!hasFields) {
            const std::size_t first = details.size();
            addDifferences(details, what, placingOf(was.local), placingOf(is.local), place);
            if (details.size() > first && details.back().what.endsWith(".translation"))
                details.back().summary =
                    Text::tr("moved from %1 to %2")
                        .with(details.back().before.toJson(), details.back().after.toJson());
        }
        addDifferences(details, what + ".parent", was.parent ? Value(m_oldKeys[*was.parent]) : Value(),
                       is.parent ? Value(m_newKeys[*is.parent]) : Value(), place);
        addDifferences(details, what + ".extras", was.extras ? was.extras.value() : Value::Map(),
                       is.extras ? is.extras.value() : Value::Map(), place);
    }
    for (int node = 0; node < m_oldKeys.size(); ++node) {
        if (gone.contains(m_oldKeys[node]) && std::ranges::count(oldFields, older.placeOfNode(node)) == 0)
            details.push_back({"nodes." + m_oldKeys[node], m_oldKeys[node], {}, Text::tr("removed")});
    }
}

void ModelPair::addMeshes(Details& details, ModelContent& older, ModelContent& newer) const
{
    for (int node = 0; node < m_newKeys.size(); ++node) {
        const int oldNode = m_oldNodes.value(m_newKeys[node], -1);
        if (oldNode < 0)
            continue;
        const QString what = "nodes." + m_newKeys[node];
        const Place place = m_after.model->document().placeOfNode(node);
        addDifferences(details, what, older.fittingsOf(oldNode), newer.fittingsOf(node), place);
        const MeshPrint was = older.meshOf(oldNode);
        const MeshPrint is = newer.meshOf(node);
        // A new shape takes new weights with it, and Draco keeps them out of reach.
        if (was.shape == is.shape && !usesDraco(*m_before.model) && !usesDraco(*m_after.model))
            addPrints(details, what, older.deformationOf(oldNode), newer.deformationOf(node), place);
        if (was.shape == is.shape && was.surface == is.surface)
            continue;
        const qint64 before = gltf::trianglesOf(m_before.model->placementsOf({oldNode}));
        const qint64 after = gltf::trianglesOf(m_after.model->placementsOf({node}));
        details.push_back({what + ".mesh", before, after,
                           before != after ? Text::tr("triangles %1").with(describeChange(before, after))
                           : was.shape != is.shape
                               ? Text::tr("reshaped, with as many triangles")
                               : Text::tr("same shape, with other normals, UVs or vertex colours"),
                           place});
    }
}

bool ModelPair::hidesItsContent() const
{
    const gltf::Document& document = m_after.model->document();
    return !document.isSound() && m_after.files.exists(document.path());
}

Details ModelPair::details(const std::vector<Place>& oldFields, const std::vector<Place>& newFields) const
{
    const gltf::Model& older = *m_before.model;
    const gltf::Model& newer = *m_after.model;
    const bool wasRead = older.document().isSound() && older.hasAllGeometry();
    const bool isRead = newer.document().isSound() && newer.hasAllGeometry();
    if (!wasRead || !isRead) {
        if (wasRead == isRead &&
            (older.sha256() == newer.sha256() || isOnlyRespelled(older.document(), newer.document())))
            return {};
        return {{"model", older.sha256(), newer.sha256(),
                 isRead ? Text::tr("replaced; the old one cannot be read in full")
                        : Text::tr("replaced by one that cannot be read in full")}};
    }

    ModelContent was(m_before, m_oldKeys);
    ModelContent is(m_after, m_newKeys);
    Details details;
    addNodes(details, oldFields, newFields);
    addMeshes(details, was, is);
    shorten(details, "nodes");

    Details looks;
    addDifferences(looks, "materials", was.materials(), is.materials());
    for (Detail& detail : looks) {
        if (detail.before.map() != nullptr || detail.after.map() != nullptr)
            detail.summary = comingOrGoing(detail);
        else if (detail.what.endsWith("Texture"))
            detail.summary = describeReplacedImage(detail.before, detail.after);
    }
    shorten(looks, "materials");
    addPrints(looks, "animations", was.clips(), is.clips());
    addDifferences(looks, {}, was.about(), is.about());
    details.insert(details.end(), looks.begin(), looks.end());
    return details;
}

} // namespace mw::compare
