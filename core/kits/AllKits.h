#pragma once

#include "workspace/Kit.h"

namespace mw {

const Kits& allKits();

} // namespace mw
