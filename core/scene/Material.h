#pragma once

#include "mesh/Image.h"

#include <QString>

#include <glm/glm.hpp>

#include <memory>

namespace mw {

enum class Wrap { Repeat, Clamp, Mirror };
enum class AlphaMode { Opaque, Mask, Blend };

/// One use of an image by a material. It is unused while `image` is null.
struct TextureMap {
    std::shared_ptr<const Image> image;
    int uvSet = 0; ///< 0 or 1.
    glm::mat3 uvTransform{1};
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearest = false;

    bool operator==(const TextureMap&) const = default;
};

/// glTF's metal-roughness model. Factors are linear; the base colour and emissive maps are sRGB.
struct Material {
    QString name;
    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
    glm::vec3 emissive{0}; ///< Colour times strength, so it may exceed 1.
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;

    TextureMap baseColorMap;
    TextureMap metalRoughMap;
    TextureMap normalMap;
    TextureMap occlusionMap;
    TextureMap emissiveMap;

    bool operator==(const Material&) const = default;
};

} // namespace mw
