#include "files/Path.h"

#include <algorithm>

namespace mw::path {

QString folderOf(const QString& path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

QString nameOf(const QString& path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

QString stemOf(const QString& path)
{
    const QString name = nameOf(path);
    return name.left(name.lastIndexOf('.'));
}

bool hasSuffix(const QString& path, QLatin1StringView suffix)
{
    return path.endsWith(suffix, Qt::CaseInsensitive);
}

QString join(const QString& folder, const QString& relative)
{
    return folder.isEmpty() || relative.isEmpty() ? folder + relative : folder + '/' + relative;
}

bool isWithin(const QString& folder, const QString& path)
{
    return folder.isEmpty() ||
           (path.startsWith(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

QString relativeTo(const QString& folder, const QString& path)
{
    if (!isWithin(folder, path))
        return join("..", relativeTo(folderOf(folder), path));
    return folder.isEmpty() ? path : path.mid(folder.size() + 1);
}

} // namespace mw::path
