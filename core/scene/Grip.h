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
        Roll, ///< Turns about the line of sight. This and those below are started by keys, and have no shape.
        Scale,   ///< Resizes the whole volume about its centre.
        Stretch, ///< Resizes it along its own `axis`, about its centre.
    };

    Kind kind = Kind::Centre;
    int axis = 0; ///< 0, 1 or 2 for X, Y or Z. Faces and radii use the volume's own axes.
    int side = 1; ///< -1 for the face or radius at the negative end of the axis.

    bool moves() const { return kind == Kind::Arrow || kind == Kind::Plane || kind == Kind::Centre; }
    bool turns() const { return kind == Kind::Ring || kind == Kind::Roll; }
    bool scales() const { return kind == Kind::Scale || kind == Kind::Stretch; }

    bool operator==(const Grip&) const = default;
};

} // namespace mw
