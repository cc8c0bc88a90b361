#include "support/Suite.h"
#include "viewport/Graphics.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Settings and recovered work must not mix with the user's own.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());

    QCoreApplication::setApplicationName("Modwright");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    mw::prepareGraphics(mw::Display::Window);
    const QApplication application(argc, argv);
    return mw::test::runSuites(QApplication::arguments());
}
