#include "kits/bikes/BikePreview.h"

#include "files/Path.h"
#include "gltf/ModelScene.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/preview/Lineup.h"
#include "kits/bikes/preview/Ride.h"
#include "rig/RigFields.h"
#include "scene/Colors.h"

namespace mw::bikes {
namespace {

const RaceTint* chosenTint(const PreviewSettings& settings)
{
    const auto found = std::ranges::find(raceTints(), settings.value("look"), &RaceTint::id);
    return found == raceTints().end() ? nullptr : &*found;
}

void ghostHiddenParts(const rig::Rig& rig, Scene& scene)
{
    const int ghost = int(scene.materials.size());
    scene.materials.push_back(
        {.baseColor = {1, 0.25F, 0.2F, 0.3F}, .alphaMode = AlphaMode::Blend, .unlit = true});
    const QSet<int> drawn(rig.drawnNodes().begin(), rig.drawnNodes().end());
    for (Part& part : scene.parts) {
        if (!drawn.contains(*gltf::nodeOfPointer(part.place.pointer))) {
            part.material = ghost;
            if (scene.notice.isEmpty())
                scene.notice = Text::tr("The game does not draw the parts shown in see-through red.");
        }
    }
}

/// Both keep close to the body, so that it can fill the view.
void addBoundsAndArrow(Scene& scene)
{
    constexpr Rgb grey = 0x8a93a3;
    constexpr Rgb blue = 0x5ab0ff;
    const Box& body = scene.bounds;
    if (body.isEmpty())
        return;

    scene.overlays.push_back({.id = "bounds", .title = Text::tr("Bounds"), .isFramed = false});
    scene.lines.push_back({wireframe::box(body), grey, Stroke::Dashed, "bounds"});

    const float reach = body.longestSide();
    const glm::vec3 tip(body.center().x, body.min.y, body.max.z + reach * 0.05F);
    const glm::vec3 tail = tip - glm::vec3(0, 0, reach * 0.2F);
    scene.overlays.push_back({"forward", Text::tr("Forward arrow")});
    scene.lines.push_back({wireframe::arrow(tail, tip, reach * 0.05F), blue, Stroke::Solid, "forward"});
    scene.labels.push_back({tip - glm::vec3(0, reach * 0.03F, 0), blue, Text::tr("forward"), "forward"});
}

/// The line to the ground is framed only where the ground is part of the picture.
void addHover(const Value& hoverHeight, Scene& scene)
{
    constexpr Rgb violet = 0xb48cff;
    const Box& body = scene.bounds;
    if (body.isEmpty())
        return;
    const float ground = hoverHeight.isNull() ? body.min.y : -float(*hoverHeight.number());
    scene.ground = ground;
    if (hoverHeight.isNull())
        return;

    scene.overlays.push_back({"hover", Text::tr("Hover height"), scene.hasFloor});
    const float foot = body.longestSide() * 0.03F;
    scene.lines.push_back({{{0, 0, 0}, {0, ground, 0}}, violet, Stroke::Dashed, "hover"});
    scene.lines.push_back({{{-foot, ground, 0}, {foot, ground, 0}, {0, ground, -foot}, {0, ground, foot}},
                           violet,
                           Stroke::Solid,
                           "hover"});
    const float underside = std::max(ground, body.min.y);
    scene.labels.push_back({{0, std::max((ground + underside) / 2, underside - 5 * foot), 0},
                            violet,
                            Text::tr("hovers at %1 m").with(rounded(-ground, 2)),
                            "hover"});
}

/// As the game's viewer: stats from the model that it loads, swatches from the spec.
Card cardOf(const Bike& bike, bool isAsExported, const RaceTint* tint)
{
    Card card;
    for (const SpecField& spec : specFields()) {
        const Value value = isAsExported ? bike.modelValue(spec.field.key) : bike.builtValue(spec.field.key);
        if (spec.block() == "physics")
            card.stats.push_back(
                {spec.field.label, value.isNull() ? Text::verbatim("–")
                                                  : Text::verbatim(formatNumber(rounded(*value.number(), 3)) +
                                                                   ' ' + spec.field.unit)});
        if (const Value color = bike.specValue(spec.field.key);
            spec.field.type == FieldType::Color && !color.isNull())
            card.swatches.push_back({spec.field.label, rgbOf(*color.text())});
    }
    if (tint != nullptr)
        card.note = tint->livery
                        ? Text::tr("A race tints _livery and _glow materials and paints everything matte.")
                        : Text::tr("A race takes the livery from variants.ts, makes the glow orange and "
                                   "paints everything matte.");
    else if (isAsExported && bike.spec)
        card.note = Text::tr("As the file is now. The batch build will apply the spec's stats and colours.");
    else if (bike.spec && bike.hasNodes() && !applySpec(bike).empty())
        card.note = Text::tr("The GLB itself differs until a build, or Asset > Apply the spec to the model.");
    return card;
}

} // namespace

std::vector<PreviewOption> previewOptionsOf(const Bike& bike)
{
    if (!bike.hasNodes())
        return {};
    PreviewOption look{"look",
                       Text::tr("Look"),
                       {{"built", Text::tr("After the build")}, {"exported", Text::tr("As exported")}}};
    for (const RaceTint& tint : raceTints())
        look.choices.push_back({tint.id, tint.title});
    const PreviewOption stage{"stage",
                              Text::tr("Stage"),
                              {{"inspect", Text::tr("Inspect")},
                               {"ride", Text::tr("With a rider")},
                               {"lineup", Text::tr("Line-up")}}};
    return {look, stage};
}

Preview previewOf(const Bike& bike, const PreviewSettings& settings)
{
    const bool isAsExported = settings.value("look") == "exported";
    const RaceTint* tint = chosenTint(settings);
    Preview preview{.card = cardOf(bike, isAsExported, tint)};
    Scene& scene = preview.scene;
    if (!bike.rig) {
        scene.notice =
            Text::tr("%1 has not been built yet. Export the bike from Blender, and it appears here.")
                .with(path::relativeTo(bike.mod.files.root(), bike.modelPath));
        return preview;
    }

    const rig::Rig& rig = *bike.rig;
    scene = gltf::sceneOf(rig.model(), rig.document().sceneNodes(), rig.fromWorld());
    const auto paint = [&](const Material& material, const Bike& owner) {
        if (isAsExported)
            return material;
        return tint != nullptr ? raced(built(material, owner), *tint) : built(material, owner);
    };
    for (Material& material : scene.materials)
        material = paint(material, bike);
    if (!isAsExported)
        ghostHiddenParts(rig, scene);
    scene.viewpoints = gameViewpoints();
    rig::addOverlays(rig, scene);

    const QString stage = bike.hasNodes() ? settings.value("stage") : QString();
    scene.hasFloor = stage == "ride" || stage == "lineup";
    if (!scene.hasFloor)
        addBoundsAndArrow(scene);
    addHover(isAsExported && stage != "lineup" ? bike.modelValue("physics.hoverHeight")
                                               : bike.builtValue("physics.hoverHeight"),
             scene);
    if (stage == "ride") {
        Text& note = preview.card.note;
        if (const Text warning = addRiderAndPlumes(rig, scene); !warning.isEmpty())
            note = note.isEmpty() ? warning : Text::tr("%1 %2").with(warning, note);
    } else if (stage == "lineup") {
        // Sockets' names would crowd out the bikes'.
        for (Marker& marker : scene.markers)
            marker.label = {};
        addLineup(bike, paint, scene);
    }
    return preview;
}

} // namespace mw::bikes
