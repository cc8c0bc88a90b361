#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace mw::gltf {

/// A node's transform in its three parts: scaled first, then turned, then moved.
struct Pose {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Shear is lost. A mirror becomes a negative x scale.
    static Pose of(const glm::mat4& matrix);
    glm::mat4 matrix() const;
};

} // namespace mw::gltf
