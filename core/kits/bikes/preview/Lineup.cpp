#include "kits/bikes/preview/Lineup.h"

#include "gltf/ModelScene.h"
#include "kits/bikes/Claim.h"
#include "mesh/Placing.h"

namespace mw::bikes {
namespace {

constexpr float gapBetweenBikes = 0.7F;

void addNameBefore(const Box& body, const Bike& bike, Rgb color, Scene& scene)
{
    const QString name = bike.builtValue("displayName").toDisplay();
    scene.labels.push_back({{body.center().x, body.min.y - 0.1F, body.max.z + 0.2F},
                            color,
                            Text::verbatim(name.isEmpty() ? bike.id : name),
                            "names"});
}

} // namespace

void addLineup(const Bike& bike, const std::function<Material(const Material&, const Bike&)>& paint,
               Scene& scene)
{
    scene.overlays.push_back({"names", Text::tr("Names")});
    if (scene.bounds.isEmpty())
        scene.bounds.add(glm::vec3(0));
    addNameBefore(scene.bounds, bike, 0xffa630, scene);

    std::vector<AssetRef> others = bikesOf(bike.mod);
    std::erase_if(others, [&](const AssetRef& other) { return other.files.last() == bike.modelPath; });
    std::ranges::sort(others, {}, &AssetRef::name);
    // The row grows outwards from this bike, so those before it are taken last first.
    std::reverse(others.begin(), std::ranges::lower_bound(others, bike.id, {}, &AssetRef::name));

    for (const AssetRef& asset : others) {
        const Bike other(bike.mod, asset);
        if (!other.hasNodes())
            continue;
        const Scene model =
            gltf::sceneOf(other.rig->model(), other.rig->drawnNodes(), other.rig->fromWorld());
        if (model.bounds.isEmpty())
            continue;
        const Value hoverHeight = other.builtValue("physics.hoverHeight");
        const glm::mat4 shift =
            translation({other.id < bike.id ? scene.bounds.min.x - gapBetweenBikes - model.bounds.max.x
                                            : scene.bounds.max.x + gapBetweenBikes - model.bounds.min.x,
                         scene.ground.value_or(0) +
                             (hoverHeight.isNull() ? -model.bounds.min.y : float(*hoverHeight.number())),
                         0});

        const int firstMaterial = int(scene.materials.size());
        for (const Material& material : model.materials)
            scene.materials.push_back(paint(material, other));
        for (const Part& part : model.parts)
            scene.parts.push_back({part.mesh, firstMaterial + part.material, shift * part.transform});
        scene.bounds.add(model.bounds.transformed(shift));
        addNameBefore(model.bounds.transformed(shift), other, 0xeef1f6, scene);
    }
}

} // namespace mw::bikes
