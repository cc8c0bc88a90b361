#pragma once

#include "base/Text.h"
#include "base/Value.h"

/// What importing takes and gives. The work is in `core/import`, which only `modwright-import` links.
namespace mw::gltf {

constexpr QLatin1StringView importWildcards("*.glb *.gltf *.fbx *.obj *.dae *.stl *.ply");

/// By its suffix, in any letter case.
bool isImportable(const QString& path);

enum class UpAxis { X, Y, Z };

/// `x`, `y` or `z`.
QString axisId(UpAxis axis);
std::optional<UpAxis> axisOfId(const QString& id);

struct ImportOptions {
    double scale = 1;         ///< Applied after the file's own unit.
    std::optional<UpAxis> up; ///< Overrules the file.
    qint64 triangles = 0;     ///< 0 keeps them all.
};

struct ImportReport {
    QString format;
    std::optional<double> metresPerUnit; ///< Unset where the file does not say.
    std::optional<UpAxis> up;            ///< Likewise.
    qint64 trianglesBefore = 0;
    qint64 triangles = 0;
    glm::vec3 size{0}; ///< Of the result, in metres.
    QStringList missingTextures;
    QStringList notes; ///< Sentences on what else was left out or could not be done.

    /// For a person to read.
    QStringList lines() const;
    Value::Map toValue() const;
    static ImportReport fromValue(const Value& value);

    bool operator==(const ImportReport&) const = default;
};

struct Imported {
    QByteArray glb; ///< Self-contained and uncompressed, in metres with +Y up.
    ImportReport report;

    bool operator==(const Imported&) const = default;
};

} // namespace mw::gltf
