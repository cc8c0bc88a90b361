#pragma once

#include "kits/bikes/Bike.h"

namespace mw::bikes {

/// The spec's fields, or without a spec the root's, then sockets, colliders and materials.
std::vector<FieldGroup> fieldsOf(const Bike& bike);

} // namespace mw::bikes
