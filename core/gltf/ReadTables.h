#pragma once

#include "gltf/Properties.h"

namespace mw::gltf {

/// Buffers, views and accessors.
void readDataTables(const Properties& root, Tables& tables);
/// Meshes, nodes, skins and scenes.
void readSceneTables(const Properties& root, Tables& tables);
/// Images and materials, with their textures and samplers.
void readMaterialTables(const Properties& root, Tables& tables);

/// These two need tables that were read without a fault.
void checkByteRanges(const Tables& tables, Reporter& reporter);
/// Sets each node's parent and world transform.
void linkNodes(json::Node root, Tables& tables, Reporter& reporter);

} // namespace mw::gltf
