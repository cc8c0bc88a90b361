#pragma once

namespace mw {

/// Qt declares X11's `::Display` too, so outside this namespace write `mw::Display`.
enum class Display {
    Window,
    None, ///< For `Snapshotter` alone: no widget may be shown.
};

/// Chooses the platform and the OpenGL version. Call it before the application object exists.
void prepareGraphics(Display display);

/// Whether the environment names a display on which a window could open.
bool hasDisplay();

} // namespace mw
