#pragma once

#include "base/Result.h"
#include "studio/Options.h"

namespace mw::studio {

/// Draws one asset to `options.picture`. Gives what the viewport would say over it, if anything.
Result<Text> writePicture(const Options& options);

} // namespace mw::studio
