#pragma once

#include "kits/bikes/Bike.h"

namespace mw::bikes {

/// The last part of `mat_bike_<id>_<role>`.
struct Role {
    QString name;
    QString colorKey; ///< The spec field that recolours it; empty for `tail`.
    bool glows = false;
};

const std::vector<Role>& roles();
/// Only for an exact name.
const Role* roleOf(const QString& materialName, const QString& id);

/// The build's conversions between `#RRGGBB` and linear colour: a pure gamma of 2.2, not sRGB's curve.
glm::vec3 buildColor(const QString& hex);
QString buildHex(const glm::vec3& linear);

/// glTF keeps only colour times strength. The base colour tells them apart where the two colours are one.
float emissionStrength(const Material& material);

/// The material after the batch build has applied the spec's appearance.
Material built(Material material, const Bike& bike);

/// What the batch build does to a model: the spec's id, name and physics on the root, and its appearance on
/// the materials. Empty where the model already agrees.
Edits applySpec(const Bike& bike);

/// What a race does to a bike, by who rides it.
struct RaceTint {
    QString id;
    Text title;
    std::optional<Rgb> livery; ///< The bike's own where unset.
    Rgb glow;
    float opacity = 1;
};

const std::vector<RaceTint>& raceTints();
Material raced(Material material, const RaceTint& tint);

} // namespace mw::bikes
