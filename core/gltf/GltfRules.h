#pragma once

#include "base/Finding.h"

namespace mw::rules::gltf {

inline RuleSet all;

inline const Rule& container =
    all.add("gltf.container", Severity::Error, Text::tr("The GLB is cut short or is not a GLB"),
            Text::tr("Its header or chunk lengths do not match its bytes. A download or export that was "
                     "interrupted is the usual cause."));
inline const Rule& version = all.add("gltf.version", Severity::Error, Text::tr("The file is not glTF 2"),
                                     Text::tr("Games load glTF 2.x only; version 1 is a different format."));
inline const Rule& structure =
    all.add("gltf.structure", Severity::Error, Text::tr("A property is missing, mistyped or out of range"),
            Text::tr("The glTF specification fixes each property's type and range."));
inline const Rule& unknownProperty =
    all.add("gltf.unknown-property", Severity::Warning, Text::tr("A property is not part of glTF"),
            Text::tr("Games ignore it. It is a slip of the keyboard, or data that belongs under extras."));
inline const Rule& extension = all.add(
    "gltf.extension", Severity::Warning, Text::tr("An extension is undeclared or out of place"),
    Text::tr("A file lists each extension that it uses, and again each that it cannot be drawn without."));
inline const Rule& reference =
    all.add("gltf.reference", Severity::Error, Text::tr("An index refers to something that does not exist"),
            Text::tr("Nodes, meshes, materials and data refer to one another by their place in a list."));
inline const Rule& hierarchy =
    all.add("gltf.hierarchy", Severity::Error, Text::tr("The nodes do not form a tree"),
            Text::tr("A node has one parent at most, is not its own ancestor, and a scene lists only nodes "
                     "that have no parent."));
inline const Rule& transform = all.add(
    "gltf.transform", Severity::Error, Text::tr("A node's transform is not a plain one"),
    Text::tr(
        "A node has either a matrix without shear, or a translation, a rotation of length 1 and a scale."));
inline const Rule& buffer =
    all.add("gltf.buffer", Severity::Error, Text::tr("Binary data is missing or too short"),
            Text::tr("A buffer must hold as many bytes as it declares, and each view must lie inside it."));
inline const Rule& accessor = all.add(
    "gltf.accessor", Severity::Error, Text::tr("An accessor reaches past its data or holds bad values"),
    Text::tr("Its elements must lie inside its buffer view and be finite numbers."));
inline const Rule& bounds = all.add(
    "gltf.bounds", Severity::Error, Text::tr("An accessor's limits are missing or do not match its data"),
    Text::tr("Games take a mesh's size and a clip's length from min and max, and hide a mesh whose box is "
             "off the screen. A small difference is a warning. Compressed data need only lie inside them."));
inline const Rule& mesh =
    all.add("gltf.mesh", Severity::Error, Text::tr("A mesh's attributes or indices do not fit together"),
            Text::tr("All attributes need the right format and the same count, and each index must name a "
                     "vertex."));
inline const Rule& normals = all.add(
    "gltf.normals", Severity::Warning, Text::tr("Normals or tangents are faulty or missing"),
    Text::tr("Each must have a length of 1, or the surface is lit wrongly. Normal maps need tangents."));
inline const Rule& skin =
    all.add("gltf.skin", Severity::Error, Text::tr("A skin does not fit its mesh"),
            Text::tr("Each joint that a vertex names must exist and have a bind matrix."));
inline const Rule& weights =
    all.add("gltf.weights", Severity::Warning, Text::tr("A vertex's skin weights are faulty"),
            Text::tr("They must add up to 1, none may be negative, and each must name a different joint."));
inline const Rule& animation = all.add(
    "gltf.animation", Severity::Error, Text::tr("An animation's keys or targets are faulty"),
    Text::tr("Times must rise from 0, each needs its values, and each track needs a target of its own."));
inline const Rule& camera =
    all.add("gltf.camera", Severity::Error, Text::tr("A camera or light has impossible settings"),
            Text::tr("A camera's view must have a size and a depth, and a spot light's inner cone must lie "
                     "inside its outer one."));
inline const Rule& material =
    all.add("gltf.material", Severity::Warning, Text::tr("Part of a material cannot take effect"),
            Text::tr("It depends on a UV map or on another setting that is not there."));
inline const Rule& compression =
    all.add("gltf.compression", Severity::Error, Text::tr("Compressed data cannot be decoded"),
            Text::tr("The meshopt or Draco stream is damaged or does not match its description."));
inline const Rule& image =
    all.add("gltf.image", Severity::Error, Text::tr("An image is damaged or of an unknown format"),
            Text::tr("Core glTF allows PNG and JPEG. Another format is a warning unless an extension "
                     "declares it."));
inline const Rule& limit =
    all.add("gltf.limit", Severity::Error, Text::tr("The model is past a limit"),
            Text::tr("Modwright decodes up to 2 GiB for one model, places up to a million meshes with 500 "
                     "million vertices between them, and reads images of up to 16,384 pixels on a side."));
inline const Rule& decoderTooOld =
    all.add("gltf.decoder-too-old", Severity::Note, Text::tr("This system's decoder is too old for the file"),
            Text::tr("The file may be sound, but its meshes were neither checked nor drawn. Newer meshopt "
                     "data needs meshoptimizer 1.0."),
            {.leavesUnchecked = true});
inline const Rule& notChecked =
    all.add("gltf.not-checked", Severity::Note, Text::tr("Part of the file could not be checked"),
            Text::tr("It needs an extension that Modwright does not know, or data at a network address. "
                     "Nothing is ever fetched."),
            {.leavesUnchecked = true});
inline const Rule& noScene =
    all.add("gltf.no-scene", Severity::Note, Text::tr("The file has no scene"),
            Text::tr("That is valid for a library of parts, but a game that loads the scene draws nothing."));

} // namespace mw::rules::gltf
