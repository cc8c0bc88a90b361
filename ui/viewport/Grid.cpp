#include "viewport/Grid.h"

#include <cmath>

namespace mw {

Grid Grid::seenBy(const Camera& camera)
{
    const double cell = std::pow(10.0, std::floor(std::log10(camera.viewHeight() / 3.0)));
    const glm::vec3 back = glm::abs(camera.axes()[2]);
    if (!camera.orthographic || back.y > 0.02F)
        return {.cell = cell};
    const bool facesX = back.x > back.z;
    return {.firstAxis = facesX ? 2 : 0, .secondAxis = 1, .normalAxis = facesX ? 0 : 2, .cell = cell};
}

} // namespace mw
