#pragma once

#include "workspace/Kit.h"

namespace mw {

/// What is wrong with the mod's `modwright.json`, if it has one.
Findings checkSettings(const Mod& mod);

} // namespace mw
