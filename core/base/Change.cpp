#include "base/Change.h"

#include <algorithm>

namespace mw {

Change::Change(QString path, Contents before, Contents after)
{
    if (before != after)
        m_files.push_back({std::move(path), std::move(before), std::move(after)});
}

const FileChange* Change::find(const QString& path) const
{
    const auto found = std::ranges::find(m_files, path, &FileChange::path);
    return found == m_files.end() ? nullptr : &*found;
}

QStringList Change::paths() const
{
    QStringList paths;
    for (const FileChange& file : m_files)
        paths += file.path;
    return paths;
}

void Change::append(const Change& next)
{
    for (const FileChange& file : next.m_files) {
        const auto known = std::ranges::find(m_files, file.path, &FileChange::path);
        if (known == m_files.end())
            m_files.push_back(file);
        else if (known->before == file.after)
            m_files.erase(known);
        else
            known->after = file.after;
    }
}

Change Change::inverted() const
{
    Change reverse = *this;
    for (FileChange& file : reverse.m_files)
        std::swap(file.before, file.after);
    return reverse;
}

} // namespace mw
