#pragma once

#include "kits/bikes/examples/Assembly.h"
#include "mesh/Loft.h"
#include "mesh/Placing.h"

// What the example bikes have in common. Round parts stand on the Z axis.

namespace mw::bikes::examples {

/// A wing's section, which runs from its leading edge towards -Z.
struct Rib {
    glm::vec3 leadingEdge;
    float chord = 0;
    float thickness = 0;
};

/// A wing, fin or pylon through two or more ribs.
Mesh aerofoil(const std::vector<Rib>& ribs);

/// A band with bevelled outer edges.
Mesh hoop(float radius, float thickness, float z, int sides = 28);

/// One twisted blade along +X, for `Assembly::addAround`.
Mesh fanBlade(float hubRadius, float tipRadius, float chord);

/// A turbine's lip, fan and spinner. It continues a cowl of that radius that ends at z = 0.
Assembly intake(float radius, int blades);

/// Petals around a glowing core. It opens towards -Z at the origin, and is `1.3 * radius` long.
Assembly nozzle(float radius);

/// A lip and a slatted opening on the front end of `duct`, which is at `z`.
Assembly mouth(const Loft& duct, float z, Paint lip);

/// A glowing coil that faces down from the origin.
Assembly hoverPad(float radius);

/// It shines towards +Z from the origin.
Assembly headlamp(float radius);

/// A bar along `path` and its mirror image, with a grip and a lever on the last leg of each.
Assembly handlebars(const Polyline& path, Paint paint);

/// The top of `bubble`, from its foot at `frontZ` to a rim that leans back from `footZ` to `topZ`.
Assembly windscreen(const Loft& bubble, float frontZ, float footZ, float topZ, Paint rim);

/// A padded cushion with `pleats` raised across it between the two z.
Assembly saddle(const Loft& cushion, float rearZ, float frontZ, int pleats);

/// Where a rider sits on a saddle made from `cushion`, to the millimetre.
glm::vec3 seatOn(const Loft& cushion, float z);

} // namespace mw::bikes::examples
