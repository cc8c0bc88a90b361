#include "base/Language.h"
#include "kits/AllEditors.h"
#include "kits/AllKits.h"
#include "shell/MainWindow.h"
#include "studio/Picture.h"
#include "studio/Sheet.h"
#include "viewport/Graphics.h"

#include <QApplication>

#include <cstdio>

namespace {

int renderPicture(int& argc, char** argv, const mw::studio::Options& options)
{
    mw::prepareGraphics(mw::Display::None);
    const QGuiApplication application(argc, argv);
    mw::language::install();
    if (options.isSheet)
        return mw::studio::printSheet(options);
    mw::studio::writePictures(options);
    return 0;
}

int showWindow(int& argc, char** argv, const mw::studio::Options& options)
{
    if (!mw::hasDisplay()) {
        const QCoreApplication application(argc, argv);
        mw::language::install();
        const auto reason = mw::Text::tr("There is no display to open the window on. \"modwright check\" and "
                                         "\"modwright render\" need none.");
        std::fprintf(stderr, "%s\n", reason.toString().toUtf8().constData());
        return 1;
    }
    mw::prepareGraphics(mw::Display::Window);
    const QApplication application(argc, argv);
    mw::language::install();
    mw::MainWindow window(mw::allKits(), mw::allEditors());
    window.show();
    if (const QString path = options.path.isEmpty() ? mw::Journal::orphanedPaths().value(0) : options.path;
        !path.isEmpty())
        window.open(path, options.bases, options.contracts);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("Modwright");
    QStringList arguments(argv, argv + argc);
    if (const mw::Result<> understood = mw::language::takeOption(arguments); !understood) {
        std::fprintf(stderr, "%s\n", understood.error().toString().toUtf8().constData());
        return 2;
    }
    const auto options = mw::studio::Options::parse(arguments);
    return options.picture.isEmpty() && !options.isSheet ? showWindow(argc, argv, options)
                                                         : renderPicture(argc, argv, options);
}
