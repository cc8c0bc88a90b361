#pragma once

#include "base/Change.h"
#include "base/Result.h"
#include "kits/bikes/blender/ModelEdits.h"

namespace mw::bikes {

struct Reapplied {
    Change change;
    /// Parts that the model no longer has, or that cannot be put where they were.
    QStringList leftOut;
};

/// Makes those of the edits that a sound model lacks.
Result<Reapplied> reapply(const gltf::Document& document, const ModelEdits& edits);

} // namespace mw::bikes
