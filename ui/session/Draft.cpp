#include "session/Draft.h"

#include "files/Path.h"

namespace mw {

Gesture newGesture()
{
    static Gesture last = 0;
    return ++last;
}

class Draft::Step : public QUndoCommand {
public:
    Step(Draft& draft, Change change, const QString& title, Gesture gesture)
        : QUndoCommand(title.simplified()), m_draft(draft), m_change(std::move(change)), m_gesture(gesture)
    {
    }

    void redo() override { m_draft.put(m_change); }
    void undo() override { m_draft.put(m_change.inverted()); }
    int id() const override { return m_gesture != 0 ? m_gesture : -1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_change.append(static_cast<const Step*>(next)->m_change);
        setObsolete(m_change.isEmpty());
        return true;
    }

private:
    Draft& m_draft;
    Change m_change;
    Gesture m_gesture;
};

void Draft::reset(Files disk)
{
    constexpr int stepsKept = 500;
    m_history.clear();
    m_history.setUndoLimit(stepsKept);
    m_onDisk.clear();
    m_inHistory.clear();
    m_clashes.clear();
    m_unsaved = {};
    m_disk = std::move(disk);
    publish();
}

Contents Draft::ownContents(const QString& path) const
{
    return m_disk.isFromBase(path) ? std::nullopt : m_disk.contents(path);
}

void Draft::publish()
{
    m_files = m_disk.with(m_unsaved);
    Q_EMIT changed();
}

void Draft::put(const Change& change)
{
    for (const FileChange& file : change.files()) {
        m_inHistory.insert(file.path);
        const Contents& onDisk = m_onDisk.try_emplace(file.path, file.before).first->second;
        const FileChange* edited = m_unsaved.find(file.path);
        m_unsaved.append({file.path, edited != nullptr ? edited->after : onDisk, file.after});
    }
    // Undoing the edits that clashed leaves the file as it was read, which still differs from the disk.
    for (const QString& path : m_clashes) {
        if (m_unsaved.find(path) == nullptr) {
            const Contents mine = std::exchange(m_onDisk[path], ownContents(path));
            m_unsaved.append({path, m_onDisk[path], mine});
        }
    }
    m_clashes.removeIf([this](const QString& path) { return m_unsaved.find(path) == nullptr; });
    publish();
}

bool Draft::apply(const Change& change, const QString& title, Gesture gesture)
{
    if (change.isEmpty())
        return true;
    if (!m_files.admits(change))
        return false;
    // The watcher may not have told of an outside change yet, though the edit was made from it.
    const bool diskMoved = std::ranges::any_of(change.files(), [this](const FileChange& file) {
        return m_unsaved.find(file.path) == nullptr && m_onDisk.contains(file.path) &&
               m_onDisk[file.path] != file.before;
    });
    if (diskMoved)
        reload(m_disk);
    m_history.push(new Step(*this, change, title, gesture));
    return true;
}

void Draft::takeBack(Gesture gesture)
{
    if (m_history.canUndo() && m_history.command(m_history.index() - 1)->id() == gesture)
        m_history.undo();
}

void Draft::restore(const Change& change, const QString& title)
{
    for (const FileChange& file : change.files())
        m_onDisk[file.path] = file.before;
    m_history.push(new Step(*this, change, title, 0));
    reload(m_disk);
}

void Draft::discard()
{
    resolveClashes(Keep::Mine);
    apply(m_unsaved.inverted(), tr("Discard unsaved changes"));
}

Result<Change> Draft::save(const Origin& origin)
{
    if (!m_clashes.isEmpty())
        return failure(Text::tr("%1 also changed on disk. Choose which version to keep first.")
                           .with(m_clashes.join(", ")));
    const Change written = m_unsaved;
    return origin.save(written).and_then([&] { return origin.snapshot(); }).map([&](const Files& disk) {
        for (const FileChange& file : written.files())
            m_onDisk[file.path] = file.after;
        m_unsaved = {};
        m_history.setClean(); // No later edit merges into a step that has been saved.
        reload(disk);
        return written;
    });
}

void Draft::keep(const QStringList& paths)
{
    std::erase_if(m_onDisk, [&](const auto& file) {
        return !m_inHistory.contains(file.first) && !paths.contains(file.first);
    });
    for (const QString& path : paths) {
        if (!m_onDisk.contains(path))
            m_onDisk.emplace(path, ownContents(path));
    }
}

void Draft::reload(Files disk)
{
    m_disk = std::move(disk);
    Change arrived;
    m_clashes.clear();
    for (auto& [path, known] : m_onDisk) {
        const Contents now = ownContents(path);
        const FileChange* edited = m_unsaved.find(path);
        if (now == known)
            continue;
        if (edited == nullptr) {
            arrived.append({path, std::exchange(known, now), now});
        } else if (edited->after == now) {
            m_unsaved.append({path, now, std::exchange(known, now)});
        } else {
            m_clashes += path;
        }
    }
    if (arrived.isEmpty())
        return publish();

    QStringList names = arrived.paths();
    std::ranges::transform(names, names.begin(), path::nameOf);
    m_history.push(new Step(*this, arrived, tr("Reload %1").arg(names.join(", ")), 0));
    Q_EMIT reloaded(arrived.paths());
}

void Draft::resolveClashes(Keep choice)
{
    Change toDisk;
    for (const QString& path : std::exchange(m_clashes, {})) {
        const Contents mine = m_unsaved.find(path)->after;
        m_unsaved.append({path, mine, m_onDisk[path]});
        m_onDisk[path] = ownContents(path);
        m_unsaved.append({path, m_onDisk[path], mine});
        toDisk.append({path, mine, m_onDisk[path]});
    }
    if (choice == Keep::Disk && !toDisk.isEmpty())
        m_history.push(new Step(*this, toDisk, tr("Take the version on disk"), 0));
    else
        publish();
}

} // namespace mw
