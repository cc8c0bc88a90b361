#pragma once

#include "base/Finding.h"

namespace mw::rules::dart {

inline RuleSet all;

// What the game refuses when the pack loads.
inline const Rule& record =
    all.add("dart.record", Severity::Error, Text::tr("A record or its file has the wrong shape"),
            Text::tr("A mod's file is an array of objects, each with an id. The core manifest is an object "
                     "whose parts are such an array."));
inline const Rule& kind =
    all.add("dart.kind", Severity::Error, Text::tr("A part's kind is missing or unknown"),
            Text::tr("The game knows point, barrel, stem and flight, and does not offer any other part."),
            {.fix = FixKind::Safe});
inline const Rule& lengthMissing =
    all.add("dart.length-missing", Severity::Error, Text::tr("A part has no length"),
            Text::tr("The game fits a part by its length, joint to joint in millimetres, and does not offer "
                     "one without."),
            {.fix = FixKind::Safe});
inline const Rule& modelMissing =
    all.add("dart.model-missing", Severity::Error, Text::tr("A part names no model"),
            Text::tr("The game does not offer it. A model that is named but absent is file.missing."),
            {.fix = FixKind::Safe});
inline const Rule& modelFormat =
    all.add("dart.model-format", Severity::Error, Text::tr("A part's model is not a GLB"),
            Text::tr("The game reads only binary glTF, with its data inside the one file."),
            {.fix = FixKind::Suggested});
inline const Rule& modelSize =
    all.add("dart.model-size", Severity::Error, Text::tr("A part's model is over 20 MB"),
            Text::tr("Whether that is 20,000,000 or 20,971,520 bytes is not known, so a size between the two "
                     "is a warning."));

// What it finds at first draw.
inline const Rule& compressed =
    all.add("dart.compressed", Severity::Error, Text::tr("A part's model is compressed"),
            Text::tr("The game reads neither Draco nor meshopt. It finds out at first draw, and draws a "
                     "generated part instead."),
            {.fix = FixKind::Suggested});
inline const Rule& nodeMissing =
    all.add("dart.node-missing", Severity::Error, Text::tr("The model has no mesh of that name"),
            Text::tr("A node takes the name of Blender's object, not of its mesh, and Blender adds .001 to a "
                     "name that is taken."),
            {.fix = FixKind::Safe});
inline const Rule& normalsMissing =
    all.add("dart.normals-missing", Severity::Error, Text::tr("A part's mesh has no normals"),
            Text::tr("The game finds out at first draw, and draws a generated part instead."),
            {.fix = FixKind::Suggested});
inline const Rule& notTriangles =
    all.add("dart.not-triangles", Severity::Error, Text::tr("A part's mesh is not a list of triangles"),
            Text::tr("The game reads no lines, points, strips or fans."), {.fix = FixKind::Suggested});
inline const Rule& sparse =
    all.add("dart.sparse", Severity::Error, Text::tr("A part's mesh has sparse accessors"),
            Text::tr("The game reads only plain ones."), {.fix = FixKind::Suggested});

// What it never finds.
inline const Rule& uvsMissing =
    all.add("dart.uvs-missing", Severity::Warning, Text::tr("A part's mesh has no uvs"),
            Text::tr("The guide asks for one uv set, but does not say what the game does without."),
            {.fix = FixKind::Suggested});
inline const Rule& firstMesh =
    all.add("dart.first-mesh", Severity::Warning, Text::tr("A part with no node gets the wrong mesh"),
            Text::tr("Without a node the game takes the file's first mesh, whatever that is called."),
            {.fix = FixKind::Suggested});
inline const Rule& misplaced =
    all.add("dart.misplaced", Severity::Warning, Text::tr("A file of parts is not where the game looks"),
            Text::tr("A mod's parts are in data/dart-parts.json, or in files under data/dart-parts/."));
inline const Rule& axis =
    all.add("dart.axis", Severity::Warning, Text::tr("A part lies along the wrong axis"),
            Text::tr("It must run along +Z from its front joint, which in Blender is along -Y. A point's "
                     "front joint is its tip."),
            {.fix = FixKind::Suggested});
inline const Rule& offAxis = all.add(
    "dart.off-axis", Severity::Warning, Text::tr("A part is not centred on the axis"),
    Text::tr("The game applies the node's position and its parents', so the part floats beside the dart."),
    {.fix = FixKind::Suggested});
inline const Rule& origin = all.add(
    "dart.origin", Severity::Warning, Text::tr("A part's front joint is not at the origin"),
    Text::tr("It is as long as its record says, but it overlaps one neighbour and stops short of the other."),
    {.fix = FixKind::Suggested});
inline const Rule& units =
    all.add("dart.units", Severity::Warning, Text::tr("A part is a thousand times too large or too small"),
            Text::tr("Models are in millimetres unless units is \"m\". Lengths are always in millimetres."),
            {.fix = FixKind::Safe});
inline const Rule& length = all.add(
    "dart.length", Severity::Warning, Text::tr("A part's length is far from its mesh's"),
    Text::tr("The game places parts by their lengths, so the dart shows a gap or an overlap. A tang or "
             "a thread may reach past a joint."),
    {.fix = FixKind::Suggested});
inline const Rule& insideOut =
    all.add("dart.inside-out", Severity::Warning, Text::tr("A part's faces point inward"),
            Text::tr("The game draws only the fronts of a solid part, so it shows the far wall."));
inline const Rule& stretch =
    all.add("dart.stretch", Severity::Warning, Text::tr("A stretch span is wrong"),
            Text::tr("It is [from, to] in millimetres, in order and between the joints. A flight has none."),
            {.fix = FixKind::Safe});
inline const Rule& stretchCollapses =
    all.add("dart.stretch-collapses", Severity::Warning, Text::tr("A part is shortened by its whole span"),
            Text::tr("What the game does then is not known. Modwright scales the whole part."));
inline const Rule& seat =
    all.add("dart.flight-seat", Severity::Warning, Text::tr("A flightSeat is out of place"),
            Text::tr("Only a stem has one, and it lies within the stem's length."), {.fix = FixKind::Safe});
inline const Rule& lodMissing =
    all.add("dart.lod-missing", Severity::Warning, Text::tr("A light version is missing"),
            Text::tr("Six darts can be on the board, so a barrel of over 10,000 triangles should have one."),
            {.fix = FixKind::Safe});
inline const Rule& lodOrder =
    all.add("dart.lod-order", Severity::Warning, Text::tr("The lods are in the wrong order"),
            Text::tr("The full node comes first. The second is drawn at low and medium quality."),
            {.fix = FixKind::Safe});
inline const Rule& lodHeavy =
    all.add("dart.lod-heavy", Severity::Warning, Text::tr("A light version is no lighter"),
            Text::tr("Low and medium quality then save nothing."));
inline const Rule& lodShape =
    all.add("dart.lod-shape", Severity::Warning, Text::tr("A light version lies elsewhere than the full one"),
            Text::tr("Its own position is applied, so one that was moved aside in Blender is drawn aside."),
            {.fix = FixKind::Suggested});
inline const Rule& budget =
    all.add("dart.budget", Severity::Warning, Text::tr("A barrel has over 40,000 triangles"),
            Text::tr("That is the guide's budget, since six darts can be on the board."));
inline const Rule& flightUv = all.add(
    "dart.flight-uv", Severity::Warning, Text::tr("A flight's uvs are not the print's square"),
    Text::tr("u is the distance from the axis over the widest point, and v the distance from the front "
             "over the length. Which way v runs is not known, so both pass."),
    {.fix = FixKind::Suggested});
inline const Rule& flightWinding =
    all.add("dart.flight-winding", Severity::Warning, Text::tr("A flight's vanes are wound clockwise"),
            Text::tr("Each is one sheet, counter-clockwise in the plane of (distance from the axis, z)."),
            {.fix = FixKind::Suggested});
inline const Rule& flightShape = all.add(
    "dart.flight-shape", Severity::Note, Text::tr("A flight is tied to no built-in shape"),
    Text::tr("The game takes the print's outline and the dart's length from its six shapes, never from "
             "a model. Which six they are is not known."));
inline const Rule& roleUnknown = all.add(
    "dart.role-unknown", Severity::Warning, Text::tr("A material is mapped to an unknown role"),
    Text::tr("The game refuses a part with an unknown role. Its list of roles is not known, so this is "
             "only a warning."),
    {.fix = FixKind::Suggested});
inline const Rule& roleUnmapped = all.add(
    "dart.role-unmapped", Severity::Warning, Text::tr("A material's name is nearly a role"),
    Text::tr("It is drawn as authored, and does not take the look's colour."), {.fix = FixKind::Safe});
inline const Rule& materialMissing =
    all.add("dart.material-missing", Severity::Warning, Text::tr("A mapped material is not in the model"),
            Text::tr("The mapping does nothing."), {.fix = FixKind::Suggested});
inline const Rule& id = all.add("dart.id", Severity::Warning, Text::tr("An id is not namespaced"),
                                Text::tr("A record replaces any other with its id, another mod's too."));
inline const Rule& idRepeated =
    all.add("dart.id-repeated", Severity::Warning, Text::tr("A mod has two records with one id"),
            Text::tr("The later one replaces the earlier, which is usually a slip after copying."));
inline const Rule& field =
    all.add("dart.field", Severity::Warning, Text::tr("A field is misspelt or has the wrong type"),
            Text::tr("Modwright reads the record without it."), {.fix = FixKind::Safe});
inline const Rule& match =
    all.add("dart.match", Severity::Warning, Text::tr("A match has a key or a value that may not work"),
            Text::tr("A value is a string, a boolean, [min, max) or a list of strings. The full list of keys "
                     "is not known."),
            {.fix = FixKind::Suggested});
inline const Rule& neverPicked =
    all.add("dart.never-picked", Severity::Warning, Text::tr("Nothing can put a part on a dart"),
            Text::tr("A part arrives through an item's look.model or by its match. The designer offers none "
                     "by name."),
            {.fix = FixKind::Safe});
inline const Rule& lookModel =
    all.add("dart.look-model", Severity::Warning, Text::tr("An item's look.model gives no part"),
            Text::tr("The part is missing or of the wrong kind, so the game picks another without a word."),
            {.fix = FixKind::Safe});
inline const Rule& notChecked =
    all.add("dart.not-checked", Severity::Note, Text::tr("A name may be one of the game's own"),
            Text::tr("Give the game as the base to have it checked."), {.leavesUnchecked = true});
inline const Rule& savedDart =
    all.add("dart.saved", Severity::Warning, Text::tr("A saved dart has a value that cannot be used"),
            Text::tr("A default or a generated part is drawn instead. The game does not read saved darts."),
            {.fix = FixKind::Suggested});
inline const Rule& sportLimit =
    all.add("dart.sport-limit", Severity::Note, Text::tr("A dart is too long or too heavy for the sport"),
            Text::tr("The game does not mind."));
inline const Rule& standIn =
    all.add("dart.stand-in", Severity::Warning, Text::tr("An override in modwright.json cannot be used"),
            Text::tr("The shipped stand-in holds instead."));

} // namespace mw::rules::dart
