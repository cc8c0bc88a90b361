#pragma once

#include "gltf/Model.h"
#include "scene/Scene.h"

namespace mw::gltf {

/// The meshes of `nodes`, moved by `fromWorld`. The scene's materials start with the file's, in order.
Scene sceneOf(const Model& model, const std::vector<int>& nodes, const glm::mat4& fromWorld = glm::mat4(1));

/// The default scene.
Scene sceneOf(const Model& model);

/// `triangles`, `min`, `max` and `sha256` of the default scene. What could not be measured is null.
Value::Map factsOf(const Model& model);

} // namespace mw::gltf
