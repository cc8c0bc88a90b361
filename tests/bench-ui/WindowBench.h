#pragma once

#include <QString>

namespace mw::bench {

/// Opens a window on `path` and prints its longest stall, its memory and what it uses when idle. It wants a
/// process in which nothing has run yet.
void measureOpening(const QString& path);

} // namespace mw::bench
