#pragma once

#include "kits/bikes/blender/ModelEdits.h"

namespace mw::bikes {

/// What was done to a sound model. Nodes without a name cannot be found again, and are left out.
ModelEdits editsBetween(const gltf::Document& before, const gltf::Document& after);

/// `earlier` followed by `later`, which turned `before` into `after`. What has been undone drops out, and
/// earlier edits that `before` had lost stay.
ModelEdits merged(ModelEdits earlier, const ModelEdits& later, const gltf::Document& before,
                  const gltf::Document& after);

} // namespace mw::bikes
