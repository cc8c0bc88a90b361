#include "viewport/Graphics.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QSurfaceFormat>

#include <algorithm>
#include <array>

namespace mw {
namespace {

#ifdef Q_OS_LINUX
constexpr bool onLinux = true;
#else
constexpr bool onLinux = false;
#endif

QtMessageHandler nextMessageHandler = nullptr;

/// eglfs complains about the screen that it was told not to have.
void dropHeadlessWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    constexpr std::array harmless{"Cannot find EGLConfig",
                                  "eglconvenience:", "Running on a software rasterizer", "QStandardPaths: "};
    const auto matches = [&](const char* words) { return message.contains(QLatin1String(words)); };
    if (type == QtFatalMsg || std::ranges::none_of(harmless, matches))
        nextMessageHandler(type, context, message);
}

/// eglfs aborts the program when EGL does not start, so this tries first. The display stays open for it.
bool startEgl()
{
    qputenv("EGL_PLATFORM", "surfaceless");
    QLibrary egl("EGL", 1);
    const auto getDisplay = reinterpret_cast<void* (*)(void*)>(egl.resolve("eglGetDisplay"));
    const auto initialize = reinterpret_cast<unsigned (*)(void*, int*, int*)>(egl.resolve("eglInitialize"));
    void* display = getDisplay != nullptr && initialize != nullptr ? getDisplay(nullptr) : nullptr;
    return display != nullptr && initialize(display, nullptr, nullptr) != 0;
}

void useEglfs()
{
    qputenv("QT_QPA_PLATFORM", "eglfs;offscreen");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    qputenv("QT_QPA_EGLFS_HIDECURSOR", "1");
    qputenv("QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1");
    // Without a size, eglfs asks the frame buffer and warns.
    qputenv("QT_QPA_EGLFS_WIDTH", "960");
    qputenv("QT_QPA_EGLFS_HEIGHT", "960");
    qputenv("QT_QPA_EGLFS_PHYSICAL_WIDTH", "254");
    qputenv("QT_QPA_EGLFS_PHYSICAL_HEIGHT", "254");
    qputenv("QT_QPA_EGLFS_DEPTH", "32");
}

} // namespace

void prepareGraphics(Display display)
{
    qputenv("QT3D_RENDERER", "opengl");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    // Drivers keep compiled shaders themselves, and Qt would wait for the disk after each new one.
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
    if (display == Display::None && onLinux) {
        // A desktop's theme plug-in would look for its display.
        qputenv("QT_QPA_PLATFORMTHEME", "generic");
        if (nextMessageHandler == nullptr)
            nextMessageHandler = qInstallMessageHandler(dropHeadlessWarnings);
        if (startEgl()) {
            useEglfs();
            return;
        }
        // This has OpenGL only where there is an X display. Elsewhere `Snapshotter` says what is missing.
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

bool hasDisplay()
{
    return !onLinux || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace mw
