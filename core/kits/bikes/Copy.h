#pragma once

#include "workspace/Kit.h"

namespace mw::bikes {

/// A new bike as a copy of one of the mod's, or of an example. The id, the spec, the root and the
/// `mat_bike_<id>_*` materials are renamed together.
Action newBikeAction(const Mod& mod);

} // namespace mw::bikes
