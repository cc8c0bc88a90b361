#pragma once

#include "scene/Scene.h"

#include <QColor>

#include <array>

namespace mw {

/// The colours of everything in the viewport that is not the scene itself.
struct StageColors {
    QColor sky;   ///< The middle of the background.
    QColor floor; ///< Its corners.
    QColor tiles; ///< The ground of a scene that has a floor.
    QColor ink;   ///< Text and grid lines.
    QColor faintInk;
    QColor plate; ///< Behind text.
    QColor selection;
    QColor warning;
    std::array<QColor, 3> axes;
    float shadow; ///< How dark the deepest shadow is.

    static const StageColors& of(bool dark);
};

/// An overlay's colour, made lighter or darker if it would vanish against the background.
QColor legible(Rgb color, bool dark);

QColor withOpacity(QColor color, float opacity);

} // namespace mw
