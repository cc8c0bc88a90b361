#include "base/Spelling.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/checks/Checks.h"

namespace mw::bikes {
namespace {

/// The required slot that some text was meant to be. `left` and `right` may be written out.
std::optional<QString> slotMeantBy(QString text)
{
    static const QRegularExpression prefix("^socket[_. -]*", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression side("(?<=l)eft$|(?<=r)ight$", QRegularExpression::CaseInsensitiveOption);
    text = withoutCopyNumber(text).remove(prefix).remove(side);
    const auto meant = nearMatch(text, requiredSlots);
    return meant ? meant : nearMatch("fx_" + text, requiredSlots);
}

/// A node that stands in for a missing slot, and what is wrong with its tags.
struct NearMiss {
    int node;
    Text fault;
    FixKind certainty;
};

std::optional<NearMiss> nearMissFor(const rig::Rig& rig, const QString& slot)
{
    const gltf::Document& document = rig.document();
    std::vector<NearMiss> misses;
    for (const int node : document.sceneNodes()) {
        const QString& name = document.nodes()[node].name;
        const json::Node tags = rig::tagsOf(document, node);
        const QString written = tags["slot"].string().value_or("");
        const bool isSocket = rig.socketAt(node) != nullptr;
        const bool isNamedSo = name.startsWith("socket", Qt::CaseInsensitive) && slotMeantBy(name) == slot;
        const auto sameSlot = [&](const rig::Socket& socket) { return socket.slot == written; };
        const bool holdsAnother = isSocket && requiredSlots.contains(written);
        if (node == rig.root() || rig.colliderAt(node) != nullptr ||
            (holdsAnother && std::ranges::count_if(rig.sockets(), sameSlot) < 2))
            continue;
        if (!isNamedSo && (holdsAnother || slotMeantBy(written) != slot))
            continue;

        const Text fault =
            !isSocket && tags["kind"] ? Text::tr("%1 has kind %2, not \"socket\"")
                                            .with(document.describeNode(node), tags["kind"].value().toJson())
            : !isSocket ? Text::tr("%1 has no kind \"socket\"").with(document.describeNode(node))
            : !tags["slot"]
                ? Text::tr("%1 has no slot").with(document.describeNode(node))
                : Text::tr("%1 has slot %2").with(document.describeNode(node), tags["slot"].value().toJson());
        // "heat" is one letter from "seat", so without the name to back it a near spelling is only a guess.
        const bool isCertain = (isNamedSo || written.size() > 6 || written.trimmed().toLower() == slot) &&
                               !document.nodes()[node].mesh;
        misses.push_back({node, fault, isCertain ? FixKind::Safe : FixKind::Suggested});
    }
    if (misses.size() > 1)
        misses.front().certainty = FixKind::Suggested;
    return misses.empty() ? std::nullopt : std::optional(misses.front());
}

glm::vec3 likelyPosition(const rig::Rig& rig, const QString& slot)
{
    const rig::Socket* left = rig.socket(leftSlot);
    const rig::Socket* right = rig.socket(rightSlot);
    if (const rig::Socket* twin = rig.socket(rig::otherSide(slot).value_or("?")))
        return rig::mirrored(twin->frame).position;
    if (slot == exhaustSlot && left != nullptr && right != nullptr)
        return (left->frame.position + right->frame.position) / 2.0F;
    return usualPosition(slot, rig.hull());
}

/// Gives the node that was blamed, if any.
gltf::Index reportMissingSlot(const Bike& bike, const QString& slot, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    rig::RigEditor editor(rig);
    const auto miss = nearMissFor(rig, slot);
    if (!miss) {
        editor.addSocket(slot, {likelyPosition(rig, slot)});
        reportAt(
            bike, *rig.root(), rules::bike::socketMissing,
            Text::tr("No socket has slot %1, so the export is rejected.").with(inQuotes(slot)),
            Text::tr("In Blender, add an empty under bike_root with the custom properties kind = socket and "
                     "slot = %1. If there is one, unhide it.")
                .with(slot),
            findings)
            .fix = Fix{FixKind::Suggested, Text::tr("Add it"), editor.edits()};
        return std::nullopt;
    }
    editor.setExtra(miss->node, "kind", "socket");
    editor.setExtra(miss->node, "slot", slot);
    reportAt(
        bike, miss->node, rules::bike::socketMissing,
        Text::tr("No socket has slot %1, so the export is rejected. %2.").with(inQuotes(slot), miss->fault),
        Text::tr("In Blender, give it the custom properties kind = socket and slot = %1, spelled exactly so.")
            .with(slot),
        findings)
        .fix = Fix{miss->certainty, Text::tr("Correct its tags"), editor.edits()};
    return miss->node;
}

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
    const bool liesThatWay = heading(fromRoot * body.size(), 0).back() == byHull.back();
    return byNose == byHull || (byNose.isEmpty() && liesThatWay) ? byHull : QString();
}

} // namespace

void checkSlots(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    QSet<int> blamed;
    for (const QString& slot : requiredSlots) {
        const gltf::Index node =
            rig.socket(slot) == nullptr ? reportMissingSlot(bike, slot, findings) : std::nullopt;
        if (node)
            blamed.insert(*node);
    }

    const bool hasOneRoot = taggedRoots(document).size() < 2;
    QHash<QString, int> firstWithSlot;
    for (const rig::Socket& socket : rig.sockets()) {
        if (blamed.contains(socket.node))
            continue;
        if (socket.slot.isEmpty()) {
            reportAt(bike, socket.node, rules::bike::socketSlot,
                     Text::tr("The socket %1 has no slot, so the game cannot use it.")
                         .with(document.describeNode(socket.node)),
                     Text::tr("In Blender, give it a String custom property named slot, or delete it."),
                     findings);
        } else if (!firstWithSlot.contains(socket.slot)) {
            firstWithSlot.insert(socket.slot, socket.node);
        } else if (hasOneRoot) {
            const bool isRequired = requiredSlots.contains(socket.slot);
            reportAt(
                bike, socket.node, rules::bike::socketRepeated,
                (isRequired ? Text::tr("%1 and %2 both have slot %3, so the export is rejected.")
                            : Text::tr("%1 and %2 both have slot %3, so the game uses only the last."))
                    .with(document.describeNode(firstWithSlot[socket.slot]),
                          document.describeNode(socket.node), inQuotes(socket.slot)),
                Text::tr(
                    "In Blender, delete one of them or give it another slot. A duplicate keeps the custom "
                    "properties of its original."),
                findings)
                .severity = isRequired ? Severity::Error : Severity::Warning;
        }
    }
}

bool checkOrientation(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const glm::mat3 rootTurn =
        glm::mat3_cast(gltf::Pose::of(rig.document().nodes()[*rig.root()].world).rotation);
    const QString inRoot = noseHeading(rig, glm::mat3(1));
    const QString inWorld = noseHeading(rig, rootTurn);
    const auto isWrong = [](const QString& nose) { return !nose.isEmpty() && nose != "+Z"; };
    const auto report = [&](const Text& message, const Text& hint) {
        reportAt(bike, *rig.root(), rules::bike::orientation, message, hint, findings);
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
