#pragma once

#include "kits/bikes/blender/Blender.h"
#include "workspace/Origin.h"

namespace mw::bikes {

struct BuildOptions {
    BlenderOptions blender;
    bool specOnly = false;
};

struct Built {
    QString modelPath;
    Change change;     ///< Empty where the GLB is already as built.
    Contents exported; ///< The new GLB, where it came from Blender.
    Findings findings; ///< Of the result; none is an error.
};

struct BuildFailure {
    Text reason;
    Findings findings; ///< Where they are the reason.
};

/// Exports the bike's .blend, or without one takes its GLB, then applies the spec and checks the result.
/// Changes no file, and may run on any thread.
tl::expected<Built, BuildFailure> buildBike(const Origin& origin, const Mod& mod, const AssetRef& asset,
                                            const BuildOptions& options, const BuildProgress& progress = {});

/// Call this on taking a build's change, saved or not. It keeps what came from Blender out of the remembered
/// edits, forgets those that the source now has, and renews the date of a GLB that came out the same.
void acceptBuild(const Origin& origin, const Built& built);

} // namespace mw::bikes
