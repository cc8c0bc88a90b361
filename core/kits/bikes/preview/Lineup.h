#pragma once

#include "kits/bikes/Bike.h"
#include "scene/Scene.h"

namespace mw::bikes {

/// Stands the mod's other built bikes beside `bike` as scenery, in order of id along +X, and names them all.
/// `scene` shows `bike` with its ground set, and stays where it is.
void addLineup(const Bike& bike, const std::function<Material(const Material&, const Bike&)>& paint,
               Scene& scene);

} // namespace mw::bikes
