#include "studio/Picture.h"
#include "viewport/Graphics.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace mw;
    const auto options = studio::Options::parse(QStringList(argv, argv + argc));
    prepareGraphics(mw::Display::None);
    const QGuiApplication application(argc, argv);
    const Result<Text> remark = studio::writePicture(options);
    std::puts((remark ? *remark : remark.error()).toString().toUtf8().constData());
    return remark ? 0 : 1;
}
