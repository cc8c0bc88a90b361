#pragma once

#include "mesh/Solids.h"

#include <vector>

namespace mw {

/// A superellipse across the Z axis, symmetric about x = 0.
struct CrossSection {
    float z = 0;
    float halfWidth = 0;
    float bottom = 0;
    float waist = 0; ///< The y at which it is widest.
    float top = 0;
    float squareness = 2; ///< 1 is a diamond, 2 an ellipse, and more tends to a rectangle.
};

/// A place on a loft. The angle is 0 on top, 90 at the waist on +X and 180 underneath.
struct LoftSpot {
    float z = 0;
    float degrees = 0;
};

/// A line across a panel, from one of its edges to the other.
struct Rung {
    LoftSpot from;
    LoftSpot to;
};

/// A smooth body that passes through its cross-sections and never bulges beyond them.
class Loft {
public:
    /// Takes two or more sections, in order of increasing z.
    explicit Loft(std::vector<CrossSection> sections);

    /// Beyond either end, the section at that end.
    CrossSection sectionAt(float z) const;
    glm::vec3 point(const LoftSpot& spot, float height = 0) const;
    glm::vec3 normal(const LoftSpot& spot) const;
    Polyline ring(float z, int sides) const;

    /// The closed body, with `steps` bands between one section and the next.
    Mesh solid(int sides = 32, int steps = 4) const;

    /// A plate that follows the body `height` above it, through two or more rungs. Its edges reach down into
    /// the body, and it has no underside.
    Mesh panel(const std::vector<Rung>& rungs, float height) const;

private:
    std::vector<CrossSection> m_sections;
    std::vector<CrossSection> m_slopes; ///< How fast each member changes with z, at each section.
};

} // namespace mw
