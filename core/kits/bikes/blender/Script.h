#pragma once

#include "kits/bikes/blender/ModelEdits.h"

namespace mw::bikes {

/// Python that makes the edits in the open .blend. Poses are converted to Blender's axes; custom properties
/// are not, since the export does not convert them back. Running it twice changes nothing more.
QString blenderScript(const ModelEdits& edits);

} // namespace mw::bikes
