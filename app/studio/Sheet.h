#pragma once

#include "studio/Options.h"

namespace mw::studio {

/// Draws every asset for `modwright report`, and gives the exit status. It replies `picture ID JPEG`
/// for each, without the JPEG where there is nothing to draw, or else `refused REASON`.
int printSheet(const Options& options);

} // namespace mw::studio
