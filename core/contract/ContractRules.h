#pragma once

#include "base/Finding.h"

namespace mw::rules::contract {

inline RuleSet all;

inline const Rule& invalid = all.add(
    "contract.invalid", Severity::Error, Text::tr("A contract cannot be understood"),
    Text::tr("The clause with the fault is left out, so models are not held to it. The others still count."),
    {.fix = FixKind::Suggested});
inline const Rule& unknownKey =
    all.add("contract.unknown-key", Severity::Error, Text::tr("A contract has a key that means nothing"),
            Text::tr("A slip for a known key is an error, since its clause is lost. Any other is a warning, "
                     "and keys that start with $ or x- are your own."),
            {.fix = FixKind::Suggested});
inline const Rule& unused =
    all.add("contract.unused", Severity::Warning, Text::tr("A contract covers no model"),
            Text::tr("Its \"files\" count from the mod's root, and letter case matters."));
inline const Rule& notChecked =
    all.add("contract.not-checked", Severity::Note, Text::tr("A clause could not be checked"),
            Text::tr("It needs meshes or images that Modwright cannot decode."), {.leavesUnchecked = true});
inline const Rule& extrasMissing =
    all.add("contract.extras-missing", Severity::Error, Text::tr("The export has no custom properties"),
            Text::tr("Nodes have the names that the contract suggests, but none has a custom property. "
                     "Blender leaves those out unless Include > Custom Properties is ticked."),
            {.fix = FixKind::Safe});
inline const Rule& nodeMissing =
    all.add("contract.node-missing", Severity::Error, Text::tr("Too few nodes of a kind"),
            Text::tr("The default scene has fewer than the clause's \"min\". A node with a slip in its name "
                     "or tags is pointed out."),
            {.fix = FixKind::Safe});
inline const Rule& nodeCount =
    all.add("contract.node-count", Severity::Error, Text::tr("Too many nodes of a kind"),
            Text::tr("The default scene has more than the clause's \"max\". A duplicate keeps the custom "
                     "properties of its original."),
            {.fix = FixKind::Suggested});
inline const Rule& nodeParent = all.add(
    "contract.node-parent", Severity::Error, Text::tr("A node is under the wrong parent"),
    Text::tr(
        "\"parent\" lists what may be directly above it, and \"under\" what must be somewhere above it."),
    {.fix = FixKind::Safe});
inline const Rule& nodeMesh =
    all.add("contract.node-mesh", Severity::Error, Text::tr("A node's mesh is not what is wanted"),
            Text::tr("It has one where an empty is wanted, or lacks one, or the mesh is not the closed, "
                     "convex, box-shaped or round solid that the game takes it for."));
inline const Rule& nodeName =
    all.add("contract.node-name", Severity::Error, Text::tr("A node is named after no mesh"),
            Text::tr("The game pairs the two by name, as Unreal does with UCX_Chair_00 and Chair."),
            {.fix = FixKind::Safe});
inline const Rule& nearName =
    all.add("contract.near-name", Severity::Note, Text::tr("A node's name is almost a special one"),
            Text::tr("But for letter case or two swapped letters, a clause would give it a role."),
            {.fix = FixKind::Suggested});
inline const Rule& nodePosition =
    all.add("contract.node-position", Severity::Error, Text::tr("A node is out of place"),
            Text::tr("It lies outside the box that the clause's \"position\" gives, in the scene's space."),
            {.fix = FixKind::Suggested});
inline const Rule& property =
    all.add("contract.property", Severity::Error, Text::tr("A custom property is absent or wrong"),
            Text::tr("The contract gives its type, and perhaps a range, a pattern or a list of values."),
            {.fix = FixKind::Safe});
inline const Rule& collider =
    all.add("contract.collider", Severity::Error, Text::tr("A collider has no usable shape or size"),
            Text::tr("Its shape must be box, sphere, cylinder or capsule, and its sizes positive numbers."),
            {.fix = FixKind::Safe});
inline const Rule& material = all.add(
    "contract.material", Severity::Error, Text::tr("A material is absent or not allowed"),
    Text::tr("Games find the materials that they recolour or replace by name."), {.fix = FixKind::Safe});
inline const Rule& animation =
    all.add("contract.animation", Severity::Error, Text::tr("An animation is absent or not allowed"),
            Text::tr("Games find the clips that they play by name."), {.fix = FixKind::Safe});
inline const Rule& size = all.add(
    "contract.size", Severity::Error, Text::tr("The model is too large or too small"),
    Text::tr("The size is that of the box around all that is drawn, in metres along X, Y (up) and Z."));
inline const Rule& origin = all.add(
    "contract.origin", Severity::Error, Text::tr("The origin is in the wrong place"),
    Text::tr("Games put a model's origin on the ground or in a hand, so it floats or sinks by this much."),
    {.fix = FixKind::Suggested});
inline const Rule& budget = all.add(
    "contract.budget", Severity::Error, Text::tr("The model is over a budget"),
    Text::tr("Triangles, vertices, draw calls and materials count what is drawn, without colliders."));
inline const Rule& forbidden =
    all.add("contract.forbidden", Severity::Error, Text::tr("The model has a feature that is forbidden"),
            Text::tr("It is valid glTF, but the contract says that the game cannot use it."),
            {.fix = FixKind::Suggested});

} // namespace mw::rules::contract

namespace mw::rules::model {

inline RuleSet all;

inline const Rule& mirrored =
    all.add("model.mirrored", Severity::Note, Text::tr("A mesh is mirrored by a negative scale"),
            Text::tr("glTF has loaders turn its faces round, but those that merge or bake meshes often draw "
                     "it inside out."));
inline const Rule& unappliedScale =
    all.add("model.unapplied-scale", Severity::Note, Text::tr("A mesh's scale was not applied"),
            Text::tr("Whatever a game attaches to it inherits the scale. A change of units, such as 100 or "
                     "0.01, is not noted, and neither is the scale that compression adds."));
inline const Rule& normalsMissing = all.add(
    "model.normals-missing", Severity::Note, Text::tr("A mesh has no normals"),
    Text::tr("Viewers shade it flat, and some games draw it black. Flat and unlit meshes are not noted."));
inline const Rule& normalsInverted = all.add(
    "model.normals-inverted", Severity::Note, Text::tr("A mesh faces inward"),
    Text::tr("It is closed and its faces point into it, or its normals point out of the faces' backs."));
inline const Rule& strayMesh = all.add(
    "model.stray-mesh", Severity::Note, Text::tr("A mesh lies far from the rest"),
    Text::tr(
        "It is more than ten times their size away, which spoils framing, culling and automatic colliders."));
inline const Rule& textureSize =
    all.add("model.texture-size", Severity::Note, Text::tr("Textures take much memory"),
            Text::tr("One is over 4096 pixels on a side, or together they take over 256 MiB as RGBA with "
                     "mipmaps, however small their files are."));
inline const Rule& drawCalls =
    all.add("model.draw-calls", Severity::Note, Text::tr("The model takes many draw calls"),
            Text::tr("Each material of each object takes one, and there are more than 200."));

} // namespace mw::rules::model
