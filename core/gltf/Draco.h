#pragma once

#include "gltf/Resources.h"

namespace mw::gltf {

struct DracoMesh {
    qint64 vertexCount = 0;
    std::vector<std::uint32_t> triangles;
    /// By semantic, each with as many numbers to a vertex as the primitive's accessor declares.
    std::map<std::string, std::vector<float>, std::less<>> attributes;
};

/// Nothing, with a finding, where the primitive's stream cannot be decoded.
std::optional<DracoMesh> decodeDraco(const Primitive& primitive, Resources& resources);

} // namespace mw::gltf
