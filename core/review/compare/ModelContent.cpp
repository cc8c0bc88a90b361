#include "review/compare/ModelContent.h"

#include "base/Language.h"
#include "files/Sha256.h"
#include "review/compare/FileDiff.h"

#include <cmath>
#include <numeric>

namespace mw::compare {
namespace {

std::size_t printOf(std::size_t seed, float number)
{
    return qHashMulti(seed, seed, std::round(double(number) * 1e5) + 0.0);
}

std::size_t printOf(std::size_t seed, std::span<const float> numbers)
{
    for (const float number : numbers)
        seed = printOf(seed, number);
    return seed;
}

template <typename Vector>
std::size_t printOf(std::size_t seed, const std::vector<Vector>& attribute, std::uint32_t vertex)
{
    for (int axis = 0; !attribute.empty() && axis < Vector::length(); ++axis)
        seed = printOf(seed, attribute[vertex][axis]);
    return seed;
}

/// Null for none. A set, since exporters split a vertex into as many copies as they like.
Value printOfSet(const QSet<std::size_t>& prints)
{
    return prints.isEmpty()
               ? Value()
               : QString::number(std::accumulate(prints.begin(), prints.end(), std::size_t()), 16);
}

MeshPrint printOfFaces(const Mesh& mesh)
{
    MeshPrint print;
    const std::size_t corners = mesh.topology == Topology::Triangles ? 3 : 1;
    for (std::size_t first = 0; first + corners <= mesh.indices.size(); first += corners) {
        for (std::size_t corner = 0; corner < corners; ++corner) {
            const std::uint32_t vertex = mesh.indices[first + corner];
            const std::size_t at = printOf(1, mesh.positions, vertex);
            // An edge with its direction, so that a flipped face differs.
            print.shape += printOf(at, mesh.positions, mesh.indices[first + (corner + 1) % corners]);
            print.surface += printOf(
                printOf(printOf(printOf(at, mesh.normals, vertex), mesh.uvs[0], vertex), mesh.uvs[1], vertex),
                mesh.colors, vertex);
        }
    }
    return print;
}

gltf::Index indexBelow(json::Node index, qsizetype size)
{
    const double number = index.number().value_or(-1);
    return number >= 0 && number < double(size) ? gltf::Index(int(number)) : std::nullopt;
}

json::Node rowNamedBy(json::Node index, json::Node rows)
{
    const gltf::Index row = indexBelow(index, rows.size());
    return row ? rows.at(*row) : json::Node();
}

Value membersOrNone(json::Node node)
{
    return node ? node.value() : Value::Map();
}

/// Numbered from the second where several share a name, and from the first where they have none.
QStringList materialKeysOf(const gltf::Model& model)
{
    QStringList keys;
    QHash<QString, int> uses;
    for (const gltf::MaterialRow& row : model.document().tables().materials) {
        const QString& name = row.material.name;
        const int use = ++uses[name];
        keys += use == 1 && !name.isEmpty() ? name : name + '#' + QString::number(use);
    }
    return keys;
}

Value samplingOf(const TextureMap& map)
{
    static const QStringList wraps{"repeat", "clamp", "mirror"};
    return Value::Map{{"uvSet", map.uvSet},
                      {"wrap", QStringList{wraps[int(map.wrapU)], wraps[int(map.wrapV)]}},
                      {"filter", map.nearest ? "nearest" : "linear"},
                      {"transform", Value::List{map.uvTransform[0], map.uvTransform[1], map.uvTransform[2]}}};
}

} // namespace

ModelContent::ModelContent(const ModelSource& source, const QStringList& nodeKeys)
    : m_model(*source.model), m_nodeKeys(nodeKeys), m_materialKeys(materialKeysOf(m_model)),
      m_root(m_model.document().json().root()), m_reporter(m_model.document(), m_unheard),
      m_resources(m_model.document(), source.files, m_reporter), m_accessors(m_resources)
{
}

MeshPrint ModelContent::meshOf(int node)
{
    MeshPrint print;
    QSet<const Mesh*> seen;
    for (const gltf::Placement& placement : m_model.placementsOf({node}))
        seen += placement.mesh.get();
    for (const Mesh* mesh : seen) {
        if (!m_meshes.contains(mesh))
            m_meshes.insert(mesh, printOfFaces(*mesh));
        print.shape += m_meshes[mesh].shape;
        print.surface += m_meshes[mesh].surface;
    }
    return print;
}

Value ModelContent::fittingsOf(int node) const
{
    QStringList names;
    for (const gltf::Placement& placement : m_model.placementsOf({node})) {
        if (placement.material)
            names += m_materialKeys[*placement.material];
    }
    names.sort();
    names.removeDuplicates();
    const json::Node source = m_model.document().nodes()[node].source;
    const json::Node light = rowNamedBy(source["extensions"]["KHR_lights_punctual"]["light"],
                                        m_root["extensions"]["KHR_lights_punctual"]["lights"]);
    return Value::Map{{"materials", names},
                      {"camera", rowNamedBy(source["camera"], m_root["cameras"]).value()},
                      {"light", light.value()}};
}

std::vector<float> ModelContent::floatsOf(const gltf::Attributes& attributes, const char* semantic)
{
    const auto found = attributes.find(semantic);
    return (found != attributes.end() ? m_accessors.floats(found->second) : std::nullopt)
        .value_or(std::vector<float>());
}

Value ModelContent::deformationOf(int node)
{
    const gltf::Tables& tables = m_model.document().tables();
    const gltf::Node& row = tables.nodes[node];
    if (!row.mesh)
        return Value::Map();
    QSet<std::size_t> morphs;
    QSet<std::size_t> bindings;
    for (const gltf::Primitive& primitive : tables.meshes[*row.mesh].primitives) {
        for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
            const std::vector<float> moves = floatsOf(primitive.targets[target], "POSITION");
            for (std::size_t first = 0; first + 3 <= moves.size(); first += 3)
                morphs += printOf(target + 1, std::span(moves).subspan(first, 3));
        }
        if (!row.skin)
            continue;
        const std::vector<int>& bones = tables.skins[*row.skin].joints;
        const std::vector<float> joints = floatsOf(primitive.attributes, "JOINTS_0");
        const std::vector<float> weights = floatsOf(primitive.attributes, "WEIGHTS_0");
        for (std::size_t slot = 0; slot < std::min(joints.size(), weights.size()); ++slot) {
            if (weights[slot] > 0 && joints[slot] >= 0 && joints[slot] < float(bones.size()))
                bindings += printOf(qHash(m_nodeKeys[bones[std::size_t(joints[slot])]]), weights[slot]);
        }
    }
    return Value::Map{{"morphTargets", printOfSet(morphs)}, {"skinWeights", printOfSet(bindings)}};
}

