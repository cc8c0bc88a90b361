#include "kits/bikes/examples/Examples.h"

#include "kits/bikes/examples/GarageFile.h"
#include "kits/bikes/examples/ModFiles.h"
#include "mesh/Solids.h"

namespace mw::bikes {
namespace examples {
namespace {

ModEntry faultless(Design design)
{
    return {.spec = design.spec, .model = toModel(std::move(design))};
}

ModEntry savedAs(Design design, const QString& id, const QString& displayName)
{
    design.spec.id = id;
    design.spec.displayName = displayName;
    return faultless(std::move(design));
}

gltf::NewNode& childNamed(gltf::NewNode& parent, const QString& name)
{
    return *std::ranges::find(parent.children, name, &gltf::NewNode::name);
}

void setExtra(gltf::NewNode& node, const QString& key, const Value& value)
{
    std::ranges::find(node.extras, key, &Value::Member::key)->value = value;
}

ModEntry rustbucket()
{
    ModEntry entry = savedAs(bulwark(), "rustbucket", "Rustbucket");
    gltf::NewNode& root = entry.model->roots.front();
    std::erase_if(root.children, [](const gltf::NewNode& node) { return node.name == "socket_fx_exhaust"; });

    gltf::NewNode& collider = childNamed(root, "collider_body");
    setExtra(collider, "half_extents", glm::vec3(collider.scale.x, collider.scale.z, collider.scale.y));

    entry.spec.massKg = 1400;
    return entry;
}

ModEntry mirage()
{
    ModEntry entry = savedAs(falcon(), "mirage", "Mirage");
    gltf::NewNode& root = entry.model->roots.front();
    setExtra(childNamed(root, "socket_nose_cam"), "slot", "nosecam");
    std::swap(childNamed(root, "bike_thruster_l").children, childNamed(root, "bike_thruster_r").children);

    Assembly flame;
    flame.add(Paint::Glow, lathe({{0, 0.06}, {0.04, 0.05}, {0.045, -0.02}, {0.03, -0.1}, {0, -0.22}}));
    childNamed(root, "socket_fx_exhaust").children.push_back(flame.toNode("bike_afterburner"));

    for (const Paint paint : {Paint::Livery, Paint::Fin})
        entry.model->materials[std::size_t(paint)].name.replace("mirage", "falcon");

    entry.furtherSpecMembers = {{"geometry", Value::Map{{"hullLength", 2.7}, {"hullWidth", 0.5}}}};
    return entry;
}

ModEntry hornet()
{
    ModEntry entry = savedAs(wasp(), "hornet", "Hornet");
    childNamed(entry.model->roots.front(), "socket_seat").translation.y = 0.55F;
    entry.spec.glowColor.remove('#');
    entry.spec.topSpeedMps += 4;
    return entry;
}

ModEntry prototype()
{
    return {.spec = {.id = "prototype",
                     .displayName = "Prototype",
                     .massKg = 140,
                     .topSpeedMps = 30,
                     .hoverHeight = 1.2,
                     .liveryColor = "#8a5cf0",
                     .metalColor = "#3c4048",
                     .glowColor = "#ff7ad9",
                     .glowIntensity = 2}};
}

} // namespace
} // namespace examples

Change exampleMod()
{
    using namespace examples;
    const std::vector<ModEntry> bikes{faultless(falcon()), faultless(bulwark()), faultless(wasp())};
    Change files = modFiles(bikes);
    files.append(garageFile({{bikes[0].spec, "Quick on the straights"},
                             {bikes[1].spec, "Heavy, and hard to push aside"},
                             {bikes[2].spec, "Light and darting"}}));
    return files;
}

Change brokenExampleMod()
{
    using namespace examples;
    return modFiles({rustbucket(), mirage(), hornet(), prototype()});
}

} // namespace mw::bikes
