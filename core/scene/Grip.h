#pragma once

namespace mw {

/// A part of a gizmo that can be dragged.
struct Grip {
    enum class Kind {
        Arrow,  ///< Moves along the scene's `axis`.
        Plane,  ///< Moves at right angles to the scene's `axis`.
        Centre, ///< Moves across the view.
        Ring,   ///< Turns about the scene's `axis`.
        Face, ///< Moves a box's face, or the end (axis 1) of a cylinder or capsule, and not the opposite one.
        Radius, ///< Widens a sphere, or a cylinder or capsule (axes 0 and 2), about its centre.
    };

    Kind kind = Kind::Centre;
    int axis = 0; ///< 0, 1 or 2 for X, Y or Z. Faces and radii use the volume's own axes.
    int side = 1; ///< -1 for the face or radius at the negative end of the axis.

    bool operator==(const Grip&) const = default;
};

} // namespace mw
