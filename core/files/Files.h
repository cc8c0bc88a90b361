#pragma once

#include "base/Change.h"
#include "files/Footprint.h"

namespace mw {

/// An immutable snapshot of a folder or archive, over any base games, with unsaved edits on top. It is cheap
/// to copy and safe to share between threads. Paths are as in `Path.h`, and letter case matters on every
/// system.
class Files {
public:
    /// No files at all; `with` adds them.
    Files() = default;
    /// Later bases lie over earlier ones.
    explicit Files(std::shared_ptr<const Layer> own, std::vector<std::shared_ptr<const Layer>> bases = {});

    /// The same files as one mod sees them: nothing outside `root` can be read, and the bases lie under it.
    Files within(const QString& root) const;
    const QString& root() const { return m_root; }

    /// A view that notes all it is asked for. `footprint` must outlive it, and one thread may use it.
    Files recording(Footprint* footprint) const;
    /// Notes what someone else read on this view's behalf.
    void record(const std::shared_ptr<const SharedFootprint>& footprint) const;
    /// Notes that only a summary of a file was used. `isSame` says whether another snapshot gives the same.
    void recordGlimpse(const QString& path, std::function<bool(const Files&)> isSame) const;
    bool matches(const Footprint& footprint) const;
    /// All views that ask about one shared footprint must have the same root.
    bool matches(const SharedFootprint& footprint) const;
    /// For a footprint that matched before these files were edited. Its size does not matter.
    bool matches(const Footprint& footprint, const EditedFiles& edited) const;
    /// Nothing unless the two differ only by unsaved edits that add and remove no file.
    std::optional<EditedFiles> editedSince(const Files& earlier) const;

    /// Whether every file is as `change` expects to find it.
    bool admits(const Change& change) const;
    Files with(const Change& change) const;

    ReadResult read(const QString& path) const;
    ReadResult readStart(const QString& path, qint64 length) const;
    /// Nothing where the file cannot be read, whatever the cause.
    Contents contents(const QString& path) const;

    /// Where a file lies on this machine. Nothing for one that is unsaved or inside an archive.
    std::optional<QString> diskPath(const QString& path) const;

    Stamp stamp(const QString& path) const;
    bool exists(const QString& path) const { return stamp(path).exists(); }
    bool isFromBase(const QString& path) const;
    /// Whether it is the last of several archive entries with one name.
    bool isRepeated(const QString& path) const;

    /// For each base, lowest first, a folder in which it alone can be listed and read, even where the mod has
    /// files of the same names. No listing names these folders, and nothing in them can be changed.
    QStringList baseFolders() const;
    static bool isInBaseFolder(const QString& path);

    /// Sorted names of the mod's own entries. Folders end in a slash; links to folders are left out.
    QStringList list(const QString& folder) const;

    /// Where a reference written in `file` leads. Nothing where it is absolute or leaves the root.
    std::optional<QString> resolve(const QString& file, const QString& reference) const;

    /// The file that `path` would be on a system that ignores letter case.
    std::optional<QString> findIgnoringCase(const QString& path) const;

private:
    struct Unsaved {
        Contents contents;
        Stamp stamp;
    };
    struct Found {
        Stamp stamp;
        const QByteArray* unsaved = nullptr;
        const Layer* layer = nullptr;
        QString pathInLayer;
        bool escapes = false;
    };

    bool isAsRecorded(const Footprint& footprint, const QString& path, const Stamp& stamp) const;
    Found find(const QString& path) const;
    std::optional<std::pair<const Layer*, QString>> splitBaseFolder(const QString& path) const;
    Found findUnrecorded(const QString& path) const;
    static Found findIn(const Layer& layer, const QString& root, const QString& path);

    std::shared_ptr<const Layer> m_own;
    std::vector<std::shared_ptr<const Layer>> m_bases;
    std::shared_ptr<const std::map<QString, Unsaved>> m_unsaved;
    QString m_root;
    Footprint* m_footprint = nullptr;
    qint64 m_serial = 1; ///< The same in all views of one snapshot.
};

} // namespace mw
