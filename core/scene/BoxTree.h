#pragma once

#include "scene/Camera.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace mw {

/// Finds which of many boxes a ray may pass through, without trying each.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(const std::vector<Box>& boxes);

    /// Calls `visit` with the index of every box that the ray meets before `end`, and of a few near them.
    /// `visit` may lower `end` to cut the search short.
    void trace(const Ray& ray, const float& end, const std::function<void(std::uint32_t)>& visit) const;

private:
    std::vector<std::uint32_t> m_order;     ///< Neighbours in space are neighbours here.
    std::vector<std::vector<Box>> m_levels; ///< Each box is around a run of the level before.
};

/// Whether the ray touches the box before `end`.
bool meets(const Ray& ray, float end, const Box& box);

} // namespace mw
