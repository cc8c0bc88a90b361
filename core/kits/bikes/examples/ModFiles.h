#pragma once

#include "base/Change.h"
#include "kits/bikes/examples/Design.h"

#include <optional>

namespace mw::bikes::examples {

/// One bike of a mod. Its spec need not agree with its model.
struct ModEntry {
    DesignSpec spec;
    std::optional<gltf::NewModel> model;
    Value::Map furtherSpecMembers;
};

/// Creates each entry's spec and model, the schema, and a manifest in step with the specs.
Change modFiles(std::vector<ModEntry> entries);

} // namespace mw::bikes::examples
