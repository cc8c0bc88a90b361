#include "base/Fixes.h"
#include "base/Spelling.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/checks/Checks.h"
#include "rig/RigEditor.h"

namespace mw::bikes {
namespace {

glm::vec3 ownScale(const rig::Rig& rig, int node)
{
    return glm::abs(gltf::Pose::of(rig.document().nodes()[node].local).scale);
}

bool roughlyEqual(const glm::vec3& a, const glm::vec3& b)
{
    return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::max(a, b) * 0.02F + 0.005F));
}

glm::vec3 swappedYZ(const glm::vec3& vector)
{
    return {vector.x, vector.z, vector.y};
}

/// Generous on purpose: fins, wings and aerials may stick out of a good collider by any amount.
bool fitsBody(const Box& collider, const Box& body)
{
    constexpr float slimHull = 0.3F;
    for (int axis = 0; axis < 3; ++axis) {
        const float size = body.size()[axis];
        const float covered =
            std::min(collider.max[axis], body.max[axis]) - std::max(collider.min[axis], body.min[axis]);
        if (covered < (axis == 2 ? size / 2 : std::min(size / 4, slimHull)) ||
            collider.size()[axis] - covered > 0.6F + size / 2)
            return false;
    }
    return true;
}

bool boxFitsBody(const glm::vec3& halfExtents, const rig::Collider& collider, const Box& body)
{
    return !body.isEmpty() &&
           fitsBody(Box{-halfExtents, halfExtents}.transformed(collider.frame.matrix()), body);
}

Edits settingHalfExtents(const rig::Rig& rig, const rig::Collider& collider, const glm::vec3& halfExtents)
{
    rig::RigEditor editor(rig);
    editor.resize(collider, {Shape::Box, halfExtents});
    return editor.edits();
}

void reportNoCollider(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    const Text hint =
        Text::tr("In Blender, an empty under bike_root needs the custom properties kind = collider, "
                 "shape = box and half_extents = [width, height, length], each halved.");
    rig::RigEditor editor(rig);
    for (const int node : document.sceneNodes()) {
        const gltf::Node& object = document.nodes()[node];
        const bool seemsOne = object.name.startsWith("collider", Qt::CaseInsensitive) ||
                              object.extras["half_extents"] ||
                              nearMatch(rig::kindOf(document, node), {"collider"});
        if (!seemsOne || node == rig.root() || rig.socketAt(node) != nullptr)
            continue;
        editor.setExtra(node, "kind", "collider");
        if (!object.extras["shape"]) {
            editor.setExtra(node, "shape", "box");
            if (!object.extras["half_extents"])
                editor.setExtra(node, "half_extents", roundedVector(ownScale(rig, node), 6));
        }
        reportAt(bike, node, rules::bike::colliderMissing,
                 Text::tr("No node has kind \"collider\", not even %1, so the export is rejected.")
                     .with(document.describeNode(node)),
                 hint, findings)
            .fix = Fix{object.mesh ? FixKind::Suggested : FixKind::Safe, Text::tr("Tag it"), editor.edits()};
        return;
    }

    if (!rig.hull().isEmpty()) {
        const auto [volume, frame] = rig::fitted(Shape::Box, rig.hull());
        editor.addCollider(volume, frame);
    }
    reportAt(bike, *rig.root(), rules::bike::colliderMissing,
             Text::tr("No node has kind \"collider\", so the export is rejected."), hint, findings)
        .fix = fixIfPossible(FixKind::Suggested, Text::tr("Add one around the hull"), editor.edits());
}

void reportShape(const Bike& bike, const rig::Collider& collider, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    const json::Node tags = rig::tagsOf(document, collider.node);
    Finding& finding = reportAt(
        bike, collider.node, rules::bike::colliderShape,
        tags["shape"] ? Text::tr("%1 has shape %2, so the game drops it without a message.")
                            .with(document.describeNode(collider.node), tags["shape"].value().toJson())
                      : Text::tr("%1 has no shape, so the game drops it without a message.")
                            .with(document.describeNode(collider.node)),
        Text::tr(
            "In Blender, set its custom property shape to box, sphere, cylinder or capsule, in lower case."),
        findings);

    auto meant = nearMatch(tags["shape"].string().value_or(""), rig::shapeIds());
    if (!meant && tags["half_extents"] && !tags["radius"])
        meant = "box";
    if (meant) {
        gltf::NodeEditor editor(document);
        editor.setExtra(collider.node, "shape", *meant);
        finding.fix = Fix{FixKind::Safe, Text::tr("Set it to %1").with(*meant), editor.edits()};
    }
}

void reportSize(const Bike& bike, const rig::Collider& collider, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const json::Node tags = rig::tagsOf(rig.document(), collider.node);
    const bool isBox = collider.shape == Shape::Box;
    const QString key = isBox                                                            ? "half_extents"
                        : tags["radius"].number() > 0 && collider.shape != Shape::Sphere ? "height"
                                                                                         : "radius";
    const Text wanted = isBox ? Text::tr("three positive numbers") : Text::tr("a positive number");
    const Text name = rig.document().describeNode(collider.node);
    Finding& finding = reportAt(
        bike, collider.node, rules::bike::colliderSize,
        tags.member(key) ? Text::tr("%1 has %2 = %3, but the game needs %4 there.")
                               .with(name, key, tags.member(key).value().toJson(), wanted)
                         : Text::tr("%1 has no %2, and the game needs %3 there.").with(name, key, wanted),
        isBox ? Text::tr("In Blender, make half_extents a Float Array of half the width, height and length.")
              : Text::tr("In Blender, make %1 a Float, in metres.").with(key),
        findings);

    const glm::vec3 scale = ownScale(rig, collider.node);
    if (isBox && !roughlyEqual(scale, glm::vec3(1)) && glm::all(glm::greaterThan(scale, glm::vec3(0))))
        finding.fix =
            Fix{FixKind::Safe, Text::tr("Use the empty's scale"), settingHalfExtents(rig, collider, scale)};
}

