#include "kits/darts/preview/Staging.h"

#include "base/Language.h"
#include "kits/darts/assembly/Paint.h"
#include "kits/darts/preview/Board.h"
#include "kits/darts/preview/Guides.h"
#include "kits/darts/preview/Section.h"
#include "mesh/Placing.h"

#include <QLocale>

namespace mw::darts {
namespace {

void addPart(const Stock& stock, const Staging& staging, const Placed& part, Scene& scene)
{
    const glm::mat4 pose = translation({0, 0, staging.frontOf(part)});
    const auto add = [&](std::shared_ptr<const Mesh> mesh, Material material) {
        scene.parts.push_back(
            {std::move(mesh), int(scene.materials.size()), pose, staging.places[part.kind]});
        scene.materials.push_back(std::move(material));
    };
    const bool isCut = staging.view == View::Section;
    for (const Piece& piece : part.body->pieces)
        add(isCut ? std::make_shared<const Mesh>(farHalf(*piece.mesh)) : piece.mesh,
            paintOf(stock, staging.assembly.build, part, piece));
    if (Mesh face = isCut ? cutFace(*part.body) : Mesh(); !face.indices.empty()) {
        constexpr PerKind<Rgb> cutColors{{0x6fb7e8, 0xe8a23d, 0x7cc47f, 0xc58be0}};
        add(std::make_shared<const Mesh>(std::move(face)),
            finished("cut", cutColors[part.kind], Finish::Matt));
        // Where two parts overlap, as a thread does its bore, one cut face must lie in front.
        scene.parts.back().transform[3].x = part.kind == Kind::Barrel ? 0 : -0.03F;
    }
    scene.bounds.add(part.body->bounds.transformed(pose));
}

void throwAtBoard(Scene& scene)
{
    const std::vector<Part> dart = std::exchange(scene.parts, {});
    const Box bounds = std::exchange(scene.bounds, {});
    for (const glm::mat4& pose : throwsAtBoard()) {
        for (Part part : dart) {
            part.transform = pose * part.transform;
            scene.parts.push_back(part);
        }
        scene.bounds.add(bounds.transformed(pose));
    }
    addBoard(scene);
    scene.pose = Camera{.yaw = -42, .pitch = 10, .fov = 24};
}

} // namespace

float Staging::frontOf(const Placed& part) const
{
    constexpr float gap = 7;
    if (view != View::Exploded)
        return view == View::Part ? 0 : float(part.front);
    float end = 0;
    for (const Placed& one : assembly.parts) {
        const float front = one.kind == Kind::Point ? 0 : end + gap - std::min(one.body->bounds.min.z, 0.0F);
        if (one.kind == part.kind)
            return front;
        end = front + std::max(one.body->bounds.max.z, float(one.fit.wanted));
    }
    return 0;
}

std::vector<AxisHandle> handlesOf(const Stock& stock, const Staging& staging)
{
    constexpr double leastSpan = 0.5;
    const Placed* part = staging.subject ? staging.assembly.find(*staging.subject) : nullptr;
    if (part == nullptr || part->isGenerated() || staging.view == View::Board)
        return {};

    std::vector<AxisHandle> handles;
    const auto add = [&](AxisHandle handle, double z) {
        handle.z = staging.frontOf(*part) + float(z);
        handle.reach = part->body->reachAt(float(z));
        handles.push_back(std::move(handle));
    };
    const Fit& fit = part->fit;
    if (fit.stretch) {
        const auto [from, to] = *fit.stretch;
        add({.sets = AxisHandle::Sets::StretchFrom,
             .key = "stretch[0]",
             .label = Text::tr("from"),
             .value = from,
             .range = {0, std::max(to - leastSpan, 0.0)}},
            fit.moved(from));
        add({.sets = AxisHandle::Sets::StretchTo,
             .key = "stretch[1]",
             .label = Text::tr("to"),
             .value = to,
             .range = {std::min(from + leastSpan, fit.length), fit.length}},
            fit.moved(to));
    }
    if (part->kind == Kind::Stem) {
        const bool isFromFront = stock.standIns().seat == StandIns::Seat::FromFront;
        add({.key = "flightSeat",
             .label = Text::tr("seat"),
             .value =
                 part->record->flightSeat.value_or(isFromFront ? fit.length : stock.standIns().unsetSeat),
             .perMillimetre = isFromFront ? 1.0 : -1.0,
             .range = {0, fit.length}},
            seatOn(stock, *part));
    }
    return handles;
}

Scene sceneOf(const Stock& stock, const Staging& staging)
{
    Scene scene{.unit = "mm",
                .pose =
                    Camera{.yaw = staging.view == View::Section ? -86.0F : -72.0F, .pitch = 20, .fov = 18}};
    qint64 triangles = 0;
    for (const Placed& part : staging.assembly.parts) {
        if (staging.shows(part)) {
            addPart(stock, staging, part, scene);
            triangles += part.body->triangles;
        }
    }
    if (staging.view == View::Board) {
        throwAtBoard(scene);
        scene.caption = Text::tr("Six darts · %1 triangles").with(describeCount(6 * triangles));
        return scene;
    }

    const glm::vec3 size = scene.bounds.size();
    scene.caption =
        Text::tr("%1 × %2 × %3 mm · %4 triangles")
            .with(rounded(size.x, 1), rounded(size.y, 1), rounded(size.z, 1), describeCount(triangles));
    addGuides(staging, scene);
    Camera profile{.yaw = -90, .pitch = 0, .orthographic = true};
    profile.frame(scene.bounds, 16.0F / 9);
    scene.viewpoints.push_back({"profile", Text::tr("Profile"), profile});
    return scene;
}

} // namespace mw::darts
