#include "workspace/Origin.h"

#include "files/FolderLayer.h"
#include "files/Path.h"
#include "files/Save.h"
#include "files/ZipLayer.h"
#include "workspace/Layers.h"
#include "workspace/Settings.h"

namespace mw {
namespace {

bool isArchiveFile(const QFileInfo& info)
{
    return info.isFile() && QStringList{"zip", "vl2"}.contains(info.suffix(), Qt::CaseInsensitive);
}

/// One folder of an archive, as if it were all of it.
class ArchivedFolder : public Layer {
public:
    ArchivedFolder(std::shared_ptr<const Layer> archive, QString top)
        : m_archive(std::move(archive)), m_top(std::move(top))
    {
    }

    const Listing& list(const QString& folder) const override
    {
        return m_archive->list(path::join(m_top, folder));
    }
    ReadResult read(const QString& file, qint64 limit) const override
    {
        return m_archive->read(path::join(m_top, file), limit);
    }

private:
    std::shared_ptr<const Layer> m_archive;
    QString m_top;
};

Result<> checkOpenable(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Text::tr("%1 does not exist.").with(inQuotes(path)));
    if (!info.isReadable() || !(info.isFile() || info.isDir()))
        return failure(Text::tr("%1 cannot be read.").with(inQuotes(path)));
    return {};
}

/// The nearest root above `opened`. A folder has one only where it is itself a part of a kit's layout.
std::optional<QDir> rootAbove(const QFileInfo& opened, const Kits& kits)
{
    QStringList marks{settingsFileName};
    for (const Kit* kit : kits)
        marks += kit->layout();

    QDir folder = opened.dir();
    do {
        const QString below = folder.relativeFilePath(opened.filePath());
        const bool isRoot = std::ranges::any_of(marks, [&](const QString& mark) {
            return (opened.isFile() || path::isWithin(below, mark)) && folder.exists(mark);
        });
        const Files files(std::make_shared<FolderLayer>(folder.path()));
        if (isRoot ||
            std::ranges::any_of(kits, [&](const Kit* kit) { return kit->isRoot(files, {}, below); }))
            return folder;
    } while (folder.cdUp());
    return std::nullopt;
}

} // namespace

QStringList shippedContracts()
{
    return QDir(shippedContractFolder).entryList().replaceInStrings(QString(contractSuffix), u"");
}

QString shippedContractFile(const QString& name)
{
    return shippedContractFolder + ('/' + name) + contractSuffix;
}

Result<std::shared_ptr<const Layer>> openLayer(const QString& path)
{
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        if (!isArchiveFile(QFileInfo(path.left(slash))))
            continue;
        const auto archive = ZipLayer::open(path.left(slash));
        if (!archive)
            return failure(archive.error());
        const auto folder = std::make_shared<const ArchivedFolder>(*archive, path.mid(slash + 1));
        if (!folder->list({}).empty())
            return folder;
    }
    if (const auto openable = checkOpenable(path); !openable)
        return failure(openable.error());
    if (QFileInfo(path).isDir())
        return std::make_shared<FolderLayer>(path);
    return ZipLayer::open(path);
}

Result<Origin> Origin::open(const QString& path, const QStringList& bases, const Kits& kits)
{
    if (const auto openable = checkOpenable(path); !openable)
        return failure(openable.error());

    Origin origin;
    for (const QString& base : bases)
        origin.m_bases += QFileInfo::exists(base) ? QFileInfo(base).canonicalFilePath()
                                                  : QFileInfo(base).absoluteFilePath();

    // A link to a file stays where it is, since its folder says which mod it belongs to.
    const QFileInfo given(path);
    QFileInfo opened(given.isDir() ? given.canonicalFilePath()
                                   : QDir(given.dir().canonicalPath()).filePath(given.fileName()));
    origin.m_isArchive = isArchiveFile(opened);
    const auto root = origin.m_isArchive ? std::nullopt : rootAbove(opened, kits);
    if (root) {
        origin.m_scope = Scope::PartOfMod;
        origin.m_top = root->path();
    } else if (opened.isFile() && !origin.m_isArchive) {
        opened.setFile(opened.canonicalFilePath());
        origin.m_scope = Scope::LoneFile;
        origin.m_top = opened.path();
    } else {
        origin.m_top = opened.filePath();
        origin.addNamedBases();
        return origin;
    }
    origin.m_focus = QDir(origin.m_top).relativeFilePath(opened.filePath());
    origin.m_shownFolder = opened.isDir() ? origin.m_focus : path::folderOf(origin.m_focus);
    origin.addNamedBases();
    return origin;
}

void Origin::addNamedBases()
{
    const QDir top(m_top);
    if (m_isArchive || !top.exists(settingsFileName))
        return;
    QStringList inside;
    for (const QString& named : namedBases({Files(std::make_shared<FolderLayer>(m_top))})) {
        const QFileInfo base(top.filePath(named));
        if ((base.isDir() || isArchiveFile(base)) &&
            base.canonicalFilePath().startsWith(top.canonicalPath() + '/'))
            inside += base.canonicalFilePath();
        else if (m_bases.isEmpty())
            m_unconfirmedBases += QDir::cleanPath(base.absoluteFilePath());
    }
    inside.removeIf([this](const QString& base) { return m_bases.contains(base); });
    m_bases += inside;
}

Result<Origin> Origin::withContracts(const QStringList& contracts) const
{
    Origin origin = *this;
    for (const QString& given : contracts) {
        const QFileInfo file(QFileInfo(given).isFile() ? given : shippedContractFile(given));
        if (!file.isFile() || !file.isReadable())
            return failure(Text::tr("The contract %1 is no file that can be read. The shipped ones are %2.")
                               .with(inQuotes(given), shippedContracts().join(", ")));
        origin.m_contracts += file.canonicalFilePath();
    }
    origin.m_contracts.removeDuplicates();
    return origin;
}

Result<Files> Origin::snapshot() const
{
    const auto bases = openLayers(m_bases);
    if (!bases)
        return failure(bases.error());
    return openLayer(m_top).map([&](const auto& own) { return Files(own, *bases); });
}

QString Origin::opened() const
{
    return m_focus.isEmpty() ? m_top : QDir(m_top).filePath(m_focus);
}

QString Origin::shown(const QString& path) const
{
    const QString relative = path::relativeTo(m_shownFolder, path);
    return relative.isEmpty() ? "." : relative;
}

Result<> Origin::save(const Change& change) const
{
    if (m_isArchive && !change.isEmpty())
        return failure(Text::tr("%1 is an archive, which is read-only. Extract it to edit it.")
                           .with(QFileInfo(m_top).fileName()));
    if (std::ranges::any_of(change.files(), Files::isInBaseFolder, &FileChange::path))
        return failure(Text::tr("The base game is never written."));
    return mw::save(m_top, change);
}

} // namespace mw
