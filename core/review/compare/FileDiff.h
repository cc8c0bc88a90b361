#pragma once

#include "mesh/Image.h"
#include "review/compare/Details.h"
#include "json/Document.h"

namespace mw::compare {

/// Its size and a print of its pixels, as in "256 × 256, 9f86d081".
QString describeImage(const Image& image);
/// For two of those, either of which may be null.
Text describeReplacedImage(const Value& before, const Value& after);

bool isTorqueScript(const QString& file);

/// The parts of a file that its assets speak for.
struct Spoken {
    QSet<QString> oldPointers; ///< In JSON.
    QSet<QString> newPointers;
    QSet<QString> datablocks; ///< In lower case.
    QSet<QString> unityParts; ///< As `unityObjectsOf` omits them.
};

/// Compares images by their pixels, JSON by its values, scripts by their statements, Unity's YAML by its
/// objects, other text by its lines or words, and anything else by its bytes.
Details fileDetails(const QString& name, const QByteArray& before, const QByteArray& after,
                    const Spoken& spoken = {});

/// Two JSON values, without their hashes.
Details jsonDetails(json::Node before, json::Node after);

} // namespace mw::compare
