#include "kits/bikes/examples/Design.h"

#include "kits/bikes/Appearance.h"

#include <cmath>

namespace mw::bikes::examples {
namespace {

/// In the order of `Paint`.
std::vector<Material> paintsOf(const Design& design)
{
    const DesignSpec& spec = design.spec;
    const auto paint = [&](const char* role, const QString& color, float metallic, float roughness,
                           float glow = 0) {
        return Material{.name = QString("mat_bike_%1_%2").arg(spec.id, role),
                        .baseColor = {buildColor(color), 1},
                        .metallic = metallic,
                        .roughness = roughness,
                        .emissive = buildColor(color) * glow};
    };
    Material glass = paint("glass", "#27435a", 0.3F, 0.08F);
    glass.baseColor.a = 0.72F;
    glass.alphaMode = AlphaMode::Blend;
    glass.doubleSided = true;

    return {
        paint("livery", spec.liveryColor, 0.15F, 0.3F),
        paint("chassis", spec.metalColor, 0.6F, 0.42F),
        paint("glow", spec.glowColor, 0, 0.4F, float(spec.glowIntensity)),
        paint("fin", spec.liveryColor, 0.15F, 0.3F, 0.1F),
        paint("tail", "#ff2418", 0, 0.3F, 0.6F),
        paint("stripe", design.stripeColor, 0.05F, 0.34F),
        paint("chrome", "#d4d8de", 0.85F, 0.33F),
        paint("rubber", "#18191c", 0, 0.8F),
        paint("saddle", design.saddleColor, 0, 0.58F),
        glass,
        paint("lamp", "#fff4dc", 0, 0.2F, 1.6F),
    };
}

} // namespace

gltf::NewNode socketNode(const QString& slot, const glm::vec3& position)
{
    return {
        .name = "socket_" + slot, .translation = position, .extras = {{"kind", "socket"}, {"slot", slot}}};
}

gltf::NewNode bodyCollider(const glm::vec3& centre, const glm::vec3& halfExtents)
{
    return {.name = "collider_body",
            .translation = centre,
            .scale = halfExtents,
            .extras = {{"kind", "collider"}, {"shape", "box"}, {"half_extents", halfExtents}}};
}

void addThrusters(Design& design, const Assembly& right, const glm::vec3& position)
{
    design.nodes.push_back(right.mirrored().toNode("bike_thruster_l", position * glm::vec3(-1, 1, 1)));
    design.nodes.back().children.push_back(socketNode("fx_thruster_l", {}));
    design.nodes.push_back(right.toNode("bike_thruster_r", position));
    design.nodes.back().children.push_back(socketNode("fx_thruster_r", {}));
}

gltf::NewModel toModel(Design design)
{
    const DesignSpec& spec = design.spec;
    gltf::NewModel model{.materials = paintsOf(design)};
    model.roots.push_back({.name = "bike_root",
                           .extras = {{"kind", "bike"},
                                      {"bike_id", spec.id},
                                      {"display_name", spec.displayName},
                                      {"mass_kg", spec.massKg},
                                      {"top_speed_mps", spec.topSpeedMps},
                                      {"hover_height", spec.hoverHeight}},
                           .children = std::move(design.nodes)});
    return model;
}

} // namespace mw::bikes::examples
