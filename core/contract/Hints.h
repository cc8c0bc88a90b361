#pragma once

#include "base/Text.h"

namespace mw::contract {

/// A clause's hint as it is shown: translated if a built-in contract has it, else as its author wrote it.
Text shownHint(const QString& hint);

} // namespace mw::contract
