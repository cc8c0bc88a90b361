#pragma once

#include "workspace/Kit.h"
#include "json/Document.h"

namespace mw::darts {

constexpr QLatin1StringView manifestPath("StreamingAssets/darts/parts.json");
constexpr QLatin1StringView partsStem("data/dart-parts");
constexpr QLatin1StringView equipmentStem("data/equipment");
constexpr QLatin1StringView savedDartSuffix(".dart.json");

/// One JSON file of parts or equipment.
struct RecordFile {
    enum class Role { Manifest, Parts, Equipment };

    QString path;
    Role role = Role::Parts;
    QString modelFolder; ///< What its records' models are relative to.
    bool isFromBase = false;
    std::shared_ptr<const json::Document> document; ///< Never null.
    Findings unreadable;

    /// Its array of records, or the one record that it is.
    json::Node holder() const;
    /// With their pointers.
    std::vector<std::pair<json::Node, QString>> entries() const;

    qsizetype memoryBytes() const { return document->text().size() * 4; }
};

using RecordFiles = std::vector<std::shared_ptr<const RecordFile>>;

/// Whether the name alone allows that the file is one of this kit's.
bool mayHoldRecords(const QString& root, const QString& path);

/// Whether a path from the mod's root is one from which the game reads parts.
bool isPartsFile(const QString& relative);
/// Whether it was meant to be, as `data/dartParts.json` was.
bool isMisplacedPartsFile(const QString& relative);
/// Whether `folder` has equipment for darts in the usual place. Other games have equipment too.
bool hasDartEquipment(const Files& files, const QString& folder);

/// The folder whose records `path` goes with: the mod's root, unless a manifest above it lies apart from
/// that.
QString homeOf(const Mod& mod, const QString& path);

/// In the order in which they are read: manifest, parts, equipment.
RecordFiles ownRecordFiles(const Mod& mod, const QString& home);
/// The same for each base in turn, wherever in its first few levels they lie.
RecordFiles baseRecordFiles(const Mod& mod);

} // namespace mw::darts
