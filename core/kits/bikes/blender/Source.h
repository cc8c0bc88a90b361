#pragma once

#include "kits/bikes/Bike.h"
#include "kits/bikes/BikeRules.h"

namespace mw::rules::bike {

inline const Rule& modelOutdated = all.add(
    "bike.model-outdated", Severity::Warning, Text::tr("The GLB is older than its .blend"),
    Text::tr("The game loads the GLB, so it shows nothing that was done in Blender since the last export. "
             "This is judged by the files' dates, with ten seconds of slack."));

} // namespace mw::rules::bike

namespace mw::bikes {

/// Where `bikes-src/<id>.blend` is, or would be.
QString sourcePathOf(const Mod& mod, const QString& id);

/// Whether the mod has a .blend of its own whose next export replaces this bike's model.
bool hasSource(const Mod& mod, const AssetRef& asset);

/// The bike whose GLB an export would write to `file`, if that bike has a source.
std::optional<Bike> bikeExportedTo(const Files& files, const QString& file);

/// A bike for each .blend that has neither a spec nor a model yet, with `name`, `id`, `root` and `files` set.
std::vector<AssetRef> unbuiltSources(const Mod& mod);

Findings checkSource(const Bike& bike);

} // namespace mw::bikes
