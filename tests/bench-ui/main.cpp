#include "bench-ui/WindowBench.h"
#include "bench/Bench.h"
#include "viewport/Graphics.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // No settings or thumbnails come from an earlier run. The driver's compiled shaders do.
    const QTemporaryDir home;
    if (!qEnvironmentVariableIsSet("MESA_SHADER_CACHE_DIR"))
        qputenv("MESA_SHADER_CACHE_DIR",
                QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toLocal8Bit());
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.filePath(name).toLocal8Bit());

    QCoreApplication::setApplicationName("Modwright");
    mw::prepareGraphics(mw::Display::Window);
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--open")
        mw::bench::measureOpening(arguments.value(2));
    else
        mw::bench::runGroups(arguments.value(1));
}
