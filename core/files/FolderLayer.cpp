#include "files/FolderLayer.h"

#include <QDateTime>
#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace mw {
namespace {

/// The version is the change time, which also moves when a copy keeps the old modification time.
Stamp stampOf(const QFileInfo& file)
{
#ifdef Q_OS_LINUX
    // Qt 6.4 looks the time zone up on disk for each time, which doubles the cost of a listing.
    struct stat status{};
    ::stat(QFile::encodeName(file.filePath()).constData(), &status);
    const auto ms = [](const timespec& time) {
        return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
    };
    return {status.st_size, ms(status.st_mtim), quint64(ms(status.st_ctim))};
#else
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            quint64(file.metadataChangeTime().toMSecsSinceEpoch())};
#endif
}

} // namespace

FolderLayer::FolderLayer(const QString& folder) : m_top(QFileInfo(folder).canonicalFilePath()) {}

const Layer::Listing& FolderLayer::list(const QString& folder) const
{
    const std::scoped_lock lock(m_mutex);
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (!isNew)
        return listing->second;

    QDirIterator entries(m_top.path() + '/' + folder,
                         QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
    while (entries.hasNext()) {
        const QFileInfo info = entries.nextFileInfo();
        Entry& entry = listing->second[info.fileName()];
        entry.isFolder = info.isDir();
        if (!entry.isFolder)
            entry.stamp = stampOf(info);
        if (info.isSymbolicLink() || info.isJunction()) {
            const QString target = m_top.relativeFilePath(info.canonicalFilePath());
            entry.linkTarget = QDir::isAbsolutePath(target) ? ".." : target == "." ? QString() : target;
        }
    }
    return listing->second;
}

ReadResult FolderLayer::read(const QString& path, qint64 limit) const
{
    QFile file(diskPath(path));
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        QByteArray bytes = file.read(std::min(limit, file.size()));
        if (file.error() == QFile::NoError)
            return bytes;
    }
    return tl::unexpected(ReadError{ReadError::Cause::Unreadable, Text::verbatim(file.errorString())});
}

} // namespace mw
