#include "bench-ui/WindowBench.h"
#include "bench/Bench.h"
#include "viewport/Graphics.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTemporaryDir>

struct Dbg : QApplication {
    using QApplication::QApplication;
    QElapsedTimer all;
    int least = qEnvironmentVariableIntValue("SLOW");
    bool notify(QObject* o, QEvent* e) override
    {
        if (!least || o->thread() != thread())
            return QApplication::notify(o, e);
        if (!all.isValid())
            all.start();
        auto n = o->metaObject()->className();
        int t = e->type();
        auto s = all.nsecsElapsed();
        bool r = QApplication::notify(o, e);
        double ms = (all.nsecsElapsed() - s) / 1e6;
        if (ms >= least)
            fprintf(stderr, "@%.0f %s %d %.1f\n", s / 1e6, n, t, ms);
        return r;
    }
};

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
    const Dbg application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--open")
        mw::bench::measureOpening(arguments.value(2));
    else
        mw::bench::runGroups(arguments.value(1));
}
