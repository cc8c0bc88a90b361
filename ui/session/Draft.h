#pragma once

#include "base/Result.h"
#include "workspace/Origin.h"

#include <QUndoStack>

#include <map>

namespace mw {

/// Edits with the same gesture, such as the steps of one slider drag, are one undo step. 0 never merges.
using Gesture = int;
Gesture newGesture();

/// The files as the user has them: the disk, with unsaved edits on top, and the history of both.
class Draft : public QObject {
    Q_OBJECT

public:
    /// Forgets all edits and history.
    void reset(Files disk);

    const Files& files() const { return m_files; }
    const Files& disk() const { return m_disk; }
    /// From what is on disk to what the user has.
    const Change& unsaved() const { return m_unsaved; }
    QUndoStack& history() { return m_history; }

    /// False, changing nothing, where the files are no longer as the change found them.
    bool apply(const Change& change, const QString& title, Gesture gesture = 0);
    /// Undoes the latest step if it is this gesture's.
    void takeBack(Gesture gesture);
    /// Brings back edits from before a crash. Files that changed since then clash.
    void restore(const Change& change, const QString& title);

    /// Goes back to what is on disk, as a step that can be undone.
    void discard();

    /// Gives what was written.
    Result<Change> save(const Origin& origin);

    /// Keeps these files' bytes, so that a reload of them can be undone.
    void keep(const QStringList& paths);
    /// Takes in a newer snapshot. A kept or edited file that changed is an undo step, or a clash if it has
    /// unsaved edits.
    void reload(Files disk);

    /// Files that changed both here and on disk. Saving is refused until the user has chosen.
    QStringList clashes() const { return m_clashes; }
    enum class Keep { Mine, Disk };
    void resolveClashes(Keep choice);

Q_SIGNALS:
    void changed();
    void reloaded(const QStringList& paths);

private:
    class Step;

    Contents ownContents(const QString& path) const;
    void put(const Change& change);
    void publish();

    Files m_disk;
    Files m_files;
    std::map<QString, Contents> m_onDisk; ///< For kept files and all that the history names.
    QSet<QString> m_inHistory;
    Change m_unsaved;
    QStringList m_clashes;
    QUndoStack m_history;
};

} // namespace mw
