#pragma once

#include "base/Change.h"

namespace mw::bikes {

/// Creates a mod of three faultless bikes: falcon, bulwark and wasp. Paths are relative to the mod's root.
Change exampleMod();

/// Creates a mod of the same models under other ids, each with a few ordinary mistakes, and a spec that has
/// no model.
Change brokenExampleMod();

} // namespace mw::bikes
