#pragma once

#include "gltf/Geometry.h"

/// What a node does to its mesh. Each gives nothing where data is bad, which is reported.
namespace mw::gltf {

/// The primitive as `node` shows it: with its default morph weights and, if skinned, in its stored pose and
/// in world space. The mesh is shared where neither applies.
std::shared_ptr<const Mesh> deform(const Node& node, const Primitive& primitive, const Geometry& geometry,
                                   Accessors& accessors);

bool isSkinned(const Node& node, const Geometry& geometry);

/// Where the copies of an instanced node are, in its own space. One identity for an ordinary node.
std::optional<std::vector<glm::mat4>> instanceTransforms(const Node& node, Accessors& accessors);

} // namespace mw::gltf
