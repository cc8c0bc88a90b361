#include "gltf/ModelScene.h"

#include "base/Language.h"
#include "gltf/GltfRules.h"

#include <QLocale>

namespace mw::gltf {
namespace {

Text sizeCaption(const Box& bounds, qint64 triangles)
{
    const int decimals = bounds.longestSide() > 0
                             ? std::clamp(2 - int(std::floor(std::log10(bounds.longestSide()))), 0, 6)
                             : 0;
    const glm::vec3 size = bounds.size();
    return (triangles == 1 ? Text::tr("%1 × %2 × %3 m · 1 triangle")
                           : Text::tr("%1 × %2 × %3 m · %4 triangles"))
        .with(rounded(size.x, decimals), rounded(size.y, decimals), rounded(size.z, decimals),
              describeCount(triangles));
}

Text whyIncomplete(const Model& model, bool hasParts)
{
    const auto hidesSomething = [&](const Finding& finding) {
        return finding.severity == Severity::Error || finding.rule == rules::gltf::decoderTooOld.id ||
               finding.rule == rules::gltf::notChecked.id || finding.rule == rules::gltf::noScene.id;
    };
    if (const auto found = std::ranges::find_if(model.findings(), hidesSomething);
        found != model.findings().end())
        return found->message;
    return hasParts ? model.imageNotice() : Text::tr("There are no meshes to draw.");
}

} // namespace

Scene sceneOf(const Model& model, const std::vector<int>& nodes, const glm::mat4& fromWorld)
{
    const std::vector<Placement> placements = model.placementsOf(nodes);
    Scene scene{.materials = model.materials(), .bounds = boundsOf(placements, fromWorld)};

    // glTF's default material is rough bare metal, which hides the shape; unpainted clay shows it.
    const int plain = int(scene.materials.size());
    scene.materials.push_back({.baseColor = {0.8F, 0.8F, 0.8F, 1}, .metallic = 0, .roughness = 0.6F});

    for (const Placement& placement : placements)
        scene.parts.push_back({placement.mesh, placement.material.value_or(plain),
                               fromWorld * placement.transform,
                               model.document().placeOfNode(placement.node)});
    if (!placements.empty())
        scene.caption = sizeCaption(scene.bounds, trianglesOf(placements));
    scene.notice = whyIncomplete(model, !placements.empty());
    return scene;
}

Scene sceneOf(const Model& model)
{
    return sceneOf(model, model.document().sceneNodes());
}

Value::Map factsOf(const Model& model)
{
    const std::vector<Placement> placements = model.placementsOf(model.document().sceneNodes());
    const Box bounds = boundsOf(placements);
    const bool measured = model.hasAllGeometry() && !bounds.isEmpty();
    return {{"triangles", model.hasAllGeometry() ? Value(trianglesOf(placements)) : Value()},
            {"min", measured ? Value(bounds.min) : Value()},
            {"max", measured ? Value(bounds.max) : Value()},
            {"sha256", model.sha256().isEmpty() ? Value() : Value(model.sha256())}};
}

} // namespace mw::gltf
