#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace mw {

/// A file's bytes, or nothing where the file does not exist.
using Contents = std::optional<QByteArray>;

struct FileChange {
    QString path;
    Contents before;
    Contents after;
};

/// Every edit: for each file, its whole contents before and after. The bytes are shared, not copied.
class Change {
public:
    Change() = default;
    Change(QString path, Contents before, Contents after);

    /// Each path once, and only where before and after differ.
    const std::vector<FileChange>& files() const { return m_files; }
    const FileChange* find(const QString& path) const;
    QStringList paths() const;
    bool isEmpty() const { return m_files.empty(); }

    /// Continues this change with one that starts where it ends. A file that is back at its start drops out.
    void append(const Change& next);
    Change inverted() const;

private:
    std::vector<FileChange> m_files;
};

} // namespace mw
