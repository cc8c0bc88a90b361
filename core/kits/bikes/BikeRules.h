#pragma once

#include "base/Finding.h"

namespace mw::rules::bike {

inline RuleSet all;

inline const Rule& extrasMissing =
    all.add("bike.extras-missing", Severity::Error, Text::tr("The export has no custom properties"),
            Text::tr("The game finds the root, the sockets and the collider by their custom properties, and "
                     "Blender leaves those out unless Include > Custom Properties is ticked."),
            {.fix = FixKind::Safe});
inline const Rule& tagsOnMesh =
    all.add("bike.tags-on-mesh", Severity::Error, Text::tr("Tags are on the mesh data, not on the object"),
            Text::tr("Blender has a Custom Properties panel in both the Object and the Data tab. The export "
                     "checks count only those of the object."),
            {.fix = FixKind::Safe});
inline const Rule& rootMissing = all.add(
    "bike.root-missing", Severity::Error, Text::tr("No node is the bike's root"),
    Text::tr("The game cannot load a bike without a node whose kind is \"bike\"."), {.fix = FixKind::Safe});
inline const Rule& rootRepeated =
    all.add("bike.root-repeated", Severity::Error, Text::tr("More than one node is a root"),
            Text::tr("The export checks demand exactly one; the loader would draw only the last."));
inline const Rule& rootName = all.add(
    "bike.root-name", Severity::Error, Text::tr("The root is not named bike_root"),
    Text::tr("The loader ignores the name, but the batch build needs it. That build runs for each spec, "
             "so for a bike with no spec this is a warning."),
    {.fix = FixKind::Safe});
inline const Rule& rootId =
    all.add("bike.root-id", Severity::Warning, Text::tr("The root's bike_id is absent or is another bike's"),
            Text::tr("It is usually left over from Save As. The add-on refuses a stale id; the batch build "
                     "overwrites it."),
            {.fix = FixKind::Safe});
inline const Rule& rootStat =
    all.add("bike.root-stat", Severity::Warning, Text::tr("A stat on the root is not a usable number"),
            Text::tr("The game reads mass_kg, top_speed_mps and hover_height as 0 unless they are numbers."),
            {.fix = FixKind::Safe});
inline const Rule& outsideRoot =
    all.add("bike.outside-root", Severity::Warning, Text::tr("A part is not under the root"),
            Text::tr("The game draws only what is under the root, and nothing tells you so."),
            {.fix = FixKind::Safe});
inline const Rule& socketMissing =
    all.add("bike.socket-missing", Severity::Error, Text::tr("One of the five sockets is missing"),
            Text::tr("The export checks demand the slots seat, nose_cam, fx_thruster_l, fx_thruster_r and "
                     "fx_exhaust, spelled exactly so. A near miss is named."),
            {.fix = FixKind::Safe});
inline const Rule& socketRepeated = all.add(
    "bike.socket-repeated", Severity::Error, Text::tr("Two sockets have the same slot"),
    Text::tr("The export checks refuse a repeat of one of the five slots. For any other slot the last "
             "socket wins, which is a warning."));
inline const Rule& socketSlot =
    all.add("bike.socket-slot", Severity::Warning, Text::tr("A socket has no slot"),
            Text::tr("The game finds sockets by slot, so it cannot use this one."));
inline const Rule& meshUnderSocket = all.add(
    "bike.mesh-under-socket", Severity::Warning, Text::tr("Geometry is under a socket or collider"),
    Text::tr("The game hides sockets and colliders with everything under them. Put the socket under the "
             "mesh instead. A collider that is itself a mesh is only a note."),
    {.fix = FixKind::Safe});
inline const Rule& orientation =
    all.add("bike.orientation", Severity::Warning, Text::tr("The bike does not face +Z"),
            Text::tr("The game drives a bike towards +Z with +Y up; in Blender the nose points along -Y. The "
                     "direction is judged from the thrusters, the hull and nose_cam, which must agree."),
            {.fix = FixKind::Suggested});
inline const Rule& thrustersSwapped = all.add(
    "bike.thrusters-swapped", Severity::Warning, Text::tr("The left and right thrusters are swapped"),
    Text::tr("The game calls +X right, so fx_thruster_l belongs at -X. Seen from behind the bike, that "
             "is on the screen's right."),
    {.fix = FixKind::Safe});
inline const Rule& seatIgnored =
    all.add("bike.seat-ignored", Severity::Warning, Text::tr("The seat is too high for the game to use"),
            Text::tr("The game ignores a seat more than 0.4 m above the root. Its own bikes have theirs from "
                     "-0.24 to 0.25 m."),
            {.fix = FixKind::Suggested});
inline const Rule& colliderMissing =
    all.add("bike.collider-missing", Severity::Error, Text::tr("There is no collider"),
            Text::tr("The export checks demand at least one node whose kind is \"collider\"."),
            {.fix = FixKind::Safe});
inline const Rule& colliderShape =
    all.add("bike.collider-shape", Severity::Warning, Text::tr("A collider's shape is unknown"),
            Text::tr("The loader takes box, sphere, cylinder and capsule, in lower case, and silently drops "
                     "anything else."),
            {.fix = FixKind::Safe});
inline const Rule& colliderSize = all.add(
    "bike.collider-size", Severity::Warning, Text::tr("A collider's size is absent or not positive"),
    Text::tr("A box needs half_extents with three positive numbers, a sphere a radius, and a cylinder "
             "or capsule a radius and a height."),
    {.fix = FixKind::Safe});
inline const Rule& colliderParent = all.add(
    "bike.collider-parent", Severity::Warning, Text::tr("A collider is not directly under the root"),
    Text::tr("The loader reads a collider's own position and ignores its parents'."), {.fix = FixKind::Safe});
inline const Rule& colliderAxes =
    all.add("bike.collider-axes", Severity::Warning, Text::tr("Half extents are in Blender's axis order"),
            Text::tr("Custom properties are not converted on export, so Blender's x, y, z must be typed as "
                     "x, z, y."),
            {.fix = FixKind::Safe});
inline const Rule& colliderStale =
    all.add("bike.collider-stale", Severity::Warning, Text::tr("Half extents differ from the empty's scale"),
            Text::tr("Rescaling the empty changes what Blender shows, but not the half_extents that the game "
                     "reads."),
            {.fix = FixKind::Safe});
inline const Rule& colliderFit = all.add(
    "bike.collider-fit", Severity::Warning, Text::tr("The colliders are far from the hull's size or place"),
    Text::tr("Together they should cover at least half of the hull's length, and 0.3 m or a quarter of its "
             "width and height, and reach past it by no more than 0.3 m and half its size."),
    {.fix = FixKind::Suggested});
inline const Rule& compression = all.add(
    "bike.compression", Severity::Error, Text::tr("The model uses compression that the game cannot read"),
    Text::tr("The game has no Draco, meshopt or KTX2 decoder. Where the file also holds plain data, "
             "this is a warning."));

inline const Rule& specValue =
    all.add("bike.spec-value", Severity::Error, Text::tr("A spec value has the wrong type, range or form"),
            Text::tr("The game's schema refuses the spec, so the bike drops out of the build."),
            {.fix = FixKind::Safe});
inline const Rule& specRequired =
    all.add("bike.spec-required", Severity::Error, Text::tr("The spec lacks its id or its displayName"),
            Text::tr("Both the guide and the game's schema demand them."), {.fix = FixKind::Safe});
inline const Rule& specIncomplete =
    all.add("bike.spec-incomplete", Severity::Warning, Text::tr("The spec lacks a block or a field"),
            Text::tr("The guide calls physics and appearance optional, but the game's schema demands both, "
                     "whole, and its batch build refuses a spec without them."),
            {.fix = FixKind::Safe});
inline const Rule& specUnknownKey = all.add(
    "bike.spec-unknown-key", Severity::Warning, Text::tr("A block has a key that the game does not know"),
    Text::tr("The game's schema allows further keys at the top of a spec, but not inside physics or "
             "appearance."),
    {.fix = FixKind::Safe});
inline const Rule& specSchema = all.add(
    "bike.spec-schema", Severity::Warning, Text::tr("The spec does not name the game's schema"),
    Text::tr("The batch build validates each spec against the file that its $schema names, and refuses "
             "one without."),
    {.fix = FixKind::Safe});
inline const Rule& specLegacy =
    all.add("bike.spec-legacy", Severity::Note, Text::tr("The spec has a legacy block"),
            Text::tr("The build accepts and ignores geometry and rider; both now come from the model."),
            {.fix = FixKind::Safe});
inline const Rule& specFileName = all.add(
    "bike.spec-file-name", Severity::Warning, Text::tr("The spec's id differs from its file name"),
    Text::tr("The id, not the file name, selects the .blend and names the GLB."), {.fix = FixKind::Safe});
inline const Rule& idCharacters = all.add(
    "bike.id-characters", Severity::Warning, Text::tr("The id has an underscore"),
    Text::tr("The spec allows one, but the Blender add-on does not. An id with _livery or _glow in it "
             "also gets every material tinted in a race."));
inline const Rule& statsDiffer =
    all.add("bike.stats-differ", Severity::Warning, Text::tr("The spec's stats differ from the model's"),
            Text::tr("The game's viewer shows the model's until the batch build copies the spec's into it. A "
                     "stat that the model lacks altogether is a note."),
            {.fix = FixKind::Safe});
inline const Rule& materialName = all.add(
    "bike.material-name", Severity::Warning, Text::tr("A material just misses its conventional name"),
    Text::tr("The build recolours only materials named exactly mat_bike_<id>_<role>, and skips others "
             "without a message."),
    {.fix = FixKind::Safe});
inline const Rule& colorUnused =
    all.add("bike.color-unused", Severity::Warning, Text::tr("No material will receive an appearance colour"),
            Text::tr("liveryColor goes to the roles livery and fin, metalColor to chassis and fork, and "
                     "glowColor to glow."));
inline const Rule& modelNotBuilt =
    all.add("bike.model-not-built", Severity::Note, Text::tr("The spec's GLB has not been built"),
            Text::tr("GLBs are often kept out of version control, so only the spec was checked."),
            {.leavesUnchecked = true});
inline const Rule& modelLocation = all.add(
    "bike.model-location", Severity::Warning, Text::tr("The model is not where the game looks for it"),
    Text::tr("The game loads public/assets/bikes/<id>.glb."), {.fix = FixKind::Suggested});
inline const Rule& specMissing =
    all.add("bike.spec-missing", Severity::Note, Text::tr("A bike in the game's folder has no spec"),
            Text::tr("Without one, the batch build leaves it out of the manifest and so out of the viewer."),
            {.fix = FixKind::Suggested});

} // namespace mw::rules::bike
