#include "studio/Shot.h"

#include "scene/Moments.h"
#include "viewport/Snapshotter.h"
#include "workspace/Attachments.h"

namespace mw::studio {
namespace {

Result<PreviewSettings> chosenSettings(const Asset& asset, const QStringList& previews)
{
    QStringList known;
    for (const PreviewOption& option : asset.previewOptions()) {
        if (option.choices.empty())
            known += option.key + "=VALUE";
        for (const Choice& choice : option.choices)
            known += option.key + '=' + choice.id;
    }
    PreviewSettings settings;
    for (const QString& preview : previews) {
        const QString key = preview.section('=', 0, 0);
        if (!known.contains(preview) && !known.contains(key + "=VALUE") && !key.startsWith(attachmentKey({})))
            return failure(known.isEmpty() ? Text::tr("This asset has no preview choices.")
                                           : Text::tr("There is no preview %1. The choices are %2.")
                                                 .with(inQuotes(preview), known.join(", ")));
        settings.insert(key, preview.section('=', 1));
    }
    return settings;
}

Result<Scene> chosenScene(const Workspace& workspace, const Files& files, const AssetRef& asset,
                          const Options& options)
{
    const auto content = workspace.read(files, asset);
    Result<PreviewSettings> settings = chosenSettings(*content, options.previews);
    if (!settings)
        return failure(settings.error());
    Scene scene = content->preview(*settings).scene;
    for (const QString& attachment : options.attachments) {
        const QString socket = attachment.section('=', 0, 0);
        const QString guest = attachment.section('=', 1);
        if (const Result<> fits = checkAttachment(scene, workspace, files, socket, guest); !fits)
            return failure(fits.error());
        settings->insert(attachmentKey(socket), guest);
    }
    addAttachments(scene, workspace, files, *settings);
    return scene;
}

Text remarkOn(const Scene& scene, const Options& options)
{
    if (!scene.motion || options.time.value_or(0) <= scene.motion->duration)
        return scene.notice;
    return Text::tr("The motion lasts %1 s, so the picture shows its end. %2")
        .with(rounded(scene.motion->duration, 3), scene.notice);
}

} // namespace

tl::expected<Shot, Refusal> Shot::prepare(const Workspace& workspace, const Files& files,
                                          const AssetRef& asset, const Options& options)
{
    Result<Scene> chosen = chosenScene(workspace, files, asset, options);
    if (!chosen)
        return tl::unexpected(Refusal{chosen.error()});
    Shot shot{.scene = std::move(*chosen), .view = options.view, .style = options.style};
    const Scene& scene = shot.scene;
    const auto viewpoint = std::ranges::find(scene.viewpoints, options.viewpoint, &Viewpoint::id);
    if (!options.viewpoint.isEmpty() && viewpoint == scene.viewpoints.end()) {
        QStringList views{"front", "side", "top", "iso"};
        std::ranges::transform(scene.viewpoints, std::back_inserter(views), &Viewpoint::id);
        return tl::unexpected(Refusal{Text::tr("There is no view %1. The choices are %2.")
                                          .with(inQuotes(options.viewpoint), views.join(", ")),
                                      true});
    }
    if (isBlank(scene) && scene.markers.empty())
        return tl::unexpected(Refusal{Text::tr("There is nothing to draw. %1").with(scene.notice)});

    shot.moment = momentOf(scene, options.time);
    shot.remark = remarkOn(scene, options);
    glm::ivec2 size = options.isAll ? glm::ivec2(512) : glm::ivec2(1280, 720);
    if (!options.viewpoint.isEmpty()) {
        shot.camera = cameraOf(*viewpoint, *shot.moment);
        shot.style.overlays = shot.style.overlays && !viewpoint->pictureSize;
        size = viewpoint->pictureSize.value_or(size);
    }
    shot.size = options.size.isEmpty() ? QSize(size.x, size.y) : options.size;
    return shot;
}

Result<QImage> Shot::drawWith(Snapshotter& snapshotter) const
{
    return camera ? snapshotter.render(scene, size, style, *camera, moment)
                  : snapshotter.render(scene, size, style, view, moment);
}

} // namespace mw::studio
