#pragma once

#include "base/Result.h"

#include <QByteArray>

#include <chrono>
#include <functional>

/// The user's own Blender, as a child process. A mod has no say in which program that is.
namespace mw::bikes {

/// Called several times a second, on the thread that does the work. Returning false cancels it.
using BuildProgress = std::function<bool(const Text& stage)>;

struct BlenderOptions {
    QString program; ///< Where empty, the one in the settings, or else the one on PATH.
    std::chrono::seconds timeLimit{300};
};

/// The program that the user chose for good; empty for the one on PATH.
QString chosenBlender();
void chooseBlender(const QString& program);

/// An absolute path.
Result<QString> findBlender(const QString& program);

/// Exports the visible objects of a .blend to a GLB, with the file's own scripts disabled. Writes only into
/// a temporary folder. A failure ends with Blender's last lines.
Result<QByteArray> exportBlend(const QString& absoluteBlend, const BlenderOptions& options,
                               const BuildProgress& progress);

} // namespace mw::bikes
