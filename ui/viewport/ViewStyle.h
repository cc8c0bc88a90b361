#pragma once

#include <QSet>
#include <QString>

namespace mw {

enum class Shading { Lit, Wireframe, Normals, BackFaces, UvChecker };

/// How a scene is drawn.
struct ViewStyle {
    Shading shading = Shading::Lit;
    bool dark = true;
    bool antialiasing = true;
    bool grid = true;
    bool overlays = true;         ///< When false: no markers, lines, labels, grid, axis widget or caption.
    QSet<QString> hiddenOverlays; ///< Ids from `Scene::overlays`.

    bool showsGrid() const { return overlays && grid; }
    bool shows(const QString& overlay) const { return overlays && !hiddenOverlays.contains(overlay); }

    bool operator==(const ViewStyle&) const = default;
};

} // namespace mw
