#pragma once

#include "workspace/Origin.h"

namespace mw {

/// A change as the lines of a unified diff. A GLB is shown by its JSON, indented.
QStringList unifiedDiff(const Change& change, const Origin& origin);

} // namespace mw
