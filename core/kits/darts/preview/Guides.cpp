#include "kits/darts/preview/Guides.h"

namespace mw::darts {
namespace {

constexpr Rgb rulerColor = 0x9aa3b0;
constexpr Rgb jointColor = 0x4cc2ff;
constexpr Rgb outlineColor = 0xffd24d;
constexpr Rgb generatedColor = 0xff9d3c;

/// It hangs under the parts, and counts from `front`.
void addRuler(Scene& scene, float front, float length)
{
    constexpr float longest = 1000;
    const float top = scene.bounds.min.y - 2.5F;
    Lines ruler{{{0, top, front}, {0, top, front + length}}, rulerColor, Stroke::Solid, "ruler"};
    const int labelEvery = scene.bounds.size().z > 80 ? 20 : 10;
    for (int mark = 0; float(mark) <= std::min(length, longest); ++mark) {
        const float z = front + float(mark);
        const float tick = mark % 10 == 0 ? 2.2F : mark % 5 == 0 ? 1.5F : 0.8F;
        ruler.ends.insert(ruler.ends.end(), {{0, top, z}, {0, top - tick, z}});
        if (mark % labelEvery == 0)
            scene.labels.push_back(
                {{0, top - 3.2F, z}, rulerColor, Text::verbatim(QString::number(mark)), "ruler"});
    }
    scene.lines.push_back(std::move(ruler));
    scene.ground = top - 2.2F;
}

void addJointRing(Lines& rings, float z)
{
    constexpr float radius = 5.2F;
    constexpr int steps = 40;
    for (int end = 1; end <= 2 * steps; ++end) {
        const int step = end / 2;
        const float angle = glm::two_pi<float>() * float(step) / steps;
        rings.ends.emplace_back(radius * std::cos(angle), radius * std::sin(angle), z);
    }
}

/// The widest reach at each place along it, drawn on the upper vane.
Lines flightOutline(const Body& body, float front)
{
    constexpr int steps = 48;
    Lines outline{.color = outlineColor, .overlay = "outline"};
    glm::vec3 last(0, 0, front + body.bounds.min.z);
    for (int step = 0; step <= steps + 1; ++step) {
        const float z =
            glm::mix(body.bounds.min.z, body.bounds.max.z - 0.01F, std::min(float(step) / steps, 1.0F));
        const glm::vec3 next(0, step <= steps ? body.reachAt(z) + 0.3F : 0, front + z);
        outline.ends.insert(outline.ends.end(), {last, next});
        last = next;
    }
    return outline;
}

} // namespace

void addGuides(const Staging& staging, Scene& scene)
{
    scene.overlays = {{"ruler", Text::tr("Ruler")}, {"joints", Text::tr("Joints")}};
    const Assembly& assembly = staging.assembly;
    const bool isApart = staging.view == View::Part || staging.view == View::Exploded;
    Lines rings{.color = jointColor, .overlay = "joints"};
    for (const Placed& part : assembly.parts) {
        if (!staging.shows(part))
            continue;
        const float front = staging.frontOf(part);
        if (isApart || part.kind != Kind::Point)
            addJointRing(rings, front);
        if (isApart) {
            addJointRing(rings, front + float(part.fit.wanted));
            addRuler(scene, front, float(part.fit.wanted));
        }
        if (part.kind == Kind::Flight && staging.subject == Kind::Flight && !part.isGenerated()) {
            scene.overlays.push_back({"outline", Text::tr("Flight's outline")});
            scene.lines.push_back(flightOutline(*part.body, front));
        }
        if (!part.isGenerated())
            continue;
        if (std::ranges::find(scene.overlays, "generated", &Overlay::id) == scene.overlays.end())
            scene.overlays.push_back({"generated", Text::tr("Generated parts")});
        scene.markers.push_back({{0, part.body->bounds.max.y, front + float(part.fit.wanted) * 0.6F},
                                 generatedColor,
                                 Text::tr("generated %1").with(nounOf(part.kind)),
                                 "generated"});
    }
    scene.lines.push_back(std::move(rings));
    if (isApart)
        return;

    addRuler(scene, 0, float(assembly.length()));
    scene.overlays.push_back({"balance", Text::tr("Balance point")});
    const float under = assembly.find(Kind::Barrel)->body->bounds.min.y - 2.5F;
    scene.markers.push_back(
        {{0, under, assembly.balancePoint()}, outlineColor, Text::tr("balance"), "balance"});
}

} // namespace mw::darts
