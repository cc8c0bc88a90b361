#include "support/TestBike.h"

#include "support/Glb.h"

namespace mw::test {
namespace {

/// The list that holds the node of this name.
std::vector<gltf::NewNode>* siblingsOf(std::vector<gltf::NewNode>& nodes, const QString& name)
{
    for (gltf::NewNode& node : nodes) {
        if (auto* found = node.name == name ? &nodes : siblingsOf(node.children, name))
            return found;
    }
    return nullptr;
}

} // namespace

gltf::NewNode boxNode(const QString& name, const glm::vec3& size, const glm::vec3& position, int material)
{
    Mesh mesh{.indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                          2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}};
    for (int corner = 0; corner < 8; ++corner)
        mesh.positions.push_back(Box{-size / 2.0F, size / 2.0F}.corner(corner));
    return {.name = name, .translation = position, .primitives = {{mesh, material}}};
}

gltf::NewNode socketNode(const QString& slot, const glm::vec3& position)
{
    return {
        .name = "socket_" + slot, .translation = position, .extras = {{"kind", "socket"}, {"slot", slot}}};
}

gltf::NewNode colliderNode(const QString& name, const glm::vec3& position, const Value::Map& tags)
{
    gltf::NewNode node{.name = name, .translation = position, .extras = tags};
    node.extras.insert(node.extras.begin(), {"kind", "collider"});
    return node;
}

TestBike::TestBike()
    : spec(R"({
  "$schema": "../_schema/bike.json",
  "id": "kite",
  "displayName": "Kite",
  "physics": {
    "massKg": 120,
    "topSpeedMps": 28,
    "hoverHeight": 1.2
  },
  "appearance": {
    "liveryColor": "#ff7733",
    "metalColor": "#222428",
    "glowColor": "#ffaa55",
    "glowIntensity": 1.4
  }
}
)")
{
    const glm::vec3 halfExtents(0.33, 0.24, 1.25);
    model.roots = {
        {.name = "bike_root",
         .extras = {{"kind", "bike"},
                    {"bike_id", "kite"},
                    {"display_name", "Kite"},
                    {"mass_kg", 120},
                    {"top_speed_mps", 28},
                    {"hover_height", 1.2}},
         .children = {
             boxNode("hull", {0.6, 0.4, 2.5}, {0, 0.2, 0}),
             colliderNode("collider_body", {0, 0.2, 0}, {{"shape", "box"}, {"half_extents", halfExtents}}),
             socketNode("seat", {0, 0.2, -0.1}), socketNode("nose_cam", {0, 0.24, 1.45}),
             socketNode("fx_thruster_l", {-0.2, 0.14, -1.35}),
             socketNode("fx_thruster_r", {0.2, 0.14, -1.35}), socketNode("fx_exhaust", {0, 0.07, -1.5})}}};
    collider().scale = halfExtents;
    model.materials = {{.name = "mat_bike_kite_livery"},
                       {.name = "mat_bike_kite_chassis"},
                       {.name = "mat_bike_kite_glow", .emissive = glm::vec3(1)}};
}

gltf::NewNode& TestBike::node(const QString& name)
{
    auto* siblings = siblingsOf(model.roots, name);
    if (siblings == nullptr)
        qFatal("The bike has no node %s", qPrintable(name));
    return *std::ranges::find(*siblings, name, &gltf::NewNode::name);
}

gltf::NewNode TestBike::take(const QString& name)
{
    gltf::NewNode taken = node(name);
    std::erase_if(*siblingsOf(model.roots, name),
                  [&](const gltf::NewNode& other) { return other.name == name; });
    return taken;
}

void TestBike::add(gltf::NewNode child, const QString& parent)
{
    node(parent).children.push_back(std::move(child));
}

void TestBike::tag(const QString& name, const QString& key, const Value& value)
{
    Value::Map& extras = node(name).extras;
    std::erase_if(extras, [&](const Value::Member& member) { return member.key == key; });
    if (!value.isNull())
        extras.push_back({key, value});
}

void TestBike::turnParts(float degrees, const glm::vec3& axis)
{
    const glm::quat turn = glm::angleAxis(glm::radians(degrees), axis);
    for (gltf::NewNode& part : root().children) {
        part.translation = turn * part.translation;
        part.rotation = turn * part.rotation;
    }
}

QByteArray TestBike::glb() const
{
    const QByteArray written = gltf::writeGlb(model);
    return modelChanges.isEmpty() ? written : patched(written, modelChanges);
}

void TestBike::writeTo(const TestMod& mod, const QString& folder) const
{
    if (!spec.isEmpty())
        mod.write(folder + '/' + kiteSpec, spec);
    if (!model.roots.empty())
        mod.write(folder + '/' + kiteModel, glb());
}

} // namespace mw::test
