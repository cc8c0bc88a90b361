#pragma once

#include "gltf/Model.h"
#include "kits/darts/parts/Body.h"
#include "kits/darts/records/Record.h"

namespace mw::darts {

/// The guide says 20 MB, and not which of these that is.
constexpr qint64 mostModelBytesDecimal = 20'000'000;
constexpr qint64 mostModelBytes = qint64(20) << 20;

/// Why the game does not draw a part's model.
enum class Fault {
    None,
    // Refused when the pack loads, so the part is not offered.
    NoKind,
    NoLength,
    NoModel,
    Outside,
    Missing,
    NotGlb,
    TooLarge,
    // Found at first draw.
    Compressed,
    Damaged,
    NodeMissing,
    NotTriangles,
    Sparse,
    NoNormals,
};

/// A clause, such as "its model is missing".
Text describe(Fault fault);

/// What the game refuses when the pack loads. It reads no file.
Fault refusalOf(const Files& files, const PartRecord& part);

enum class Quality { Full, Light };

/// One node of a part's model. Whatever could be read is set, even where the game would refuse it.
struct Loaded {
    Fault fault = Fault::None;
    std::shared_ptr<const gltf::Model> model;
    gltf::Index node;
    std::shared_ptr<const Body> body;
    QString key; ///< Differs between bodies of one mod.
};

/// The node with this name, or the first mesh for none. It takes no notice of the record's kind or length.
Loaded loadNode(const Mod& mod, const PartRecord& part, const QString& name);
/// The part as the game draws it at one quality.
Loaded load(const Mod& mod, const PartRecord& part, Quality quality);

/// Only a node with a mesh is found.
gltf::Index findMeshNode(const gltf::Document& document, const QString& name);
/// The heaviest of the meshes that are named after `kind`, or else after any kind, or else of all.
gltf::Index likelyNode(const gltf::Model& model, std::optional<Kind> kind);
QStringList meshNodeNames(const gltf::Document& document);
/// The extension's name, or nothing.
QString compressionIn(const gltf::Document& document);

} // namespace mw::darts
