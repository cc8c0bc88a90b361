#pragma once

#include "kits/bikes/examples/Assembly.h"

namespace mw::bikes::examples {

/// What a bike's spec file says. Colours are written `#rrggbb`.
struct DesignSpec {
    QString id;
    QString displayName;
    double massKg = 0;
    double topSpeedMps = 0;
    double hoverHeight = 0;
    QString liveryColor;
    QString metalColor;
    QString glowColor;
    double glowIntensity = 0;
};

/// One bike, in metres, with its nose at +Z and +Y up.
struct Design {
    DesignSpec spec;
    QString stripeColor;
    QString saddleColor;
    std::vector<gltf::NewNode> nodes; ///< The root's children.
};

Design falcon();
Design bulwark();
Design wasp();

gltf::NewNode socketNode(const QString& slot, const glm::vec3& position);

/// Scaled to its half extents, as the game's own bikes are.
gltf::NewNode bodyCollider(const glm::vec3& centre, const glm::vec3& halfExtents);

/// Adds `right` at `position` and its mirror image opposite, each carrying its socket at its origin.
void addThrusters(Design& design, const Assembly& right, const glm::vec3& position);

/// The design under `bike_root`, with the extras and the materials that its spec calls for.
gltf::NewModel toModel(Design design);

} // namespace mw::bikes::examples
