#pragma once

#include "base/Change.h"
#include "kits/bikes/examples/Design.h"

namespace mw::bikes::examples {

struct GarageEntry {
    DesignSpec spec;
    QString tagline;
};

/// Creates a variants.ts in step with the specs. Names and taglines must need no escapes.
Change garageFile(const std::vector<GarageEntry>& entries);

} // namespace mw::bikes::examples
