#pragma once

#include "scene/Scene.h"

namespace mw::bikes {

/// A crouched stand-in for an adult about 1.75 m tall, facing +Z and sitting on the origin. The meshes are
/// built once. Each part's material is an index into `riderMaterials`.
const std::vector<Part>& riderParts();
/// `accent` is the linear colour of the suit's trim.
std::vector<Material> riderMaterials(const glm::vec3& accent);

} // namespace mw::bikes
