#include "support/Suite.h"
#include "viewport/Graphics.h"

#include <QApplication>

int main(int argc, char** argv)
{
    mw::prepareGraphics(mw::hasDisplay() ? mw::Display::Window : mw::Display::None);
    const QApplication application(argc, argv);
    return mw::test::runSuites(QApplication::arguments());
}
