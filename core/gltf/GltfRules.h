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
inline const Rule& reference =
    all.add("gltf.reference", Severity::Error, Text::tr("An index refers to something that does not exist"),
            Text::tr("Nodes, meshes, materials and data refer to one another by their place in a list."));
inline const Rule& hierarchy =
    all.add("gltf.hierarchy", Severity::Error, Text::tr("The nodes do not form a tree"),
            Text::tr("A node has one parent at most, is not its own ancestor, and a scene lists only nodes "
                     "that have no parent."));
inline const Rule& buffer =
    all.add("gltf.buffer", Severity::Error, Text::tr("Binary data is missing or too short"),
            Text::tr("A buffer must hold as many bytes as it declares, and each view must lie inside it."));
inline const Rule& accessor = all.add(
    "gltf.accessor", Severity::Error, Text::tr("An accessor reaches past its data or holds bad values"),
    Text::tr("Its elements must lie inside its buffer view and be finite numbers."));
inline const Rule& mesh =
    all.add("gltf.mesh", Severity::Error, Text::tr("A mesh's attributes or indices do not fit together"),
            Text::tr("All attributes need the right format and the same count, and each index must name a "
                     "vertex."));
inline const Rule& skin =
    all.add("gltf.skin", Severity::Error, Text::tr("A skin does not fit its mesh"),
            Text::tr("Each joint that a vertex names must exist and have a bind matrix."));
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
                     "data needs meshoptimizer 1.0."));
inline const Rule& notChecked =
    all.add("gltf.not-checked", Severity::Note, Text::tr("Part of the file could not be checked"),
            Text::tr("It needs an extension that Modwright does not know, or data at a network address. "
                     "Nothing is ever fetched."));
inline const Rule& noScene =
    all.add("gltf.no-scene", Severity::Note, Text::tr("The file has no scene"),
            Text::tr("That is valid for a library of parts, but a game that loads the scene draws nothing."));

} // namespace mw::rules::gltf
