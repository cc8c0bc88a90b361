#pragma once

#include "studio/Options.h"

namespace mw::studio {

/// Draws for `modwright render`: one asset to the file `options.picture`, or all into that folder. It replies
/// `total COUNT`, then for each asset `remark ID TEXT` if the viewport would say something over it, and
/// `wrote ID FILE` or `skipped ID REASON`. `refused REASON` or `misused REASON` ends it early.
void writePictures(const Options& options);

} // namespace mw::studio
