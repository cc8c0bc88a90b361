#include "base/Fixes.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/checks/Checks.h"
#include "rig/RigEditor.h"

namespace mw::bikes {
namespace {

/// The axis and sign, such as "-Y", that a direction mostly follows. Empty where it is too short to say.
QString heading(const glm::vec3& direction, float shortest)
{
    const glm::vec3 size = glm::abs(direction);
    const int axis = size.z >= size.x && size.z >= size.y ? 2 : size.y >= size.x ? 1 : 0;
    return size[axis] <= shortest ? QString() : QString(direction[axis] < 0 ? '-' : '+') + "XYZ"[axis];
}

/// Where the nose points, if the hull and nose_cam, seen from the thrusters, leave no doubt.
QString noseHeading(const rig::Rig& rig, const glm::mat3& fromRoot)
{
    glm::vec3 rear(0);
    float count = 0;
    for (const QString& slot : {leftSlot, rightSlot, exhaustSlot}) {
        if (const rig::Socket* socket = rig.socket(slot)) {
            rear += socket->frame.position;
            ++count;
        }
    }
    if (count == 0)
        return {};
    rear /= count;

    const Box body = bodyOf(rig);
    const rig::Socket* nose = rig.socket(noseSlot);
    const float shortest = std::max(body.longestSide() / 10, 1e-4F);
    const QString byHull = heading(fromRoot * (body.center() - rear), shortest);
    const QString byNose =
        nose != nullptr ? heading(fromRoot * (nose->frame.position - rear), shortest) : QString();
    if (byHull.isEmpty() || body.isEmpty())
        return byNose;
    // A hull exported the wrong way round is longest along that axis; thrusters under the belly are not.
    const bool liesThatWay = heading(fromRoot * body.size(), 0).endsWith(byHull.back());
    return byNose == byHull || (byNose.isEmpty() && liesThatWay) ? byHull : QString();
}

/// Turns everything under the root so that a nose along `nose` points to +Z.
Result<Edits> facingForward(const rig::Rig& rig, const QString& nose)
{
    static const QMap<QString, glm::vec3> turns{{"-Y", {-90, 0, 0}},
                                                {"+Y", {90, 0, 0}},
                                                {"-Z", {0, 180, 0}},
                                                {"+X", {0, -90, 0}},
                                                {"-X", {0, 90, 0}}};
    const glm::mat4 turn = glm::mat4_cast(fromEulerDegrees(turns[nose]));
    rig::RigEditor editor(rig);
    for (const int child : rig.document().nodes()[*rig.root()].children) {
        const gltf::Node& node = rig.document().nodes()[child];
        glm::mat4 turned = turn * node.local;
        // A Z-up export leaves sizes in the tags as they were, so an empty's own axes must change with it.
        const bool endsUnturned = std::abs(gltf::Pose::of(turned).rotation.w) > 0.9999F;
        if (nose == "-Y" && !node.mesh && node.children.empty() && !endsUnturned)
            turned *= glm::inverse(turn);
        if (const auto placed = editor.setWorld(child, editor.world(rig.root()) * turned); !placed)
            return failure(placed.error());
    }
    return editor.edits();
}

} // namespace

bool checkOrientation(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    // The game takes the root out of the file, so the turns of its parents do not count.
    const glm::mat3 rootTurn =
        glm::mat3_cast(gltf::Pose::of(rig.document().nodes()[*rig.root()].local).rotation);
    const QString inRoot = noseHeading(rig, glm::mat3(1));
    const QString inWorld = noseHeading(rig, rootTurn);
    const auto isWrong = [](const QString& nose) { return !nose.isEmpty() && nose != "+Z"; };
    const auto report = [&](const Text& message, const Text& hint) {
        Finding& finding = reportAt(bike, *rig.root(), rules::bike::orientation, message, hint, findings);
        if (inWorld == inRoot)
            finding.fix =
                fixIfPossible(FixKind::Suggested, Text::tr("Turn it to face +Z"), facingForward(rig, inRoot));
    };

    if (inRoot == "-Y" && inWorld == inRoot)
        report(Text::tr("The nose points along -Y, not +Z: the export is Z-up, so the bike stands on its "
                        "nose in the game."),
               Text::tr("In Blender's glTF export, tick Transform > +Y Up and export again."));
    else if (isWrong(inRoot) && inWorld == inRoot)
        report(
            (inRoot == "-Z"
                 ? Text::tr("The nose points along %1, not +Z, so the bike drives backwards in the game.")
                 : Text::tr("The nose points along %1, not +Z, so the bike does not face the way it drives."))
                .with(inRoot),
            Text::tr("In Blender, turn everything under bike_root until the nose points along -Y, and apply "
                     "the rotation."));
    else if (isWrong(inRoot) || isWrong(inWorld))
        report(Text::tr(
                   "The root is rotated: the nose points along %1 in the file and along %2 in the root's own "
                   "space, where the game reads sockets. Both must be +Z.")
                   .with(inWorld.isEmpty() ? "?" : inWorld, inRoot.isEmpty() ? "?" : inRoot),
               Text::tr("In Blender, point the nose along -Y, then select bike_root and apply its rotation "
                        "with Ctrl+A."));
    return !isWrong(inRoot);
}

void checkSocketPositions(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const rig::Socket* left = rig.socket(leftSlot);
    const rig::Socket* right = rig.socket(rightSlot);
    if (left != nullptr && right != nullptr && left->frame.position.x > right->frame.position.x + 0.001F) {
        gltf::NodeEditor editor(rig.document());
        const QString& leftName = rig.document().nodes()[left->node].name;
        const QString& rightName = rig.document().nodes()[right->node].name;
        editor.setExtra(left->node, "slot", rightSlot);
        editor.setExtra(right->node, "slot", leftSlot);
        if (leftName.endsWith(leftSlot) && rightName.endsWith(rightSlot)) {
            editor.rename(left->node, rightName);
            editor.rename(right->node, leftName);
        }
        reportAt(
            bike, left->node, rules::bike::thrustersSwapped,
            Text::tr(
                "fx_thruster_l is at x = %1 and fx_thruster_r at x = %2, but the game has its left at -X.")
                .with(rounded(left->frame.position.x, 3), rounded(right->frame.position.x, 3)),
            Text::tr("In Blender, swap the two sockets' slots."), findings)
            .fix = Fix{FixKind::Safe, Text::tr("Swap them"), editor.edits()};
    }

    if (const rig::Socket* seat = rig.socket(seatSlot);
        seat != nullptr && rounded(seat->frame.position.y, 5) > rounded(highestSeat, 5)) {
        constexpr float highestGoodSeat = 0.25F;
        rig::RigEditor editor(rig);
        const glm::vec3 lowered(seat->frame.position.x, highestGoodSeat, seat->frame.position.z);
        reportAt(
            bike, seat->node, rules::bike::seatIgnored,
            Text::tr(
                "The seat is %1 m above the root. The game ignores one above 0.4 m and seats the rider at "
                "a fallback position.")
                .with(rounded(seat->frame.position.y, 3)),
            Text::tr("In Blender, lower the socket, or the whole bike under its root, to a height from -0.24 "
                     "to 0.25 m."),
            findings)
            .fix = fixIfPossible(FixKind::Suggested, Text::tr("Lower it to 0.25 m"),
                                 editor.after(editor.move(seat->node, lowered)));
    }
}

} // namespace mw::bikes
