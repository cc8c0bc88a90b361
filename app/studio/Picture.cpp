#include "studio/Picture.h"

#include "kits/AllKits.h"
#include "viewport/Snapshotter.h"
#include "workspace/Workspace.h"

namespace mw::studio {
namespace {

Result<PreviewSettings> chosenSettings(const Asset& asset, const QStringList& previews)
{
    QStringList known;
    for (const PreviewOption& option : asset.previewOptions()) {
        for (const Choice& choice : option.choices)
            known += option.key + '=' + choice.id;
    }
    PreviewSettings settings;
    for (const QString& preview : previews) {
        if (!known.contains(preview))
            return failure(known.isEmpty() ? Text::tr("This asset has no preview choices.")
                                           : Text::tr("There is no preview %1. The choices are %2.")
                                                 .with(inQuotes(preview), known.join(", ")));
        settings.insert(preview.section('=', 0, 0), preview.section('=', 1));
    }
    return settings;
}

Result<Scene> loadScene(const Options& options)
{
    const auto workspace = Workspace::open(options.path, allKits(), {options.bases});
    const auto files = workspace.and_then([](const auto& opened) { return opened->origin().snapshot(); });
    const auto asset = files.and_then(
        [&](const Files& found) { return chooseAsset((*workspace)->assets(found), options.assetId); });
    if (!asset)
        return failure(asset.error());
    const auto content = (*workspace)->read(*files, *asset);
    return chosenSettings(*content, options.previews).map([&](const PreviewSettings& settings) {
        return content->preview(settings).scene;
    });
}

Result<QImage> drawPicture(Snapshotter& snapshotter, const Scene& scene, const Options& options)
{
    const auto sizeOr = [&](const std::optional<glm::ivec2>& own) {
        const glm::ivec2 size = own.value_or(glm::ivec2(1280, 720));
        return options.size.isEmpty() ? QSize(size.x, size.y) : options.size;
    };
    if (options.viewpoint.isEmpty())
        return snapshotter.render(scene, sizeOr({}), options.style, options.view);

    const auto viewpoint = std::ranges::find(scene.viewpoints, options.viewpoint, &Viewpoint::id);
    if (viewpoint == scene.viewpoints.end())
        return failure(Text::tr("This asset has no view %1.").with(inQuotes(options.viewpoint)));
    ViewStyle style = options.style;
    style.overlays = style.overlays && !viewpoint->pictureSize;
    return snapshotter.render(scene, sizeOr(viewpoint->pictureSize), style, viewpoint->camera);
}

} // namespace

Result<Text> writePicture(const Options& options)
{
    const auto scene = loadScene(options);
    if (!scene)
        return failure(scene.error());
    if (scene->parts.empty() && scene->markers.empty())
        return failure(Text::tr("There is nothing to draw. %1").with(scene->notice));
    return Snapshotter::create()
        .and_then([&](const auto& snapshotter) { return drawPicture(*snapshotter, *scene, options); })
        .and_then([&](const QImage& image) { return savePicture(image, options.picture); })
        .map([&] { return scene->notice; });
}

} // namespace mw::studio
