#pragma once

#include "workspace/Kit.h"

namespace mw::models {

/// Any glTF file that no other kit claims.
const Kit& kit();

} // namespace mw::models
