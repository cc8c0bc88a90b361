#pragma once

#include "base/Finding.h"

namespace mw {

/// The surest fix that a rule's findings can carry, or nothing. A finding may still have a lesser one, or
/// none.
std::optional<FixKind> bestFixOf(const QString& rule);

} // namespace mw