Value ModelContent::imageOf(json::Node textureInfo)
{
    const json::Node texture = rowNamedBy(textureInfo["index"], m_root["textures"]);
    json::Node source = texture["source"];
    for (const json::Node extension : texture["extensions"])
        source = source ? source : extension["source"];
    const gltf::Index image = indexBelow(source, std::ssize(m_model.document().tables().images));
    if (!image)
        return {};
    if (!m_images.contains(*image)) {
        const Contents bytes = m_resources.image(*image);
        const Text unknown = Text::tr("%1 bytes").with(bytes.value_or("").size());
        m_images.insert(*image,
                        bytes ? Value(decodeImage(*bytes)
                                          .map(describeImage)
                                          .value_or(inEnglish(unknown) + ", " + sha256(*bytes).left(12)))
                              : Value());
    }
    return m_images[*image];
}

Value ModelContent::withImages(json::Node node)
{
    // Those that `materials` has as numbers of its own.
    static const QStringList folded{"KHR_materials_emissive_strength", "KHR_materials_unlit"};
    Value::Map members;
    for (const json::Node member : node.isObject() ? node : json::Node()) {
        const QString key = member.key();
        if (!folded.contains(key) && key != "extras")
            members.push_back({key, key.endsWith("Texture")       ? imageOf(member)
                                    : key.contains("_materials_") ? withImages(member)
                                                                  : member.value()});
    }
    return members;
}

