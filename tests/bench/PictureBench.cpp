#include "bench/Bench.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QElapsedTimer>
#include <QStandardPaths>

namespace mw::bench {
namespace {

QStringList f3dArguments(const QString& model, const QString& picture)
{
    return {model, "--output", picture, "--resolution", "512,512"};
}

QStringList renderCommand(const QStringList& arguments)
{
    return QStringList{"env",    "--unset=DISPLAY", test::programPath("modwright"),
                       "render", "--size",          "512x512"} +
           arguments;
}

/// One process for each model. Those that f3d cannot read, and gives up on early, count as drawn.
Cost costOfF3dOnEach(const test::TestMod& out)
{
    const Value models = test::valueIn(test::readFile(test::dataPath("models/expected.json")));
    QElapsedTimer clock;
    clock.start();
    for (const Value& model : *models.list())
        test::runProgram("env",
                         QStringList{"DISPLAY=" + qEnvironmentVariable("DISPLAY"), "f3d"} +
                             f3dArguments(test::dataPath("models/" + model["file"].toDisplay()), "f3d.png"),
                         out.path());
    return {double(clock.elapsed())};
}

bool canComparePictures()
{
    if (!QFileInfo::exists(test::programPath("modwright-studio")))
        showSkipped("modwright-studio was not built");
    else if (QStandardPaths::findExecutable("f3d").isEmpty() || qEnvironmentVariableIsEmpty("DISPLAY"))
        showSkipped("it needs f3d and a display for it");
    else
        return hasData();
    return false;
}

void measureOnePicture()
{
    if (!canComparePictures())
        return;
    const test::TestMod out;
    for (const char* file :
         {"quaternius/animals_pack/Alpaca.glb", "kenney-city/models/building-garage.glb"}) {
        const QString model = test::dataPath(QString("models/") + file);
        const Cost theirs = costOfProcess(11, QStringList{"f3d"} + f3dArguments(model, out.path("f3d.png")));
        const Cost ours = costOfProcess(11, renderCommand({model, "-o", out.path("ours.png")}));
        if (out.read("f3d.png").isEmpty() || !QFile::remove(out.path("ours.png")))
            qFatal("No picture of %s", file);
        compare("f3d: " + QFileInfo(model).fileName() + " at 512x512", theirs, "render, with no display",
                ours, 1.5);
    }
}

void measureThumbnails()
{
    if (!canComparePictures())
        return;
    const test::TestMod out;
    const Cost ours =
        costOfProcess(3, renderCommand({test::dataPath("models"), "--all", "-o", out.path("all")}));
    const qsizetype count = QDir(out.path("all")).entryList({"*.png"}).size();
    compare("f3d once for each shared model, at 512x512", costOfF3dOnEach(out),
            QString("render --all: %1 pictures").arg(count), ours, 15);
}

const bool arePicturesMeasured = add("render", measureOnePicture) && add("thumbnails", measureThumbnails);

} // namespace
} // namespace mw::bench
