#pragma once

#include "scene/Scene.h"

namespace mw {

/// Reads `#RRGGBB`.
inline Rgb rgbOf(const QString& hex)
{
    return hex.mid(1).toUInt(nullptr, 16);
}

/// Red, green and blue, from 0 to 255.
inline glm::vec3 channelsOf(Rgb color)
{
    return {color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff};
}

} // namespace mw
