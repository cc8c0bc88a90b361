#pragma once

#include "workspace/Kit.h"

namespace mw::bikes {

/// Hoverbike variants: a spec, and a GLB with a root, five sockets and a collider.
const Kit& kit();

} // namespace mw::bikes
