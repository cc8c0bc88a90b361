#pragma once

#include "session/LatestJob.h"
#include "workspace/Workspace.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mw {

/// Tells when other programs have changed what a report was made from, and have finished doing so.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// `disk` is the snapshot to compare with. What to watch is worked out in the background.
    void watch(const Origin& origin, const Files& disk, const std::shared_ptr<const Report>& report);
    void stop();

Q_SIGNALS:
    void changed(const mw::Files& disk);
    /// The files that are being waited for; none once the wait is over.
    void waiting(const QStringList& paths);

private:
    struct Interest {
        QStringList folders;
        QSet<QString> files;
        QSet<QString> onDisk; ///< The absolute paths to watch for both.

        bool operator==(const Interest&) const = default;
    };

    /// How the disk compares with a snapshot of it.
    struct Difference {
        bool isReadable = true;
        bool differs = false;
        QStringList unfinished;
    };

    static Difference compare(const Origin& origin, const Files& known, const Interest& interest);
    static Interest interestOf(const Origin& origin, const Files& disk, const Report& report);
    void take(const std::shared_ptr<const Interest>& interest);
    void addSomeWatches();
    void lookSoon();
    void look();
    void tell(const Difference& difference);

    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QStringList m_toWatch;
    QTimer m_adding;
    QTimer m_settle;
    QElapsedTimer m_sinceLastEvent;
    std::optional<Origin> m_origin;
    Files m_disk;
    std::shared_ptr<const Interest> m_interest;
    bool m_mayHaveLostWatches = false;
    LatestJob<std::shared_ptr<const Interest>> m_surveying;
    LatestJob<Difference> m_comparing;
};

} // namespace mw
