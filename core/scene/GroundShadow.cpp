#include "scene/GroundShadow.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mw {
namespace {

constexpr int shadowSide = GroundShadow::side;
constexpr float openSky = std::numeric_limits<float>::max();
using ShadowCells = std::vector<float>;

/// Everything lower than `height` takes `weight` of the light, blurred by `blur`. Lengths are shares of the
/// model's size.
struct ShadowLayer {
    float height;
    float blur;
    float weight;
};
constexpr std::array<ShadowLayer, 4> shadowLayers{
    {{0.025F, 0.012F, 0.6F}, {0.14F, 0.03F, 0.5F}, {0.6F, 0.06F, 0.45F}, {4, 0.11F, 0.45F}}};
constexpr int blurPasses = 3;

/// Corners are (column, height, row), inside the map.
void lowerUnderTriangle(ShadowCells& lowest, const glm::vec3& a, const glm::vec3& b, const glm::vec3& c)
{
    if (a.y < 0 && b.y < 0 && c.y < 0)
        return;
    const auto lower = [&](int column, int row, float height) {
        float& cell =
            lowest[std::clamp(row, 0, shadowSide - 1) * shadowSide + std::clamp(column, 0, shadowSide - 1)];
        cell = std::min(cell, height);
    };
    const int left = int(std::min({a.x, b.x, c.x}));
    const int right = int(std::max({a.x, b.x, c.x}));
    const int top = int(std::min({a.z, b.z, c.z}));
    const int bottom = int(std::max({a.z, b.z, c.z}));
    if (right - left <= 1 && bottom - top <= 1) {
        lower(int(a.x), int(a.z), a.y);
        return;
    }

    const float area = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
    if (area == 0)
        return;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const float x = float(column) + 0.5F - a.x;
            const float z = float(row) + 0.5F - a.z;
            const float u = (x * (c.z - a.z) - z * (c.x - a.x)) / area;
            const float v = (z * (b.x - a.x) - x * (b.z - a.z)) / area;
            if (u >= 0 && v >= 0 && u + v <= 1)
                lower(column, row, a.y + u * (b.y - a.y) + v * (c.y - a.y));
        }
    }
}

/// Averages along each row and writes the rows as columns, so that two calls blur both ways.
void blurAndTranspose(const ShadowCells& from, ShadowCells& to, int radius)
{
    const float share = 1.0F / float(2 * radius + 1);
    for (int row = 0; row < shadowSide; ++row) {
        const float* cells = &from[row * shadowSide];
        float sum = 0;
        for (int column = -radius; column < shadowSide; ++column) {
            if (column + radius < shadowSide)
                sum += cells[column + radius];
            if (column > radius)
                sum -= cells[column - radius - 1];
            if (column >= 0)
                to[column * shadowSide + row] = sum * share;
        }
    }
}

ShadowCells lowestHeights(const SceneIndex& index, const GroundShadow& shadow, float modelSize)
{
    const Scene& scene = *index.scene();
    // The ground is lowered a hair, so that rounding leaves a face that lies on it above it.
    const glm::vec3 origin(shadow.corner.x, index.ground() - modelSize * 1e-3F, shadow.corner.y);
    const glm::vec3 scale(shadowSide / shadow.size.x, 1 / modelSize, shadowSide / shadow.size.y);
    const glm::vec3 limit(shadowSide);

    ShadowCells lowest(shadowSide * shadowSide, openSky);
    std::vector<glm::vec3> placed;
    for (int number = 0; number < std::ssize(scene.parts); ++number) {
        const Part& part = scene.parts[number];
        if (index.boundsOf(number).isEmpty() || part.mesh->topology != Topology::Triangles)
            continue;
        if (!castsShadow(materialOf(scene, part)))
            continue;

        const glm::mat3 linear(part.transform);
        const glm::vec3 offset = glm::vec3(part.transform[3]) - origin;
        placed.clear();
        for (const glm::vec3& position : part.mesh->positions) {
            // In this order, min and max also replace a NaN.
            placed.push_back(glm::max(-limit, glm::min(limit, (linear * position + offset) * scale)));
        }
        const std::vector<std::uint32_t>& indices = part.mesh->indices;
        for (std::size_t at = 0; at + 2 < indices.size(); at += 3)
            lowerUnderTriangle(lowest, placed[indices[at]], placed[indices[at + 1]], placed[indices[at + 2]]);
    }
    return lowest;
}

} // namespace

bool castsShadow(const Material& material)
{
    return material.alphaMode != AlphaMode::Blend || material.baseColor.a >= 0.5F;
}

std::optional<GroundShadow> GroundShadow::of(const SceneIndex& index)
{
    const Box& bounds = index.bounds();
    const glm::vec2 footprint(bounds.size().x, bounds.size().z);
    const float modelSize = std::max({footprint.x, footprint.y, bounds.size().y / 2});
    if (modelSize <= 0)
        return std::nullopt;

    const float margin = modelSize * shadowLayers.back().blur * (blurPasses + 0.5F);
    GroundShadow shadow{.corner = glm::vec2(bounds.min.x, bounds.min.z) - margin,
                        .size = footprint + 2 * margin,
                        .darkness = ShadowCells(shadowSide * shadowSide)};
    const ShadowCells lowest = lowestHeights(index, shadow, modelSize);
    if (std::ranges::min(lowest) == openSky)
        return std::nullopt;

    ShadowCells layer(lowest.size());
    ShadowCells turned(lowest.size());
    for (const auto& [height, blur, weight] : shadowLayers) {
        for (std::size_t cell = 0; cell < layer.size(); ++cell)
            layer[cell] = weight * std::clamp(2 - 2 * std::min(lowest[cell], height) / height, 0.0F, 1.0F);
        const glm::ivec2 radius = glm::round(blur * modelSize * shadowSide / shadow.size);
        for (int pass = 0; pass < blurPasses; ++pass) {
            blurAndTranspose(layer, turned, radius.x);
            blurAndTranspose(turned, layer, radius.y);
        }
        for (std::size_t cell = 0; cell < layer.size(); ++cell)
            shadow.darkness[cell] += (1 - shadow.darkness[cell]) * std::max(layer[cell], 0.0F);
    }
    return shadow;
}

} // namespace mw
