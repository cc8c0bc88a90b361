#pragma once

#include "scene/Camera.h"

namespace mw {

/// The grid lies on the ground, unless an orthographic camera would see the ground edge-on. Then it stands
/// behind the scene like graph paper.
struct Grid {
    int firstAxis = 0; ///< The world axes along the plane, and the one across it.
    int secondAxis = 2;
    int normalAxis = 1;
    double cell = 1; ///< A power of ten, so that 3 to 30 cells span the view's height.

    static Grid seenBy(const Camera& camera);
    bool isOnGround() const { return normalAxis == 1; }
};

} // namespace mw
