#pragma once

#include "kits/bikes/Bike.h"

namespace mw::bikes {

std::vector<PreviewOption> previewOptionsOf(const Bike& bike);

/// In the root's space. What the game hides is drawn as a ghost, except "as exported".
Preview previewOf(const Bike& bike, const PreviewSettings& settings);

} // namespace mw::bikes
