#include "viewport/Snapshotter.h"

#include "scene/Extent.h"
#include "scene/Moments.h"
#include "viewport/Annotations.h"
#include "viewport/render/Renderer.h"

#include <QPainter>

namespace mw {
namespace {

ViewState snapshotState(const Scene& scene, QSize size, const ViewStyle& style,
                        const std::shared_ptr<const Moment>& moment)
{
    ViewState state{.index = SceneIndex(std::make_shared<Scene>(scene)),
                    .style = style,
                    .size = {size.width(), size.height()}};
    state.setMoment(moment ? moment : momentOf(scene));
    return state;
}

Result<QImage> takeSnapshot(Renderer& renderer, const ViewState& state, QSize size)
{
    // Past this area a picture's buffers outgrow what drivers allocate, whatever side they allow.
    constexpr std::int64_t mostPixels = 8192 * 8192;
    const int longestSide = renderer.limits().longestSide;
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide ||
        std::int64_t(size.width()) * size.height() > mostPixels)
        return failure(Text::tr("A picture cannot be %1 × %2 pixels. Each side must be from 1 to %3, and the "
                                "whole no larger than 8192 × 8192.")
                           .with(size.width(), size.height(), longestSide));

    return renderer.capture(state, size).map([&](QImage image) {
        image.convertTo(QImage::Format_RGB32);
        image.setDevicePixelRatio(1);
        QPainter painter(&image);
        paintAnnotations(painter, state);
        painter.end();
        return image;
    });
}

} // namespace

Result<std::unique_ptr<Snapshotter>> Snapshotter::create()
{
    return Renderer::create().map([](std::unique_ptr<Renderer> renderer) {
        return std::unique_ptr<Snapshotter>(new Snapshotter(std::move(renderer)));
    });
}

Snapshotter::Snapshotter(std::unique_ptr<Renderer> renderer) : m_renderer(std::move(renderer)) {}

Snapshotter::~Snapshotter() = default;

Result<QImage> Snapshotter::render(const Scene& scene, QSize size, const ViewStyle& style, StandardView view,
                                   const std::shared_ptr<const Moment>& moment)
{
    ViewState state = snapshotState(scene, size, style, moment);
    state.camera.setView(view);
    if (view == StandardView::Iso && scene.pose)
        state.camera = *scene.pose;
    if (!size.isEmpty())
        state.camera.frame(pointsToFrame(state.index, state.shownOverlays()), state.aspect(), state.fill());
    return takeSnapshot(*m_renderer, state, size);
}

Result<QImage> Snapshotter::render(const Scene& scene, QSize size, const ViewStyle& style,
                                   const Camera& camera, const std::shared_ptr<const Moment>& moment)
{
    ViewState state = snapshotState(scene, size, style, moment);
    state.camera = camera;
    return takeSnapshot(*m_renderer, state, size);
}

} // namespace mw
