#include "gltf/GltfRules.h"
#include "gltf/Pose.h"
#include "gltf/ReadTables.h"

#include <glm/gtc/type_ptr.hpp>

namespace mw::gltf {
namespace {

DracoStream readDraco(const Properties& extension)
{
    DracoStream stream{extension.index("bufferView", "bufferViews", Properties::Need::Required).value_or(0)};
    const Properties ids = extension.object("attributes", Properties::Need::Required);
    for (const json::Node id : ids.source()) {
        const std::string semantic = id.key().toStdString();
        stream.ids[semantic] = int(ids.integer(semantic, 0).value_or(0));
    }
    return stream;
}

Primitive readPrimitive(const Properties& row)
{
    Primitive primitive{row.source(), row.object("attributes", Properties::Need::Required).attributes(),
                        row.index("indices", "accessors"), row.index("material", "materials")};
    const qint64 mode = row.integer("mode", 0).value_or(qint64(Mode::Triangles));
    if (mode > qint64(Mode::TriangleFan))
        row.reject("mode", "VALUE_NOT_IN_RANGE");
    else
        primitive.mode = Mode(mode);
    for (const Properties& target : row.objects("targets"))
        primitive.targets.push_back(target.attributes());
    if (const Properties draco = row.extension("KHR_draco_mesh_compression"))
        primitive.draco = readDraco(draco);
    return primitive;
}

glm::mat4 readTransform(const Properties& row)
{
    if (const auto matrix = row.numbers("matrix", 16); !matrix.empty())
        return glm::make_mat4(matrix.data());
    Pose pose;
    if (const auto translation = row.numbers("translation", 3); !translation.empty())
        pose.translation = glm::make_vec3(translation.data());
    if (const auto xyzw = row.numbers("rotation", 4); !xyzw.empty())
        pose.rotation = glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]);
    if (const auto scale = row.numbers("scale", 3); !scale.empty())
        pose.scale = glm::make_vec3(scale.data());
    return pose.matrix();
}

Node readNode(const Properties& row)
{
    row.index("camera", "cameras");
    return {.source = row.source(),
            .name = row.string("name").value_or(""),
            .extras = row.source()["extras"],
            .children = row.indices("children", "nodes"),
            .local = readTransform(row),
            .mesh = row.index("mesh", "meshes"),
            .skin = row.index("skin", "skins"),
            .weights = row.numbers("weights"),
            .instances = row.extension("EXT_mesh_gpu_instancing").object("attributes").attributes()};
}

bool assignParents(std::vector<Node>& nodes, Reporter& reporter)
{
    const std::size_t before = reporter.count();
    for (int parent = 0; parent < std::ssize(nodes); ++parent) {
        for (const int child : nodes[parent].children) {
            if (nodes[child].parent)
                reporter.add(rules::gltf::hierarchy,
                             nodes[child].parent == parent ? "DUPLICATE_ELEMENTS" : "NODE_PARENT_OVERRIDE",
                             nodes[parent].source["children"],
                             Text::tr("Node %1 is listed as a child twice, by node %2 and by node %3.")
                                 .with(child, *nodes[child].parent, parent));
            nodes[child].parent = parent;
        }
    }
    return reporter.count() == before;
}

bool placeNodes(std::vector<Node>& nodes, Reporter& reporter)
{
    std::vector<bool> placed(nodes.size());
    std::vector<int> waiting;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (!nodes[index].parent)
            waiting.push_back(index);
    }
    while (!waiting.empty()) {
        Node& node = nodes[waiting.back()];
        placed[waiting.back()] = true;
        waiting.pop_back();
        node.world = node.parent ? nodes[*node.parent].world * node.local : node.local;
        waiting.insert(waiting.end(), node.children.begin(), node.children.end());
    }

    // A node that no root leads to is in a loop or below one; enough steps upwards end inside it.
    auto inLoop = std::find(placed.begin(), placed.end(), false) - placed.begin();
    if (inLoop == std::ssize(nodes))
        return true;
    for (std::size_t step = 0; step < nodes.size(); ++step)
        inLoop = *nodes[inLoop].parent;
    reporter.add(rules::gltf::hierarchy, "NODE_LOOP", nodes[inLoop].source,
                 Text::tr("Node %1 is its own ancestor.").with(inLoop));
    return false;
}

} // namespace

void readSceneTables(const Properties& root, Tables& tables)
{
    for (const Properties& row : root.objects("meshes")) {
        MeshRow& mesh = tables.meshes.emplace_back(MeshRow{row.source(), {}, row.numbers("weights")});
        for (const Properties& primitive : row.objects("primitives", Properties::Need::Required))
            mesh.primitives.push_back(readPrimitive(primitive));
    }
    for (const Properties& row : root.objects("nodes"))
        tables.nodes.push_back(readNode(row));
    for (const Properties& row : root.objects("skins")) {
        row.index("skeleton", "nodes");
        tables.skins.push_back({row.source(), row.indices("joints", "nodes", Properties::Need::Required),
                                row.index("inverseBindMatrices", "accessors")});
    }
    for (const Properties& row : root.objects("scenes"))
        tables.scenes.push_back({row.string("name").value_or(""), row.indices("nodes", "nodes")});
    tables.defaultScene = root.index("scene", "scenes");
    if (!tables.defaultScene && !tables.scenes.empty())
        tables.defaultScene = 0;
}

void linkNodes(json::Node root, Tables& tables, Reporter& reporter)
{
    if (!assignParents(tables.nodes, reporter) || !placeNodes(tables.nodes, reporter))
        return;
    for (int scene = 0; scene < std::ssize(tables.scenes); ++scene) {
        QSet<int> seen;
        for (const int node : tables.scenes[scene].roots) {
            if (const Index parent = tables.nodes[node].parent)
                reporter.add(rules::gltf::hierarchy, "SCENE_NON_ROOT_NODE", root["scenes"].at(scene),
                             Text::tr("Scene %1 lists node %2, which is already a child of node %3.")
                                 .with(scene, node, *parent));
            else if (seen.contains(node))
                reporter.add(rules::gltf::hierarchy, "DUPLICATE_ELEMENTS", root["scenes"].at(scene),
                             Text::tr("Scene %1 lists node %2 twice.").with(scene, node));
            seen.insert(node);
        }
    }
}

} // namespace mw::gltf
