#include "kits/bikes/preview/Ride.h"

#include "kits/bikes/Conventions.h"
#include "kits/bikes/preview/Rider.h"
#include "mesh/Placing.h"

#include <glm/gtc/constants.hpp>

namespace mw::bikes {
namespace {

/// Faint shells, one inside another, which add up to a soft edge and a bright core. It streams towards -Z.
Mesh plumeShells(float length, float radius, float opacity)
{
    constexpr int shells = 7;
    constexpr std::uint32_t rings = 12;
    constexpr std::uint32_t sides = 20;
    Mesh mesh;
    for (int shell = shells; shell > 0; --shell) {
        const float size = float(shell) / shells;
        const auto first = std::uint32_t(mesh.positions.size());
        for (std::uint32_t ring = 0; ring <= rings; ++ring) {
            const float along = std::pow(float(ring) / rings, 1.6F);
            const float width = radius * size * (0.62F + 1.5F * std::sqrt(along)) * (1 - along);
            for (std::uint32_t side = 0; side < sides; ++side) {
                const float angle = glm::two_pi<float>() * float(side) / sides;
                mesh.positions.emplace_back(width * std::cos(angle), width * std::sin(angle),
                                            -along * length * (0.45F + 0.55F * size));
                mesh.colors.emplace_back(1, 1, 1, opacity * (1.15F - size) * (1 - along));
                const std::uint32_t here = first + ring * sides + side;
                const std::uint32_t next = first + ring * sides + (side + 1) % sides;
                if (ring < rings)
                    mesh.indices.insert(mesh.indices.end(),
                                        {here, here + sides, next, next, here + sides, next + sides});
            }
        }
    }
    return mesh;
}

const Material* materialNamedLike(const Scene& scene, const char* part)
{
    const auto found = std::ranges::find_if(
        scene.materials, [&](const Material& material) { return material.name.contains(part); });
    return found == scene.materials.end() ? nullptr : &*found;
}

void addPlumes(const rig::Rig& rig, Scene& scene)
{
    static const auto flame = std::make_shared<const Mesh>(plumeShells(1.15F, 0.125F, 0.85F));
    static const auto core = std::make_shared<const Mesh>(plumeShells(0.55F, 0.06F, 0.8F));

    const Material* glow = materialNamedLike(scene, "_glow");
    const float peak = glow != nullptr ? std::max({glow->emissive.r, glow->emissive.g, glow->emissive.b}) : 0;
    const glm::vec3 color = peak > 0 ? glow->emissive / peak : glm::vec3(1, 0.4F, 0.09F);
    const int material = int(scene.materials.size());
    // Less than half opaque, so that it casts no shadow.
    for (const glm::vec3& tint : {color, glm::mix(color, glm::vec3(1), 0.8F)})
        scene.materials.push_back(
            {.baseColor = {tint, 0.45F}, .alphaMode = AlphaMode::Blend, .doubleSided = true, .unlit = true});

    const auto add = [&](const glm::vec3& position, const Place& place) {
        scene.parts.push_back({flame, material, translation(position), place});
        scene.parts.push_back({core, material + 1, translation(position), place});
    };
    std::vector<const rig::Socket*> sources{rig.socket(leftSlot), rig.socket(rightSlot)};
    if (sources[0] == nullptr || sources[1] == nullptr)
        sources = {rig.socket(exhaustSlot)};
    for (const rig::Socket* socket : sources) {
        if (socket != nullptr)
            add(socket->frame.position, rig.document().placeOfNode(socket->node));
        else
            add({0, 0.05F, -1.5F}, {});
    }
}

Text addRider(const rig::Rig& rig, Scene& scene)
{
    const rig::Socket* seat = rig.socket(seatSlot);
    if (seat == nullptr)
        return Text::tr("There is no seat socket, so no rider is shown.");

    const bool isIgnored = seat->frame.position.y > highestSeat;
    const Material* livery = materialNamedLike(scene, "_livery");
    const int first = int(scene.materials.size());
    for (const Material& material :
         riderMaterials(livery != nullptr ? glm::vec3(livery->baseColor) : glm::vec3(0.9F, 0.25F, 0.04F))) {
        scene.materials.push_back(
            isIgnored
                ? Material{.baseColor = {1, 0.2F, 0.15F, 0.4F}, .metallic = 0, .alphaMode = AlphaMode::Blend}
                : material);
    }
    for (const Part& part : riderParts())
        scene.parts.push_back({part.mesh, first + part.material, translation(seat->frame.position),
                               rig.document().placeOfNode(seat->node)});
    if (!isIgnored)
        return {};
    return Text::tr(
               "The game ignores a seat higher than %1 m, and puts the rider somewhere of its own choosing.")
        .with(rounded(highestSeat, 2));
}

} // namespace

Text addRiderAndPlumes(const rig::Rig& rig, Scene& scene)
{
    addPlumes(rig, scene);
    return addRider(rig, scene);
}

std::vector<Viewpoint> gameViewpoints()
{
    const auto inViewer = [](const glm::vec3& eye) { return Camera::lookingAt(eye, {0, 0.3F, 0}, 50); };
    return {{"chase", Text::tr("Chase camera"), Camera::lookingAt({0, 1.1F, -3.7F}, {0, 1.1F, 1}, 62)},
            {"viewer", Text::tr("The game's viewer"), inViewer({2.5F, 1.4F, 2.5F})},
            {"thumbnail", Text::tr("Garage thumbnail"), inViewer({1.9F, 1.05F, 1.9F}), glm::ivec2(480, 270)}};
}

} // namespace mw::bikes
