#pragma once

#include "workspace/Workspace.h"

namespace mw::overview {

/// Unpacks an archive into a folder that is new or empty, and gives the number of files. Links become plain
/// files, and `__MACOSX` is left out. A failure, or cancelling, leaves nothing behind.
Result<qsizetype> extractArchive(const QString& archive, const QString& folder,
                                 const Progress& progress = {});

/// A folder in `parent`, named after the archive, that does not exist yet.
QString freeFolderFor(const QString& archive, const QString& parent);

} // namespace mw::overview
