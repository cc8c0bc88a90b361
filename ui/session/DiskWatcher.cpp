#include "session/DiskWatcher.h"

#include "files/Path.h"
#include "gltf/Container.h"
#include "json/Document.h"

namespace mw {
namespace {

constexpr int settleMs = 150;
constexpr int patienceMs = 3000;

/// Gone, empty or cut short: how a file looks while a program is replacing it.
bool seemsHalfWritten(const Files& disk, const QString& path)
{
    const Contents bytes = disk.contents(path);
    if (!bytes || bytes->isEmpty())
        return true;
    if (gltf::isGlb(*bytes))
        return !gltf::splitGlb(*bytes);
    const bool isJson = path::hasSuffix(path, QLatin1StringView(".json")) ||
                        path::hasSuffix(path, QLatin1StringView(".gltf"));
    if (!isJson)
        return false;
    const json::Document document(*bytes);
    return !document.root() && document.faults().front().offset >= document.text().size();
}

} // namespace

DiskWatcher::DiskWatcher()
    : m_surveying([this](const auto& interest) { take(interest); }),
      m_comparing([this](const Difference& difference) { tell(difference); })
{
    m_settle.setSingleShot(true);
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&m_adding, &QTimer::timeout, this, &DiskWatcher::addSomeWatches);
}

DiskWatcher::Interest DiskWatcher::interestOf(const Origin& origin, const Files& disk, const Report& report)
{
    Interest interest{.folders = report.folders, .onDisk = {origin.top()}};
    QSet<const Footprint*> seen;
    std::vector<const Footprint*> pending;
    std::ranges::transform(report.assets, std::back_inserter(pending),
                           [](const auto& asset) { return &asset->footprint; });
    while (!pending.empty()) {
        const Footprint* footprint = pending.back();
        pending.pop_back();
        if (seen.contains(footprint))
            continue;
        seen.insert(footprint);
        for (const auto& [path, stamp] : footprint->files)
            interest.files.insert(path);
        for (const auto& borrowed : footprint->borrowed)
            pending.push_back(borrowed.get());
    }
    for (const Finding& finding : report.findings)
        interest.files.insert(finding.location.place.file);

    if (origin.isArchive())
        return interest;
    const QDir top(origin.top());
    for (const QString& folder : report.folders)
        interest.onDisk.insert(QDir::cleanPath(top.filePath(folder)));
    for (const QString& file : std::as_const(interest.files)) {
        if (disk.exists(file) && !disk.isFromBase(file))
            interest.onDisk << top.filePath(file) << QDir::cleanPath(top.filePath(path::folderOf(file)));
    }
    return interest;
}

void DiskWatcher::watch(const Origin& origin, const Files& disk, const std::shared_ptr<const Report>& report)
{
    m_origin = origin;
    m_disk = disk;
    m_surveying.request([origin, disk, report, known = m_interest](const auto&) {
        Interest interest = interestOf(origin, disk, *report);
        return known && *known == interest ? known : std::make_shared<const Interest>(std::move(interest));
    });
}

void DiskWatcher::take(const std::shared_ptr<const Interest>& interest)
{
    const bool isNew = std::exchange(m_interest, interest) != interest;
    if (!std::exchange(m_mayHaveLostWatches, false) && !isNew)
        return;
    if (!m_watcher) {
        m_watcher = std::make_unique<QFileSystemWatcher>();
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
            connect(m_watcher.get(), signal, this, [this] {
                // A file that was replaced by renaming has lost its watch.
                m_mayHaveLostWatches = true;
                lookSoon();
            });
    }
    const QStringList watched = m_watcher->files() + m_watcher->directories();
    const QSet<QString> present(watched.begin(), watched.end());
    if (const QStringList surplus = (present - interest->onDisk).values(); !surplus.isEmpty())
        m_watcher->removePaths(surplus);
    m_toWatch = (interest->onDisk - present).values();
    m_adding.start();
    if (isNew)
        lookSoon();
}

void DiskWatcher::addSomeWatches()
{
    // Qt compares each new path with all that it has, so thousands at once would hold up the window.
    constexpr qsizetype mostAtOnce = 100;
    const QStringList some = m_toWatch.mid(0, mostAtOnce);
    m_toWatch.remove(0, some.size());
    if (some.isEmpty())
        m_adding.stop();
    else if (m_watcher->addPaths(some).size() < some.size())
        lookSoon(); // Something may have changed between the snapshot and the start of its watch.
}

void DiskWatcher::lookSoon()
{
    m_comparing.cancel();
    m_sinceLastEvent.start();
    m_settle.start(settleMs);
}

void DiskWatcher::stop()
{
    m_origin.reset();
    m_surveying.cancel();
    m_comparing.cancel();
    m_interest.reset();
    m_adding.stop();
    m_settle.stop();
    m_watcher.reset();
    Q_EMIT waiting({});
}

DiskWatcher::Difference DiskWatcher::compare(const Origin& origin, const Files& known,
                                             const Interest& interest)
{
    const auto disk = origin.snapshot();
    if (!disk)
        return {.isReadable = false, .unfinished = {QFileInfo(origin.top()).fileName()}};
    Difference difference;
    for (const QString& file : interest.files) {
        if (disk->stamp(file) != known.stamp(file)) {
            difference.differs = true;
            if (seemsHalfWritten(*disk, file))
                difference.unfinished += file;
        }
    }
    difference.unfinished.sort();
    difference.differs =
        difference.differs || std::ranges::any_of(interest.folders, [&](const QString& folder) {
            return disk->list(folder) != known.list(folder);
        });
    return difference;
}

void DiskWatcher::look()
{
    m_comparing.request([origin = *m_origin, known = m_disk, interest = m_interest](const auto&) {
        return compare(origin, known, *interest);
    });
}

void DiskWatcher::tell(const Difference& difference)
{
    // What is gone altogether cannot be read again, so what is on show stays, marked.
    const bool isPatient = m_sinceLastEvent.elapsed() < patienceMs;
    const bool waits = isPatient || !difference.isReadable;
    Q_EMIT waiting(waits ? difference.unfinished : QStringList());
    if (waits && !difference.unfinished.isEmpty())
        return m_settle.start(isPatient ? settleMs : patienceMs);
    if (!difference.differs)
        return;
    // A new snapshot, since a save may have come after the one that was compared.
    if (const auto disk = m_origin->snapshot()) {
        m_disk = *disk;
        Q_EMIT changed(*disk);
    }
}

} // namespace mw