/// False where the half extents are in doubt.
bool checkHalfExtents(const Bike& bike, const rig::Collider& collider, const Box& body, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const Text name = rig.document().describeNode(collider.node);
    const glm::vec3 half = collider.volume->halfExtents;
    const glm::vec3 scale = ownScale(rig, collider.node);
    // A mesh's scale says nothing of its size, and neither does a scale that was never set.
    const bool scaleDisagrees = !rig.document().nodes()[collider.node].mesh &&
                                !roughlyEqual(scale, glm::vec3(1)) && !roughlyEqual(scale, half);
    const bool onlySwappedFits =
        !boxFitsBody(half, collider, body) && boxFitsBody(swappedYZ(half), collider, body);
    const bool onlyTypedFits = boxFitsBody(half, collider, body) && !boxFitsBody(scale, collider, body);

    if (scaleDisagrees ? roughlyEqual(swappedYZ(half), scale) && !onlyTypedFits
                       : onlySwappedFits && rig.colliders().size() == 1) {
        reportAt(
            bike, collider.node, rules::bike::colliderAxes,
            Text::tr(
                "%1 has half_extents %2 in Blender's axis order, so its height and length are swapped in "
                "the game. They should be %3.")
                .with(name, spelled(half), spelled(swappedYZ(half))),
            Text::tr("In Blender, type the empty's scale into half_extents as X, Z, Y."), findings)
            .fix =
            Fix{FixKind::Safe, Text::tr("Swap the axes"), settingHalfExtents(rig, collider, swappedYZ(half))};
        return false;
    }
    if (!scaleDisagrees)
        return true;

    Finding& finding = reportAt(
        bike, collider.node, rules::bike::colliderStale,
        Text::tr("%1 is scaled to %2, but the game reads its half_extents, which are %3.")
            .with(name, spelled(scale), spelled(half)),
        Text::tr("In Blender, type the empty's scale into half_extents as X, Z, Y, or scale it back."),
        findings);
    if (onlyTypedFits)
        finding.fix = fixIfPossible(FixKind::Suggested, Text::tr("Scale the empty to match"),
                                    settingHalfExtents(rig, collider, half));
    else if (glm::all(glm::greaterThan(scale, glm::vec3(0))))
        finding.fix =
            Fix{FixKind::Safe, Text::tr("Use the empty's scale"), settingHalfExtents(rig, collider, scale)};
    return false;
}

void reportMisfit(const Bike& bike, const Box& all, const Box& body, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const rig::Collider& first = rig.colliders().front();
    Finding& finding = reportAt(
        bike, first.node, rules::bike::colliderFit,
        Text::tr("The collider is %1 m around %2, but the hull is %3 m around %4.")
            .with(spelled(all.size()), spelled(all.center()), spelled(body.size()), spelled(body.center())),
        Text::tr("In Blender, move and scale the empty around the hull, and update its size "
                 "properties. half_extents are half the size, not the whole."),
        findings);
    if (rig.colliders().size() > 1)
        return;
    const auto [volume, frame] = rig::fitted(*first.shape, body);
    rig::RigEditor editor(rig);
    finding.fix = fixIfPossible(FixKind::Suggested, Text::tr("Fit it to the hull"),
                                editor.after(editor.reshape(first.node, frame, volume)));
}

} // namespace

void checkColliderTags(const Bike& bike, Findings& findings)
{
    using Kind = contract::Breach::Kind;
    for (const contract::Breach& breach : breachesOf(bike, rig::Role::Collider)) {
        if (breach.kind == Kind::Missing)
            reportNoCollider(bike, findings);
        else if (breach.kind == Kind::Shape)
            reportShape(bike, *bike.rig->colliderAt(breach.node), findings);
        else if (breach.kind == Kind::Size)
            reportSize(bike, *bike.rig->colliderAt(breach.node), findings);
    }
}

void checkColliderSizes(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const Box body = bodyOf(rig);
    Box all;
    bool isCertain =
        !body.isEmpty() && !rig.colliders().empty() &&
        std::ranges::find(findings, rules::bike::outsideRoot.id, &Finding::rule) == findings.end();
    for (const rig::Collider& collider : rig.colliders()) {
        // Under another parent, the empty's scale is not its size.
        if (!collider.volume || rig.document().nodes()[collider.node].parent != rig.root() ||
            (collider.shape == Shape::Box && !checkHalfExtents(bike, collider, body, findings)))
            isCertain = false;
        all.add(collider.bounds());
    }
    if (isCertain && !fitsBody(all, body))
        reportMisfit(bike, all, body, findings);
}

} // namespace mw::bikes
