#include "review/compare/Ghost.h"

#include "scene/Colors.h"

namespace mw::compare {
namespace {

const Rgba8 ghostTint(channelsOf(ghostColor), 0);

/// A part that has not changed would only flicker against its twin, and scenery only makes room.
void addGhostParts(std::vector<Part>& parts, const std::vector<Part>& before, int material)
{
    // Where every part is scenery, that is the asset.
    const bool hasScenery = !std::ranges::all_of(before, &Place::isEmpty, &Part::place);
    const std::vector<Part> after = parts;
    for (const Part& part : before) {
        const auto isTwin = [&](const Part& other) {
            return other.transform == part.transform && other.mesh->indices == part.mesh->indices &&
                   other.mesh->positions == part.mesh->positions;
        };
        if (!(hasScenery && part.place.isEmpty()) && std::ranges::none_of(after, isTwin))
            parts.push_back({part.mesh, material, part.transform});
    }
}

Rgba8 ghostOf(const Rgba8& color)
{
    return ghostTint + Rgba8(0, 0, 0, color.a / 3);
}

} // namespace

Scene withGhost(Scene after, const Scene& before)
{
    after.materials.push_back({.baseColor = {1, 0.11F, 0.64F, 0.35F},
                               .metallic = 0,
                               .emissive = {0.3F, 0.03F, 0.2F},
                               .alphaMode = AlphaMode::Blend});
    addGhostParts(after.parts, before.parts, int(after.materials.size()) - 1);
    after.bounds.add(before.bounds);

    const std::vector<Marker> markers = after.markers;
    for (const Marker& was : before.markers) {
        const auto is = std::ranges::find(markers, was.label, &Marker::label);
        const auto stays = [&](const Marker& other) {
            return other.label == was.label && glm::distance(other.position, was.position) < 1e-5F;
        };
        if (std::ranges::any_of(markers, stays))
            continue;
        after.markers.push_back(
            {was.position, ghostColor, Text::tr("%1 (old)").with(was.label), was.overlay});
        if (is != markers.end())
            after.lines.push_back({{was.position, is->position}, ghostColor, Stroke::Solid, was.overlay});
    }
    for (const Lines& was : before.lines) {
        if (std::ranges::count(after.lines, was.ends, &Lines::ends) == 0)
            after.lines.push_back({was.ends, ghostColor, Stroke::Dashed, was.overlay});
    }
    for (const Overlay& overlay : before.overlays) {
        if (std::ranges::count(after.overlays, overlay.id, &Overlay::id) == 0)
            after.overlays.push_back(overlay);
    }
    if (!after.motion)
        after.motion = before.motion;
    return after;
}

Moment withGhost(Moment after, const Moment& before, const Scene& scene)
{
    addGhostParts(after.parts, before.parts, int(scene.materials.size()) - 1);
    for (SpriteBatch batch : before.batches) {
        for (Sprite& sprite : batch.sprites)
            sprite.color = ghostOf(sprite.color);
        after.batches.push_back(std::move(batch));
    }
    for (Sheet sheet : before.sheets) {
        for (Sheet::Vertex& vertex : sheet.vertices)
            vertex.color = ghostOf(vertex.color);
        after.sheets.push_back(std::move(sheet));
    }
    return after;
}

} // namespace mw::compare
