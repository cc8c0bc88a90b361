#pragma once

#include "viewport/ViewState.h"
#include "viewport/render/GlLimits.h"

#include <QImage>

namespace mw {

/// What a frame may give up to be quick.
enum class Quality {
    Full,
    Rough,    ///< No anti-aliasing, and fewer triangles for large meshes.
    HalfSize, ///< As `Rough`, at half the resolution.
};

/// Draws the 3D part of a view into an offscreen texture, with Qt3D, when asked and at no other time.
class Renderer {
public:
    struct Frame {
        unsigned texture = 0; ///< Its name in every OpenGL context of the application.
        QSize size;           ///< Of the part that was drawn, from the bottom left.
    };

    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    const GlLimits& limits() const;

    /// `pixels` is the view's size in device pixels. Leaves another OpenGL context current, or none.
    Frame draw(const ViewState& state, QSize pixels, Quality quality);
    Result<QImage> capture(const ViewState& state, QSize pixels, Quality quality = Quality::Full);

private:
    class Engine;

    explicit Renderer(const GlLimits& limits);

    std::unique_ptr<Engine> m_engine;
};

} // namespace mw
