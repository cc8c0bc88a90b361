#pragma once

#include "scene/Camera.h"
#include "scene/Scene.h"

#include <QColor>

#include <glm/gtc/matrix_transform.hpp>

namespace mw::test {

/// From -1 to 1 in x and y, facing +Z, with uv (0, 0) at the top left.
inline std::shared_ptr<Mesh> square()
{
    return std::make_shared<Mesh>(Mesh{.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
                                       .normals = std::vector<glm::vec3>(4, {0, 0, 1}),
                                       .uvs = {{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, {}}},
                                       .indices = {0, 1, 2, 0, 2, 3}});
}

inline Material unlit(const glm::vec3& color, float alpha = 1)
{
    return {.baseColor = {color, alpha},
            .alphaMode = alpha < 1 ? AlphaMode::Blend : AlphaMode::Opaque,
            .unlit = true};
}

inline Scene squareOf(const Material& material, const glm::mat4& transform = glm::mat4(1))
{
    return {.materials = {material}, .parts = {{square(), 0, transform, {"square"}}}};
}

inline glm::mat4 shifted(const glm::vec3& by)
{
    return glm::translate(glm::mat4(1), by);
}

/// Sees from -2 to 2 in y, at z = 0.
inline Camera headOn()
{
    return Camera::lookingAt({0, 0, 2}, {0, 0, 0}, 90);
}

inline bool looksLike(const QColor& actual, const QColor& expected)
{
    return std::abs(actual.red() - expected.red()) <= 2 && std::abs(actual.green() - expected.green()) <= 2 &&
           std::abs(actual.blue() - expected.blue()) <= 2 && actual.alpha() == 255;
}

} // namespace mw::test

#define MW_COMPARE_COLOR(actual, expected)                                                                   \
    QVERIFY2(mw::test::looksLike(actual, expected), qPrintable(QColor(actual).name(QColor::HexArgb)))
