#include "kits/darts/parts/Loading.h"

#include "contract/Features.h"
#include "files/Path.h"
#include "mesh/Placing.h"

namespace mw::darts {
namespace {

Fault meshFaultOf(const gltf::Tables& tables, int node)
{
    static const std::vector<std::pair<contract::Feature, Fault>> unread{
        {*contract::featureNamed("non-triangles"), Fault::NotTriangles},
        {*contract::featureNamed("sparse"), Fault::Sparse},
        {*contract::featureNamed("missing-normals"), Fault::NoNormals}};
    for (const auto& [feature, fault] : unread) {
        if (feature.isInMeshOf(tables, node))
            return fault;
    }
    return Fault::None;
}

Body bodyOf(const gltf::Model& model, int node, float millimetresPerUnit, bool isFlight)
{
    std::vector<Piece> pieces;
    for (const gltf::Placement& placement : model.placementsOf({node})) {
        if (placement.mesh->triangleCount() == 0)
            continue;
        const glm::mat4 toPart =
            glm::scale(glm::mat4(1), glm::vec3(millimetresPerUnit)) * placement.transform;
        Mesh mesh = toPart == glm::mat4(1) ? *placement.mesh : transformed(*placement.mesh, toPart);
        mesh.colors.clear(); // The game reads neither.
        mesh.uvs[1].clear();
        const auto& materials = model.document().tables().materials;
        pieces.push_back({std::make_shared<const Mesh>(std::move(mesh)),
                          placement.material ? materials[*placement.material].material.name : QString(),
                          placement.material});
    }
    return Body::of(std::move(pieces), isFlight);
}

/// Those of the refusals that concern the model's file.
Fault fileFaultOf(const Files& files, const PartRecord& part)
{
    if (!part.modelPath)
        return part.model.isEmpty() ? Fault::NoModel : Fault::Outside;
    const Stamp stamp = files.stamp(*part.modelPath);
    if (!stamp.exists())
        return Fault::Missing;
    if (!path::hasSuffix(part.model, QLatin1StringView(".glb")))
        return Fault::NotGlb;
    return stamp.size > mostModelBytes ? Fault::TooLarge : Fault::None;
}

} // namespace

Text describe(Fault fault)
{
    static const std::map<Fault, Text> clauses{
        {Fault::NoKind, Text::tr("its kind is unknown")},
        {Fault::NoLength, Text::tr("it has no length")},
        {Fault::NoModel, Text::tr("it names no model")},
        {Fault::Outside, Text::tr("its model is outside the mod")},
        {Fault::Missing, Text::tr("its model is missing")},
        {Fault::NotGlb, Text::tr("its model is not a .glb")},
        {Fault::TooLarge, Text::tr("its model is over 20 MB")},
        {Fault::Compressed, Text::tr("its model is compressed")},
        {Fault::Damaged, Text::tr("its model cannot be read")},
        {Fault::NodeMissing, Text::tr("its node is missing")},
        {Fault::NotTriangles, Text::tr("its mesh is not all triangles")},
        {Fault::Sparse, Text::tr("its mesh has sparse accessors")},
        {Fault::NoNormals, Text::tr("its mesh has no normals")}};
    return fault == Fault::None ? Text() : clauses.at(fault);
}

Fault refusalOf(const Files& files, const PartRecord& part)
{
    return !part.kind ? Fault::NoKind : !part.length ? Fault::NoLength : fileFaultOf(files, part);
}

Loaded loadNode(const Mod& mod, const PartRecord& part, const QString& name)
{
    Loaded loaded{fileFaultOf(mod.files, part)};
    if (loaded.fault != Fault::None)
        return loaded;
    loaded.model = gltf::Model::cached(*mod.cache, mod.files, *part.modelPath);
    const gltf::Document& document = loaded.model->document();
    loaded.node = findMeshNode(document, name);
    if (loaded.node) {
        const bool isFlight = part.kind == Kind::Flight;
        loaded.key =
            QString("%1 %2 %3 ").arg(*loaded.node).arg(part.millimetresPerUnit(), 0, 'g', 12).arg(isFlight) +
            *part.modelPath;
        loaded.body = mod.cache->get<Body>(mod.files, loaded.key, [&](const Files& recorded) {
            return std::make_shared<const Body>(
                bodyOf(*gltf::Model::cached(*mod.cache, recorded, *part.modelPath), *loaded.node,
                       float(part.millimetresPerUnit()), isFlight));
        });
        if (loaded.body->triangles == 0 || !std::isfinite(glm::length(loaded.body->bounds.size())))
            loaded.body.reset();
    }

    if (!compressionIn(document).isEmpty())
        loaded.fault = Fault::Compressed;
    else if (!document.isSound() || !loaded.model->hasAllGeometry() || !document.binaryChunk())
        loaded.fault = Fault::Damaged;
    else if (!loaded.node)
        loaded.fault = Fault::NodeMissing;
    else
        loaded.fault = meshFaultOf(document.tables(), *loaded.node);
    if (loaded.fault == Fault::None && !loaded.body)
        loaded.fault = Fault::NotTriangles;
    return loaded;
}

Loaded load(const Mod& mod, const PartRecord& part, Quality quality)
{
    Loaded loaded =
        loadNode(mod, part, quality == Quality::Light ? part.lods.value(1, part.node) : part.node);
    if (const Fault refusal = refusalOf(mod.files, part); refusal != Fault::None)
        loaded.fault = refusal;
    return loaded;
}

gltf::Index findMeshNode(const gltf::Document& document, const QString& name)
{
    const std::vector<gltf::Node>& nodes = document.nodes();
    gltf::Index best;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (nodes[index].mesh && (name.isEmpty() ? !best || nodes[index].mesh < nodes[*best].mesh
                                                 : !best && nodes[index].name == name))
            best = index;
    }
    return best;
}

gltf::Index likelyNode(const gltf::Model& model, std::optional<Kind> kind)
{
    const std::vector<gltf::Node>& nodes = model.document().nodes();
    gltf::Index best;
    std::tuple<bool, bool, qint64> bestRank;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const qint64 triangles = nodes[node].mesh ? gltf::trianglesOf(model.placementsOf({node})) : 0;
        if (triangles == 0)
            continue;
        const auto named = kindNamedIn(nodes[node].name);
        if (const std::tuple rank(named && named == kind, named.has_value(), triangles); rank > bestRank) {
            best = node;
            bestRank = rank;
        }
    }
    return best;
}

QStringList meshNodeNames(const gltf::Document& document)
{
    QStringList names;
    for (const gltf::Node& node : document.nodes()) {
        if (node.mesh && !node.name.isEmpty())
            names += node.name;
    }
    return names;
}

QString compressionIn(const gltf::Document& document)
{
    return (contract::featureNamed("draco")->extensionsIn(document) +
            contract::featureNamed("meshopt")->extensionsIn(document))
        .value(0);
}

} // namespace mw::darts
