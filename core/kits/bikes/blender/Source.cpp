#include "kits/bikes/blender/Source.h"

#include "files/Path.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/Conventions.h"

namespace mw::bikes {
namespace {

bool isExportTarget(const Mod& mod, const QString& id, const QString& modelPath)
{
    const QString source = sourcePathOf(mod, id);
    return modelPath == mod.path(modelFileOf(id)) && mod.files.exists(source) &&
           !mod.files.isFromBase(source);
}

} // namespace

QString sourcePathOf(const Mod& mod, const QString& id)
{
    return mod.path(sourceFolder + '/' + id + ".blend");
}

bool hasSource(const Mod& mod, const AssetRef& asset)
{
    return isExportTarget(mod, asset.name, asset.files.last());
}

std::optional<Bike> bikeExportedTo(const Files& files, const QString& file)
{
    const QString id = path::stemOf(file);
    const QString inMod = modelFileOf(id);
    if (file != inMod && !file.endsWith('/' + inMod))
        return std::nullopt;
    const Mod mod{files.within(file == inMod ? QString() : file.chopped(inMod.size() + 1)),
                  std::make_shared<ReadCache>()};
    if (!isExportTarget(mod, id, file))
        return std::nullopt;
    const QString spec = mod.path(specFileOf(id));
    return Bike(mod, {"bike", id, mod.files.exists(spec) ? QStringList{spec, file} : QStringList{file}});
}

std::vector<AssetRef> unbuiltSources(const Mod& mod)
{
    const std::vector<AssetRef> known = bikesOf(mod);
    std::vector<AssetRef> unbuilt;
    for (const QString& name : mod.files.list(mod.path(sourceFolder))) {
        const QString id = path::stemOf(name);
        if (name == id + ".blend" && specField("id").field.accepts(id) &&
            std::ranges::find(known, id, &AssetRef::name) == known.end())
            unbuilt.push_back({.kind = "bike",
                               .name = id,
                               .files = {mod.path(modelFileOf(id))},
                               .id = "bike:" + id,
                               .root = mod.files.root()});
    }
    return unbuilt;
}

Findings checkSource(const Bike& bike)
{
    // A checkout or an unpacked archive writes the two files moments apart, in either order.
    constexpr qint64 slackMs = 10'000;
    Findings findings;
    if (!isExportTarget(bike.mod, bike.id, bike.modelPath))
        return findings;
    const QString source = sourcePathOf(bike.mod, bike.id);
    const qint64 exportedMs = bike.mod.files.stamp(bike.modelPath).modifiedMs;
    if (exportedMs == 0 || bike.mod.files.stamp(source).modifiedMs <= exportedMs + slackMs)
        return findings;
    findings.add(
        rules::bike::modelOutdated, {{bike.modelPath}},
        Text::tr("%1 was saved after this GLB was written, so the game may show an older bike.")
            .with(path::relativeTo(bike.mod.files.root(), source)),
        Text::tr("In Blender, click Hoverbike > Export Bike to Game, or run \"modwright bike build\"."));
    return findings;
}

} // namespace mw::bikes
