#include "gltf/Pose.h"

namespace mw::gltf {

Pose Pose::of(const glm::mat4& matrix)
{
    glm::mat3 axes(matrix);
    Pose pose{matrix[3], {1, 0, 0, 0}, {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])}};
    if (glm::determinant(axes) < 0)
        pose.scale.x = -pose.scale.x;
    if (pose.scale.x == 0 || pose.scale.y == 0 || pose.scale.z == 0)
        return pose;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= pose.scale[axis];
    pose.rotation = glm::normalize(glm::quat_cast(axes));
    return pose;
}

glm::mat4 Pose::matrix() const
{
    glm::mat4 matrix = glm::mat4_cast(glm::normalize(rotation));
    for (int axis = 0; axis < 3; ++axis)
        matrix[axis] *= scale[axis];
    matrix[3] = glm::vec4(translation, 1);
    return matrix;
}

} // namespace mw::gltf
