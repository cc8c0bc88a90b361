#pragma once

#include "mesh/Mesh.h"

namespace mw {

/// Gives triangles normals that are smooth where they share a vertex index and meet at less than
/// `creaseDegrees`, and sharp elsewhere. Triangles without area, UVs and colours are dropped.
Mesh smoothed(const Mesh& mesh, float creaseDegrees = 42);

} // namespace mw
