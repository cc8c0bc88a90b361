#pragma once

#include "mesh/Mesh.h"

#include <vector>

// Each of these gives a closed mesh with smooth normals, whose fronts face outward whichever way round its
// points are listed.

namespace mw {

using Contour = std::vector<glm::vec2>;
using Polyline = std::vector<glm::vec3>;

enum class SkinEnds {
    Capped, ///< By a fan from the mean of the ring's points, which must see all of them.
    Joined, ///< The last ring leads back to the first.
};

/// Stretches a surface over two or more closed rings of equally many points. A ring may shrink to a point.
Mesh skin(const std::vector<Polyline>& rings, SkinEnds ends = SkinEnds::Capped);

/// Turns a closed outline of (radius, z) points around the Z axis.
Mesh lathe(const Contour& profile, int sides = 24);

/// Sweeps a circle along two or more distinct points. Corners up to `bend` from a point become curves.
Mesh tube(const Polyline& path, float radius, float bend = 0, int sides = 10);

/// A convex outline in the XY plane, `depth` thick and centred on it, with both rims cut back by `bevel`.
Mesh extrusion(const Contour& outline, float depth, float bevel);

/// Centred on the origin. `radius` must be less than half of the shortest side.
Mesh roundedBox(const glm::vec3& size, float radius);

} // namespace mw
