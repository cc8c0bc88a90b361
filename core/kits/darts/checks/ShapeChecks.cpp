#include "kits/darts/checks/Checks.h"

#include "kits/darts/parts/Lie.h"
#include "kits/darts/parts/Mending.h"
#include "mesh/Placing.h"

namespace mw::darts {
namespace {

/// `by` is in millimetres.
void offerToMove(Inspection& at, const PartRecord& part, const Loaded& full, const Text& title, glm::mat4 by)
{
    const gltf::Document& document = full.model->document();
    by[3] = glm::vec4(glm::vec3(by[3]) / float(part.millimetresPerUnit()), 1);
    if (mayMend(at.stock, full))
        at.offer(FixKind::Suggested, title, moveNodes(document, nodesOf(part, document), by));
}

bool checkUnits(Inspection& at, const PartRecord& part, const Body& body)
{
    const double size = body.bounds.longestSide();
    const double length = *part.length;
    const auto isAbout = [](double ratio, double wanted) { return ratio > wanted / 4 && ratio < wanted * 4; };
    if (length < 1) {
        at.report(
            rules::dart::units, "length",
            Text::tr("The length %1 looks like metres. It is in millimetres whatever the model's units.")
                .with(length));
        at.offerToSet(FixKind::Safe, "length", rounded(length * 1000, 6));
        return false;
    }
    const bool isTiny = isAbout(size / length, 0.001);
    if (!isTiny && !isAbout(size / length, 1000))
        return true;

    at.report(rules::dart::units,
              part["units"]   ? "units"
              : part["scale"] ? "scale"
                              : "model",
              (isTiny ? Text::tr("The mesh is %1 mm long, a thousand times less than the length of %2 mm.")
                      : Text::tr("The mesh is %1 mm long, a thousand times more than the length of %2 mm."))
                  .with(rounded(size, isTiny ? 4 : 0), length),
              isTiny ? Text::tr("It was modelled in metres. Blender's unit scale does not reach the file.")
                     : Text::tr("It was modelled in millimetres, and is scaled up as if it were in metres."));
    const double scale = rounded(part.scale * (isTiny ? 1000 : 0.001), 9);
    if (part["scale"] && scale == 1)
        at.offerToSet(FixKind::Safe, "scale", {});
    else if (!part.isInManifest() && part.isInMetres != isTiny)
        at.offerToSet(FixKind::Safe, "units", isTiny ? "m" : "mm");
    else
        at.offerToSet(FixKind::Safe, "scale", scale);
    return false;
}

bool checkAxis(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const glm::vec3 direction = directionOf(full.body->bounds, part.kind == Kind::Flight);
    if (direction.z > 0)
        return true;
    const auto nameOf = [](const glm::vec3& way) {
        return QString(way.x + way.y + way.z > 0 ? "+" : "-") + (way.x != 0 ? "X" : way.y != 0 ? "Y" : "Z");
    };
    at.report(rules::dart::axis, "model",
              Text::tr("The part lies along %1, and the dart's axis is +Z.").with(nameOf(direction)),
              Text::tr("In Blender it now runs along %1. Lay it along -Y, and export with +Y Up.")
                  .with(nameOf({direction.x, -direction.z, direction.y})));
    offerToMove(at, part, full, Text::tr("Turn it onto +Z"), turnOntoAxis(direction));
    return false;
}

/// A rod's bounds are the same either way round, but a point is sharp at one end.
bool checkTip(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const Box& bounds = full.body->bounds;
    const float inset = 0.02F * bounds.size().z;
    if (part.kind != Kind::Point ||
        full.body->reachAt(bounds.max.z - inset) >= 0.4F * full.body->reachAt(bounds.min.z + inset))
        return true;
    at.report(rules::dart::axis, "model",
              Text::tr("The point's sharp end is at z = %1 mm, so it is drawn with its tip in the barrel.")
                  .with(rounded(bounds.max.z, 2)),
              Text::tr("Put the tip at the origin. In Blender the rest runs along -Y."));
    offerToMove(at, part, full, Text::tr("Turn it round"),
                translation({0, 0, bounds.max.z}) * turnOntoAxis({0, 0, -1}));
    return false;
}

/// A stem is widest at the shoulder behind its thread. Where both lie at the back joint, it is turned round.
bool checkThread(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const Body& body = *full.body;
    const auto length = float(*part.length);
    const float overhang = body.bounds.max.z - length;
    if (part.kind != Kind::Stem || std::abs(body.bounds.min.z) > 0.5F || overhang < 3 || overhang > 10)
        return true;
    const float shoulder = body.reachAt(length - 0.3F);
    const auto isThreadAt = [&](float z) {
        return body.reachAt(z) > 1.3F && body.reachAt(z) < 0.9F * shoulder;
    };
    if (shoulder < 0.95F * body.reach() || body.reachAt(body.bounds.min.z + 0.5F) > 0.85F * shoulder ||
        !isThreadAt(length + 0.5F) || !isThreadAt(body.bounds.max.z - 1))
        return true;
    at.report(rules::dart::axis, "model",
              Text::tr("The stem's thread is at z = %1 mm, so it is drawn with its thread in the flight.")
                  .with(*part.length),
              Text::tr("Put the shoulder at the origin, with the thread in front of it."));
    offerToMove(at, part, full, Text::tr("Turn it round"),
                translation({0, 0, length}) * turnOntoAxis({0, 0, -1}));
    return false;
}

/// For a mesh of quite another size, whose place in millimetres says nothing yet.
bool checkSize(Inspection& at, const PartRecord& part, const Box& bounds)
{
    const float size = bounds.size().z;
    if (size <= 0 || (bounds.longestSide() > *part.length / 4 && size < *part.length * 4))
        return true;
    at.report(
        rules::dart::length, "length",
        Text::tr("The length is %1 mm, and the mesh is %2 mm long.").with(*part.length, rounded(size, 3)),
        Text::tr("Give the record a scale, or model it at one unit to the millimetre."));
    const bool startsAtJoint = bounds.min.z > -0.3F * size && bounds.min.z < 0.1F * size;
    if (startsAtJoint && bounds.max.z >= 12 && bounds.max.z <= 120)
        at.offerToSet(FixKind::Suggested, "length", rounded(bounds.max.z, 1));
    else
        at.offerToSet(
            FixKind::Suggested, "scale",
            QString::number(part.scale * *part.length / (startsAtJoint ? bounds.max.z : size), 'g', 4)
                .toDouble());
    return false;
}

bool checkCentred(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const Body& body = *full.body;
    glm::dvec3 weighted(0); // By area, which is summed in z.
    float nearest = std::numeric_limits<float>::infinity();
    for (const Piece& piece : body.pieces)
        forEachTriangle(*piece.mesh, [&](const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
            weighted +=
                glm::dvec3(glm::vec2(a + b + c) / 3.0F, 1) * double(glm::length(glm::cross(b - a, c - a)));
            nearest = std::min({nearest, distanceFromAxis(a), distanceFromAxis(b), distanceFromAxis(c)});
        });
    // An odd number of sides moves the box's centre, and an engraving the surface's, so both must be off.
    const glm::vec2 middle(body.bounds.center());
    const float allowed =
        part.kind == Kind::Flight ? 1 : std::max(0.3F, 0.08F * glm::length(glm::vec2(body.bounds.size())));
    if (glm::length(middle) <= allowed || glm::length(glm::dvec2(weighted)) <= allowed * weighted.z ||
        (part.kind == Kind::Flight && nearest < 0.5F))
        return true;
    at.report(
        rules::dart::offAxis, "model",
        Text::tr(
            "The part's middle is %1 mm from the axis, at x = %2 and y = %3, so it is drawn beside the dart.")
            .with(rounded(glm::length(middle), 2), rounded(middle.x, 2), rounded(middle.y, 2)),
        Text::tr("Clear the object's location, and its parents', before exporting."));
    offerToMove(at, part, full, Text::tr("Centre it"), translation({-middle, 0}));
    return false;
}

bool checkJoints(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const auto length = float(*part.length);
    const float from = full.body->bounds.min.z;
    const float to = full.body->bounds.max.z;
    const float gap = std::max(1.5F, 0.08F * length);
    const glm::vec2 overhang = usualOverhang(*part.kind);
    const bool frontHolds = from <= gap && from >= -overhang.x;
    if (frontHolds && to >= length - gap && to <= length + overhang.y)
        return true;

    const float size = to - from;
    if (!frontHolds && size >= length - gap && size <= length + std::max(overhang.x, overhang.y)) {
        at.report(rules::dart::origin, "model",
                  Text::tr("The mesh runs from z = %1 to %2 mm, and its joints are at 0 and %3 mm.")
                      .with(rounded(from, 2), rounded(to, 2), *part.length),
                  Text::tr("Put the front joint at the origin."));
        // A stem's thread is what reaches past its front joint.
        offerToMove(at, part, full, Text::tr("Move it onto its joints"),
                    translation({0, 0, part.kind == Kind::Stem ? length - to : -from}));
        return false;
    }
    at.report(rules::dart::length, "length",
              Text::tr("The length is %1 mm, and the mesh runs from z = %2 to %3 mm, so the dart shows a gap "
                       "or an overlap.")
                  .with(*part.length, rounded(from, 2), rounded(to, 2)),
              Text::tr("Correct the length, or the model's scale."));
    if (frontHolds && to >= 12 && to <= 120)
        at.offerToSet(FixKind::Suggested, "length", rounded(to, 1));
    else if (frontHolds && to > 0)
        at.offerToSet(FixKind::Suggested, "scale",
                      QString::number(part.scale * length / to, 'g', 4).toDouble());
    return false;
}

void checkFacing(Inspection& at, const PartRecord& part, const Loaded& full)
{
    if (part.kind == Kind::Flight || !full.body->isClosed || full.body->volume.total >= 0)
        return;
    at.report(rules::dart::insideOut, "model",
              Text::tr("The mesh's faces point inward, so its near side is not drawn."),
              Text::tr("In Blender, use Mesh > Normals > Recalculate Outside."));
}

} // namespace

bool checkShape(Inspection& at, const PartRecord& part, const Loaded& full)
{
    checkFacing(at, part, full);
    if (!checkUnits(at, part, *full.body) || !checkAxis(at, part, full) ||
        !checkSize(at, part, full.body->bounds))
        return false;
    const bool isCentred = checkCentred(at, part, full);
    if (isCentred && (!checkTip(at, part, full) || !checkThread(at, part, full)))
        return false;
    return checkJoints(at, part, full) && isCentred;
}

} // namespace mw::darts
