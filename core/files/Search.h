#pragma once

#include "base/Finding.h"
#include "files/Files.h"

/// Looking through a mod for files.
namespace mw {

/// The same for all names that Windows or macOS take for one.
QString foldedName(const QString& name);

/// Whether an entry of a listing is a folder of tools or build products, in which no assets are sought.
bool isSkippedFolder(const QString& name);

/// Whether a path starts as `C:` does, on any system.
bool startsWithDrive(const QString& path);

/// The mod's own files under `folder`, down to `depth` levels below it, without hidden ones and litter.
QStringList filesUnder(const Files& files, const QString& folder, int depth = 64);

struct MeantFile {
    QString path;
    FixKind certainty;
};

/// The file of the mod that a path which leads nowhere was written for. It may differ in letter case, in how
/// accents are composed or in its slashes, start on its author's machine, or be the only one of that name.
/// `folders` are those that it may count from, the right one first.
std::optional<MeantFile> findMeant(const Files& files, const QStringList& folders, const QString& written);

/// Gives a finding about such a path the hint and the fix that go with `findMeant`. `write` puts in the path
/// as it counts from the first folder.
void offerMeant(Finding& finding, const Files& files, const QStringList& folders, const QString& written,
                const std::function<Edits(const QString&)>& write);

} // namespace mw
