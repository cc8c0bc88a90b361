#pragma once

#include "workspace/Origin.h"

namespace mw {

/// A change as a unified diff, with the files' own bytes, so that `patch -p1` applies it. A GLB is shown by
/// its JSON, indented, and UTF-16 as UTF-8; those parts can only be read.
QByteArray patchOf(const Change& change, const Origin& origin);

/// The same as lines to show.
QStringList unifiedDiff(const Change& change, const Origin& origin);

} // namespace mw
