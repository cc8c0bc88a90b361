#include "kits/bikes/blender/Build.h"

#include "files/FileRules.h"
#include "gltf/Editing.h"
#include "gltf/NodeEditor.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/blender/EditMemory.h"
#include "kits/bikes/blender/Source.h"
#include "kits/bikes/checks/Checks.h"

#include <QDateTime>

namespace mw::bikes {
namespace {

auto buildRefused(Text reason, Findings findings = {})
{
    findings.sort();
    return tl::unexpected(BuildFailure{std::move(reason), std::move(findings)});
}

Result<QByteArray> exportSource(const Origin& origin, const Bike& bike, const BlenderOptions& options,
                                const BuildProgress& progress)
{
    const QString source = sourcePathOf(bike.mod, bike.id);
    if (origin.isArchive())
        return failure(
            Text::tr("Blender cannot open %1 inside an archive. Extract the archive first.").with(source));

    // Only a file that might be a pointer or is refused needs reading in full, to say why.
    constexpr qint64 largestPointer = 1024;
    const ReadResult start = bike.mod.files.readStart(source, largestPointer);
    const bool needsLook =
        start ? start->size() < largestPointer : start.error().cause != ReadError::Cause::TooLarge;
    if (Findings faults; needsLook && !readOrReport(bike.mod.files, source, {{source}}, faults))
        return failure(Text::tr("%1 %2").with(faults.front().message, faults.front().hint));
    return exportBlend(QDir(origin.top()).filePath(source), options, progress);
}

/// Without a spec, the add-on still fills in an empty id.
Edits finishingEdits(const Bike& bike)
{
    if (!bike.hasNodes())
        return {};
    if (bike.spec)
        return applySpec(bike);
    gltf::NodeEditor editor(bike.rig->document());
    if (bike.rig->root() && bike.rootTags()["bike_id"].value().toDisplay().isEmpty())
        editor.setExtra(*bike.rig->root(), "bike_id", bike.id);
    return editor.edits();
}

} // namespace

tl::expected<Built, BuildFailure> buildBike(const Origin& origin, const Mod& mod, const AssetRef& asset,
                                            const BuildOptions& options, const BuildProgress& progress)
{
    const Bike bike(mod, asset);
    Findings specFindings;
    if (bike.spec)
        checkSpec(bike, specFindings);
    if (specFindings.hasErrors())
        return buildRefused(Text::tr("Its spec has errors."), specFindings);

    Built built{bike.modelPath};
    const auto asBuilt = [&] { return Bike({mod.files.with(built.change), mod.cache}, asset); };
    const bool exports = hasSource(mod, asset) && !options.specOnly;
    if (exports) {
        const auto exported = exportSource(origin, bike, options.blender, progress);
        if (!exported)
            return buildRefused(exported.error());
        const Contents old =
            mod.files.isFromBase(bike.modelPath) ? Contents() : mod.files.contents(bike.modelPath);
        built.change = {bike.modelPath, old, *exported};
    } else if (!bike.rig) {
        return buildRefused(
            options.specOnly
                ? Text::tr("There is no %1 to apply the spec to.").with(origin.shown(bike.modelPath))
                : Text::tr("There is neither %1 to export nor %2 to apply the spec to.")
                      .with(origin.shown(sourcePathOf(mod, bike.id)), origin.shown(bike.modelPath)));
    }

    if (progress && !progress(Text::tr("Applying the spec and checking the result")))
        return buildRefused(Text::tr("The build was cancelled."));
    const auto finished = gltf::changeFor(mod.files.with(built.change), finishingEdits(asBuilt()));
    if (!finished)
        return buildRefused(finished.error());
    built.change.append(*finished);

    const Bike result = asBuilt();
    built.findings = checkBike(result);
    if (built.findings.hasErrors())
        return buildRefused(Text::tr("The result has errors, so the GLB was left as it was."),
                            built.findings);
    built.findings.sort();
    if (exports)
        built.exported = result.rig->document().bytes();
    return built;
}

void acceptBuild(const Origin& origin, const Built& built)
{
    if (!built.exported)
        return;
    QFile model(QDir(origin.top()).filePath(built.modelPath));
    const QByteArray onDisk = model.open(QIODevice::ReadOnly) ? model.readAll() : QByteArray();
    model.close();
    if (onDisk == built.exported && model.open(QIODevice::Append))
        model.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    EditMemory(origin, built.modelPath).noteExport(*built.exported, onDisk);
}

} // namespace mw::bikes
