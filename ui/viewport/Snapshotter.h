#pragma once

#include "base/Result.h"
#include "scene/Camera.h"
#include "scene/Scene.h"
#include "viewport/ViewStyle.h"

#include <QImage>

#include <memory>

namespace mw {

class Renderer;
struct Moment;

/// Draws scenes into images, just as the viewport shows them. It needs a QGuiApplication and belongs to that
/// thread. Starting one is the slow part, so keep it for a whole batch.
class Snapshotter {
public:
    /// Fails when there is no OpenGL.
    static Result<std::unique_ptr<Snapshotter>> create();
    ~Snapshotter();

    /// Frames everything that is shown, for `Iso` from the scene's pose. Without a moment, a motion is drawn
    /// at its poster. Fails for a size that OpenGL cannot draw.
    Result<QImage> render(const Scene& scene, QSize size, const ViewStyle& style, StandardView view,
                          const std::shared_ptr<const Moment>& moment = {});
    Result<QImage> render(const Scene& scene, QSize size, const ViewStyle& style, const Camera& camera,
                          const std::shared_ptr<const Moment>& moment = {});

private:
    explicit Snapshotter(std::unique_ptr<Renderer> renderer);

    std::unique_ptr<Renderer> m_renderer;
};

/// As JPEG where the name says so, else as an opaque PNG. Makes missing folders, and a failure changes no
/// file.
Result<> savePicture(const QImage& image, const QString& path);

} // namespace mw
