#pragma once

#include "base/Result.h"

namespace mw {

/// What the machine's OpenGL can do.
struct GlLimits {
    bool isEs = false;
    bool isSoftware = false;
    int longestSide = 0; ///< Of a texture or a picture, in pixels.
    int samples = 0;     ///< For anti-aliasing; 0 if there is none.

    /// Asks a context of its own, because Qt3D only logs a failure and then never finishes a frame.
    static Result<GlLimits> probe();
};

} // namespace mw
