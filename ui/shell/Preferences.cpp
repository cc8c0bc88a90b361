#include "shell/Preferences.h"

#include "files/Sha256.h"

#include <QSettings>

namespace mw::preferences {
namespace {

QSettings store()
{
    return QSettings("Modwright", "Modwright");
}

QString bookmarkKey(const QString& opened)
{
    return "bookmarks/" + sha256(opened.toUtf8()).left(16);
}

} // namespace

QStringList recentPaths()
{
    QStringList paths = store().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentPath(const QString& path)
{
    constexpr int kept = 8;
    QStringList paths = store().value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    while (paths.size() > kept)
        store().remove(bookmarkKey(paths.takeLast()));
    store().setValue("recent", paths);
}

void clearRecentPaths()
{
    store().remove("recent");
    store().remove("bookmarks");
}

QStringList bases(const QString& root)
{
    QStringList paths = store().value("bases/" + sha256(root.toUtf8()).left(16)).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void setBases(const QString& root, const QStringList& bases)
{
    store().setValue("bases/" + sha256(root.toUtf8()).left(16), bases);
    QStringList roots = store().value("rootsWithBases").toStringList();
    roots.removeAll(root);
    store().setValue("rootsWithBases", bases.isEmpty() ? roots : roots << root);
}

QStringList rootsWithBases()
{
    // Earlier versions kept only a hash of each root, so the recent paths are tried too.
    QStringList roots = store().value("rootsWithBases").toStringList() + recentPaths();
    roots.removeDuplicates();
    roots.removeIf([](const QString& root) { return bases(root).isEmpty(); });
    roots.sort();
    return roots;
}

bool isDark()
{
    return store().value("window/dark", true).toBool();
}

void setDark(bool dark)
{
    store().setValue("window/dark", dark);
}

Layout layout()
{
    return {store().value("window/geometry").toByteArray(), store().value("window/docks").toByteArray()};
}

void setLayout(const Layout& layout)
{
    store().setValue("window/geometry", layout.geometry);
    store().setValue("window/docks", layout.docks);
}

int foldedHeight()
{
    return store().value("window/foldedHeight").toInt();
}

void setFoldedHeight(int height)
{
    store().setValue("window/foldedHeight", height);
}

std::optional<Bookmark> bookmark(const QString& opened)
{
    const QVariantMap saved = store().value(bookmarkKey(opened)).toMap();
    const auto number = [&](const char* key) { return saved[key].toFloat(); };
    if (!(number("distance") > 0 && number("fov") > 0))
        return std::nullopt;
    return Bookmark{saved["asset"].toString(),
                    {saved["file"].toString(), saved["pointer"].toString()},
                    {{number("x"), number("y"), number("z")},
                     number("yaw"),
                     number("pitch"),
                     number("distance"),
                     number("fov"),
                     saved["orthographic"].toBool()}};
}

void setBookmark(const QString& opened, const Bookmark& bookmark)
{
    const Camera& camera = bookmark.camera;
    store().setValue(bookmarkKey(opened), QVariantMap{{"asset", bookmark.assetId},
                                                      {"file", bookmark.selection.file},
                                                      {"pointer", bookmark.selection.pointer},
                                                      {"x", camera.target.x},
                                                      {"y", camera.target.y},
                                                      {"z", camera.target.z},
                                                      {"yaw", camera.yaw},
                                                      {"pitch", camera.pitch},
                                                      {"distance", camera.distance},
                                                      {"fov", camera.fov},
                                                      {"orthographic", camera.orthographic}});
}

} // namespace mw::preferences
