#include "viewport/render/GlLimits.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace mw {

Result<GlLimits> GlLimits::probe()
{
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (context.create())
        surface.create();
    if (!surface.isValid() || !context.makeCurrent(&surface))
        return failure(Text::tr("Models cannot be drawn, because OpenGL is not available. "
                                "Install a graphics driver, or Mesa for drawing in software."));

    const auto [major, minor] = context.format().version();
    const bool isEs = context.isOpenGLES();
    if (std::pair(major, minor) < std::pair(3, isEs ? 0 : 3))
        return failure(Text::tr("Models cannot be drawn, because the graphics driver offers OpenGL %1.%2 "
                                "and 3.3 is needed.")
                           .with(major, minor));

    QOpenGLFunctions* gl = context.functions();
    const auto limit = [&](GLenum name) {
        std::array<GLint, 2> values{};
        gl->glGetIntegerv(name, values.data());
        return values[0];
    };
    const QByteArray name(reinterpret_cast<const char*>(gl->glGetString(GL_RENDERER)));
    const bool hasMultisampleTextures = !isEs || std::pair(major, minor) >= std::pair(3, 1);
    return GlLimits{.isEs = isEs,
                    .isSoftware = name.contains("llvmpipe") || name.contains("softpipe"),
                    .longestSide = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_VIEWPORT_DIMS)),
                    .samples = hasMultisampleTextures && limit(GL_MAX_SAMPLES) >= 4 ? 4 : 0};
}

} // namespace mw
