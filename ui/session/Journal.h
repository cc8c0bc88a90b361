#pragma once

#include "base/Change.h"

#include <QFuture>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace mw {

/// Keeps unsaved edits in the user's data folder, so that they survive a crash. A lock beside the journal
/// tells a running window's from a dead one's.
class Journal : public QObject {
    Q_OBJECT

public:
    /// `opened` is the absolute path of what the window has open.
    explicit Journal(QString opened);
    /// Removes the journal: a window that closes in order has asked about its edits.
    ~Journal() override;

    /// Takes over the edits that a dead window left for this path, if there are any.
    Change adoptOrphan();
    /// Writes soon, in the background.
    void record(Change unsaved);

    /// Paths for which a dead window left edits.
    static QStringList orphanedPaths();

private:
    void write();

    QString m_opened;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    Change m_unsaved;
    QTimer m_delay;
    QFuture<void> m_writing;
};

} // namespace mw
