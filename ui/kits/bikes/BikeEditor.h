#pragma once

#include "shell/KitEditor.h"

namespace mw::bikes {

/// Adds building with Blender, and the banners about edits that an export overwrites.
void addEditor(const Desk& desk);

} // namespace mw::bikes