Value ModelContent::materials()
{
    static const QStringList alphaModes{"OPAQUE", "MASK", "BLEND"};
    Value::Map rows;
    for (const json::Node source : m_root["materials"]) {
        const Material& material = m_model.document().tables().materials[rows.size()].material;
        Value::Map row{{"baseColor", roundedVector(material.baseColor, 4)},
                       {"alpha", material.baseColor.a},
                       {"metallic", material.metallic},
                       {"roughness", material.roughness},
                       {"emissive", roundedVector(material.emissive, 4)},
                       {"normalScale", material.normalScale},
                       {"occlusionStrength", material.occlusionStrength},
                       {"alphaMode", alphaModes[int(material.alphaMode)]},
                       {"alphaCutoff", material.alphaCutoff},
                       {"doubleSided", material.doubleSided},
                       {"unlit", material.unlit},
                       {"extras", membersOrNone(source["extras"])},
                       {"extensions", withImages(source["extensions"])}};
        const auto addMap = [&](json::Node holder, const QString& name, const TextureMap& map) {
            row.push_back({name + "Texture", imageOf(holder.member(name + "Texture"))});
            row.push_back({name + "Sampling", samplingOf(map)});
        };
        addMap(source["pbrMetallicRoughness"], "baseColor", material.baseColorMap);
        addMap(source["pbrMetallicRoughness"], "metallicRoughness", material.metalRoughMap);
        addMap(source, "normal", material.normalMap);
        addMap(source, "occlusion", material.occlusionMap);
        addMap(source, "emissive", material.emissiveMap);
        rows.push_back({m_materialKeys[std::ssize(rows)], row});
    }
    return rows;
}

Value ModelContent::clips()
{
    const auto accessors = std::ssize(m_model.document().tables().accessors);
    Value::Map clips;
    for (const json::Node clip : m_root["animations"]) {
        std::size_t sum = 0;
        for (const json::Node channel : clip["channels"]) {
            const gltf::Index node = indexBelow(channel["target"]["node"], m_nodeKeys.size());
            const json::Node sampler = rowNamedBy(channel["sampler"], clip["samplers"]);
            std::size_t print = qHashMulti(0, node ? m_nodeKeys[*node] : QString(),
                                           channel["target"]["path"].string().value_or(QString()),
                                           sampler["interpolation"].string().value_or("LINEAR"));
            for (const char* part : {"input", "output"}) {
                const gltf::Index accessor = indexBelow(sampler[part], accessors);
                if (const auto numbers = accessor ? m_accessors.floats(*accessor) : std::nullopt)
                    print = printOf(print, std::span(*numbers));
            }
            sum += print;
        }
        clips.push_back(
            {clip["name"].string().value_or('#' + QString::number(clips.size())), QString::number(sum, 16)});
    }
    return clips;
}

Value ModelContent::about() const
{
    const gltf::Tables& tables = m_model.document().tables();
    QStringList compression = tables.extensionsUsed.filter("_compression");
    compression.sort();
    const json::Node scene = tables.defaultScene ? m_root["scenes"].at(*tables.defaultScene) : json::Node();
    return Value::Map{{"asset", Value::Map{{"copyright", m_root["asset"]["copyright"].value()},
                                           {"extras", membersOrNone(m_root["asset"]["extras"])}}},
                      {"extras", membersOrNone(m_root["extras"])},
                      {"scene.extras", membersOrNone(scene["extras"])},
                      {"compression", compression.isEmpty() ? Value() : compression.join(", ")}};
}

} // namespace mw::compare
