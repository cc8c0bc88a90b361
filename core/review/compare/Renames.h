#pragma once

#include "review/compare/Side.h"

namespace mw::compare {

/// Gives a removed asset and an added one the detail `renamed`, where they alone have the same content but
/// for their names.
void noteRenames(std::vector<AssetChange>& changes, const Side& before, const Side& after);

} // namespace mw::compare
