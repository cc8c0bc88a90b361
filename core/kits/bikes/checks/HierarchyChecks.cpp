#include "base/Fixes.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/checks/Checks.h"
#include "rig/RigEditor.h"

namespace mw::bikes {
namespace {

bool holdsMesh(const gltf::Document& document, int top)
{
    return std::ranges::any_of(document.subtrees({top}),
                               [&](int node) { return document.nodes()[node].mesh.has_value(); });
}

bool isHelper(const rig::Rig& rig, int node)
{
    return rig.socketAt(node) != nullptr || rig.colliderAt(node) != nullptr;
}

Result<Edits> moving(const rig::Rig& rig, int node, gltf::Index parent)
{
    rig::RigEditor editor(rig);
    return editor.after(editor.reparent(node, parent));
}

void checkOutsideRoot(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    const int root = *rig.root();
    for (const int node : document.sceneNodes()) {
        if (node != root && document.isWithin(node, root) && document.nodes()[node].mesh)
            reportAt(
                bike, node, rules::bike::outsideRoot,
                Text::tr("%1 is above the root, so the game does not draw it.")
                    .with(document.describeNode(node)),
                Text::tr(
                    "In Blender, clear bike_root's parent with Alt+P, and parent the mesh to bike_root."),
                findings);

        // Only the top of each stray branch.
        const gltf::Index parent = document.nodes()[node].parent;
        if (document.isWithin(node, root) ||
            (parent && (parent == root || !document.isWithin(*parent, root))))
            continue;
        const bool hasHelpers =
            std::ranges::any_of(document.subtrees({node}), [&](int below) { return isHelper(rig, below); });
        if (!hasHelpers && !holdsMesh(document, node))
            continue;
        reportAt(
            bike, node, rules::bike::outsideRoot,
            (isHelper(rig, node) ? Text::tr("%1 is not under the root, so it does not move with the bike.")
                                 : Text::tr("%1 is not under the root, so the game does not draw it."))
                .with(document.describeNode(node)),
            Text::tr(
                "In Blender, parent it to bike_root with Ctrl+P > Object (Keep Transform), or hide it if it "
                "is not part of the bike."),
            findings)
            .fix = fixIfPossible(hasHelpers ? FixKind::Safe : FixKind::Suggested,
                                 Text::tr("Put it under the root"), moving(rig, node, root));
    }
}

/// Moves a tagged node's own mesh to a new node beside it.
Result<Edits> splittingOffMesh(const rig::Rig& rig, int node, gltf::Index parent)
{
    const gltf::Node& tagged = rig.document().nodes()[node];
    if (tagged.skin || !tagged.weights.empty() || !tagged.instances.empty())
        return Edits();
    rig::RigEditor editor(rig);
    const int added = editor.add(editor.unusedName(tagged.name + "_mesh"), parent, {}, {});
    return editor.after(editor.setWorld(added, tagged.world)).map([&](Edits edits) {
        return edits += {{rig.document().path(), SetValue{gltf::nodePointer(added) + "/mesh", *tagged.mesh}},
                         {rig.document().path(), RemoveValue{gltf::nodePointer(node) + "/mesh"}}};
    });
}

void checkHiddenMeshes(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    for (const int node : document.subtrees({*rig.root()})) {
        const gltf::Node& object = document.nodes()[node];
        if (!rig.hiderOf(node) || node == rig.root())
            continue;
        const gltf::Index visibleParent = document.nodes()[*rig.hiderOf(node)].parent;

        if (isHelper(rig, node) && object.mesh && object.extras["kind"]) {
            Finding& finding =
                reportAt(bike, node, rules::bike::meshUnderSocket,
                         Text::tr("%1 is a mesh with kind %2, so the game hides it.")
                             .with(document.describeNode(node), inQuotes(rig::kindOf(document, node))),
                         Text::tr("If it should be seen, move the tags in Blender to an empty of their own."),
                         findings);
            finding.severity = rig.socketAt(node) != nullptr ? Severity::Warning : Severity::Note;
            finding.fix = fixIfPossible(FixKind::Suggested, Text::tr("Split off the mesh"),
                                        splittingOffMesh(rig, node, visibleParent));
        } else if (!isHelper(rig, node) && isHelper(rig, *object.parent) && holdsMesh(document, node)) {
            reportAt(
                bike, node, rules::bike::meshUnderSocket,
                Text::tr("%1 is under %2, which the game hides with everything below it.")
                    .with(document.describeNode(node), document.describeNode(*object.parent)),
                Text::tr("In Blender, parent the mesh to bike_root with Ctrl+P > Object (Keep Transform). To "
                         "move the two together, put the socket under the mesh."),
                findings)
                .fix =
                fixIfPossible(FixKind::Safe, Text::tr("Move it out"), moving(rig, node, visibleParent));
        }
    }
}

void checkColliderParents(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    for (const contract::Breach& breach : breachesOf(bike, rig::Role::Collider)) {
        const gltf::Index parent = document.nodes()[breach.node].parent;
        if (breach.kind != contract::Breach::Kind::Parent || breach.node == rig.root() ||
            !document.isWithin(*rig.root(), breach.node))
            continue;
        reportAt(bike, breach.node, rules::bike::colliderParent,
                 Text::tr("%1 is under %2, whose position and rotation the game leaves out when it places "
                          "the collider.")
                     .with(document.describeNode(breach.node), document.describeNode(*parent)),
                 Text::tr("In Blender, parent it to bike_root with Ctrl+P > Object (Keep Transform)."),
                 findings)
            .fix = fixIfPossible(FixKind::Safe, Text::tr("Put it under the root"),
                                 moving(rig, breach.node, rig.root()));
    }
}

} // namespace

void checkHierarchy(const Bike& bike, Findings& findings)
{
    if (taggedRoots(bike.rig->document()).size() < 2)
        checkOutsideRoot(bike, findings);
    checkHiddenMeshes(bike, findings);
    checkColliderParents(bike, findings);
}

} // namespace mw::bikes
