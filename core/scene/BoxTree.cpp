#include "scene/BoxTree.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

constexpr std::size_t boxesPerBranch = 8;

/// Spreads ten bits out to every third place, for a Morton code.
std::uint32_t spreadBits(float fraction)
{
    auto bits = std::uint32_t(fraction > 0 ? std::min(fraction, 1.0F) * 1023 : 0);
    bits = (bits | bits << 16U) & 0x030000ffU;
    bits = (bits | bits << 8U) & 0x0300f00fU;
    bits = (bits | bits << 4U) & 0x030c30c3U;
    return (bits | bits << 2U) & 0x09249249U;
}

std::vector<Box> branchesOver(std::size_t count, const auto& boxAt)
{
    std::vector<Box> branches((count + boxesPerBranch - 1) / boxesPerBranch);
    for (std::size_t index = 0; index < count; ++index)
        branches[index / boxesPerBranch].add(boxAt(index));
    return branches;
}

} // namespace

bool meets(const Ray& ray, float end, const Box& box)
{
    if (box.isEmpty())
        return false;
    float start = ray.start;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] - ray.origin[axis];
        const float high = box.max[axis] - ray.origin[axis];
        if (ray.direction[axis] == 0) {
            if (low > 0 || high < 0)
                return false;
            continue;
        }
        const float first = low / ray.direction[axis];
        const float second = high / ray.direction[axis];
        start = std::max(start, std::min(first, second));
        end = std::min(end, std::max(first, second));
    }
    // The slack keeps rounding from losing a box that has no thickness.
    return start <= end + std::abs(end) * 1e-5F;
}

BoxTree::BoxTree(const std::vector<Box>& boxes)
{
    Box all;
    for (const Box& box : boxes)
        all.add(box);
    if (all.isEmpty())
        return;

    const float side = std::max(all.longestSide(), std::numeric_limits<float>::min());
    std::vector<std::uint64_t> keys(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const glm::vec3 at = (boxes[index].center() - all.min) / side;
        const std::uint64_t code = spreadBits(at.x) | spreadBits(at.y) << 1U | spreadBits(at.z) << 2U;
        keys[index] = code << 32U | index;
    }
    std::sort(keys.begin(), keys.end());
    m_order.assign(keys.begin(), keys.end());

    m_levels.push_back(branchesOver(boxes.size(), [&](std::size_t index) { return boxes[m_order[index]]; }));
    while (m_levels.back().size() > 1) {
        const std::vector<Box>& below = m_levels.back();
        m_levels.push_back(branchesOver(below.size(), [&](std::size_t index) { return below[index]; }));
    }
}

void BoxTree::trace(const Ray& ray, const float& end, const std::function<void(std::uint32_t)>& visit) const
{
    if (m_levels.empty())
        return;
    std::vector<std::pair<std::size_t, std::size_t>> pending{{m_levels.size() - 1, 0}};
    while (!pending.empty()) {
        const auto [level, index] = pending.back();
        pending.pop_back();
        if (!meets(ray, end, m_levels[level][index]))
            continue;
        const std::size_t count = level == 0 ? m_order.size() : m_levels[level - 1].size();
        const std::size_t first = index * boxesPerBranch;
        for (std::size_t child = first; child < std::min(first + boxesPerBranch, count); ++child) {
            if (level == 0)
                visit(m_order[child]);
            else
                pending.emplace_back(level - 1, child);
        }
    }
}

} // namespace mw
