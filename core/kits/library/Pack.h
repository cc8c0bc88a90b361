#pragma once

#include "workspace/Kit.h"
#include "json/Document.h"

namespace mw::library {

/// One of a receipt's `items`. What it leaves to its pack is filled in, and what is absent is empty.
struct Entry {
    json::Node source;
    QString pointer;
    QString id; ///< Without the pack's.
    QString name;
    QString description;
    QStringList tags;
    QString kind;
    QString file; ///< As it is written.
    QString path; ///< In the workspace; empty where `file` leaves the pack.
    QString sha256;
    QString creator;
    QString originalLicence;
    QString fileLicence;
    QString basis;
    QString licencePointer; ///< To its entry in `fileLicences`, which need not exist.
};

/// A folder of `packs`, as its receipt describes it. Immutable, so threads can share it.
struct Pack {
    QString id;
    QString folder;
    QString receipt; ///< The file's path.
    std::unique_ptr<const json::Document> json;
    Findings findings; ///< What reading it brought up.
    /// False where the receipt is damaged, newer or of another shape. It then has no entries, and is never
    /// written.
    bool isUsable = false;
    std::vector<Entry> entries; ///< Each id once.
    QHash<QString, std::size_t> indexOfId;
    QSet<QString> listedPaths; ///< Also those of entries that had to be left out.

    json::Node root() const { return json->root(); }
    Location locate(const QString& pointer) const { return json->locate({receipt, pointer}); }
    const Entry* find(const QString& itemId) const;
    /// The workspace's path for one in the receipt; nothing where it leaves the pack.
    std::optional<QString> resolve(const QString& file) const;
    qsizetype memoryBytes() const;
};

using Packs = std::vector<std::shared_ptr<const Pack>>;

/// Where the pack of this id is, or would be.
QString packFolder(const Mod& mod, const QString& id);
/// The folders in `packs`, with or without a receipt.
QStringList packIds(const Mod& mod);
/// Null where there is no such folder, or it has no receipt.
std::shared_ptr<const Pack> readPack(const Mod& mod, const QString& id);
Packs readPacks(const Mod& mod);

/// The glTF files in and below a pack's `models`.
QStringList modelFilesOf(const Files& files, const QString& packFolder);

/// A string's text without the space around it; empty for any other value.
QString textOf(json::Node value);
/// A recorded hash in lower case, without the `sha256:` that Git LFS and others put before it.
QString hashIn(json::Node value);

} // namespace mw::library
