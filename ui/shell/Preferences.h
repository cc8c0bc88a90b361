#pragma once

#include "base/Place.h"
#include "scene/Camera.h"

#include <QStringList>

/// What the window remembers between runs. None of it is stored in a mod.
namespace mw::preferences {

/// Newest first, and only those that still exist.
QStringList recentPaths();
void addRecentPath(const QString& path);
/// Their bookmarks go too.
void clearRecentPaths();

/// The base games that were located or confirmed for the mod at `root`, where they still exist.
QStringList bases(const QString& root);
void setBases(const QString& root, const QStringList& bases);
QStringList rootsWithBases();

bool isDark();
void setDark(bool dark);

struct Layout {
    QByteArray geometry;
    QByteArray docks;
};
Layout layout();
void setLayout(const Layout& layout);
/// The height that the Problems dock had before it folded; 0 while it is open.
int foldedHeight();
void setFoldedHeight(int height);

/// Where the user was in one mod.
struct Bookmark {
    QString assetId;
    Place selection;
    Camera camera;
};
std::optional<Bookmark> bookmark(const QString& opened);
void setBookmark(const QString& opened, const Bookmark& bookmark);

} // namespace mw::preferences
