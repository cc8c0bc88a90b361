#include "review/overview/Extract.h"

#include "base/Wording.h"
#include "files/Path.h"
#include "files/Save.h"
#include "files/ZipLayer.h"

#include <QTemporaryDir>

namespace mw::overview {
namespace {

QStringList entriesBelow(const Layer& layer, const QString& folder)
{
    QStringList files;
    for (const auto& [name, entry] : layer.list(folder)) {
        if (entry.isFolder && name != "__MACOSX")
            files += entriesBelow(layer, path::join(folder, name));
        if (entry.stamp.exists())
            files += path::join(folder, name);
    }
    return files;
}

} // namespace

Result<qsizetype> extractArchive(const QString& archive, const QString& folder, const Progress& progress)
{
    const QFileInfo target(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (target.exists() && !(target.isDir() && QDir(folder).isEmpty(everything)))
        return failure(Text::tr("%1 is already there. Choose a new or empty folder.").with(folder));
    const auto layer = ZipLayer::open(archive);
    if (!layer)
        return failure(layer.error());

    // Missing folders are made only at the end, so that a failure leaves none behind.
    QFileInfo nearest(target.path());
    while (!nearest.exists() && nearest.path() != nearest.filePath())
        nearest = QFileInfo(nearest.path());
    const QTemporaryDir staging(nearest.filePath() + "/.extracting-XXXXXX");
    const QString staged = staging.filePath("mod");
    if (!staging.isValid() || !QDir().mkdir(staged))
        return failure(Text::tr("%1 cannot be made: %2.").with(folder, staging.errorString()));
    const QStringList files = entriesBelow(**layer, {});
    for (qsizetype done = 0; done < files.size(); ++done) {
        if (progress && !progress(done, files.size()))
            return failure(Text::tr("Extracting was cancelled."));
        const ReadResult bytes = (*layer)->read(files[done], maxUnpackedBytes);
        if (!bytes)
            return failure(Text::tr("%1 cannot be read from the archive: %2. Nothing was extracted.")
                               .with(inQuotes(files[done]), bytes.error().detail));
        if (const Result<> saved = save(staged, {files[done], std::nullopt, *bytes}); !saved)
            return failure(saved.error());
    }
    QDir().mkpath(target.path());
    QDir().rmdir(target.filePath());
    if (!QDir().rename(staged, target.filePath()))
        return failure(Text::tr("%1 cannot be made.").with(folder));
    return files.size();
}

QString freeFolderFor(const QString& archive, const QString& parent)
{
    return firstFreeName(QDir(parent).filePath(QFileInfo(archive).completeBaseName()), {},
                         [](const QString& folder) { return QFileInfo::exists(folder); });
}

} // namespace mw::overview
