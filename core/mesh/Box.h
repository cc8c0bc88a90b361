#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace mw {

/// An axis-aligned box. It starts empty and grows around what is added.
struct Box {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    bool isEmpty() const { return min.x > max.x; }
    glm::vec3 size() const { return isEmpty() ? glm::vec3(0) : max - min; }
    glm::vec3 center() const { return isEmpty() ? glm::vec3(0) : (min + max) * 0.5F; }
    float longestSide() const { return glm::max(size().x, glm::max(size().y, size().z)); }

    /// Bits 0, 1 and 2 of `index` choose the far side on x, y and z.
    glm::vec3 corner(int index) const
    {
        return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y,
                (index & 4) != 0 ? max.z : min.z};
    }

    void add(const glm::vec3& point)
    {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }

    void add(const Box& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The box around this one's transformed corners.
    Box transformed(const glm::mat4& transform) const
    {
        Box result;
        for (int index = 0; index < 8 && !isEmpty(); ++index)
            result.add(glm::vec3(transform * glm::vec4(corner(index), 1)));
        return result;
    }

    bool operator==(const Box&) const = default;
};

} // namespace mw
