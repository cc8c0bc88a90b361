#include "bench/Bench.h"
#include "files/Path.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QDirIterator>

namespace mw::bench {
namespace {

Cost costOfCheck(const QString& path, int assets, int runs)
{
    const QStringList arguments{"check", path, "--format", "json"};
    const QString program = test::programPath("modwright");
    if (test::runProgram(program, arguments, {}).json("/summary/assets") != Value(assets))
        qFatal("%s does not hold %d assets", qPrintable(path), assets);
    return costOfProcess(runs, QStringList{program} + arguments);
}

Cost costOfValidator(const QString& path, int runs)
{
    return costOfProcess(runs, {"node", test::dataPath("../peers/khronos.mjs"), path},
                         test::validatorFolder());
}

/// Ten copies of each shared model, no two with the same bytes.
void writeDistinctModels(const test::TestMod& folder)
{
    const QDir models(test::dataPath("models"));
    for (QDirIterator files(models.path(), {"*.glb", "*.png"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        const QByteArray bytes = test::readFile(file);
        for (int copy = 0; copy < 10; ++copy)
            folder.write(path::join(QString::number(copy), models.relativeFilePath(file)),
                         file.endsWith(".png") ? bytes
                                               : test::patched(bytes, R"({"/asset/extras": )" +
                                                                          QByteArray::number(copy) + '}'));
    }
}

void measureChecks()
{
    if (!hasData())
        return;
    if (test::validatorFolder().isEmpty())
        return showSkipped("MODWRIGHT_VALIDATOR_DIR is not set");

    const QString models = test::dataPath("models");
    const Cost peer = costOfValidator(models, 7);
    const Cost few = costOfCheck(models, 213, 31);
    compare("Khronos validator: 213 models", peer, "modwright check: the same", few, 15);
    showAtMost("memory, against the validator's", few.megabytes / peer.megabytes, 1);

    const test::TestMod tenfold;
    writeDistinctModels(tenfold);
    const Cost many = costOfCheck(tenfold.path(), 2130, 9);
    compare("Khronos validator: 2,130 distinct models", costOfValidator(tenfold.path(), 3),
            "modwright check: the same", many, 12);
    showAtMost("time, against ours for 213", many.ms / few.ms, 11);
    showAtMost("memory, against ours for 213", many.megabytes / few.megabytes, 2);

    const QString bike = test::dataPath("bikes/blender/probe.glb");
    compare("Khronos validator: one bike", costOfValidator(bike, 11), "modwright check: the same",
            costOfCheck(bike, 1, 51), 10);
}

const bool areChecksMeasured = add("check", measureChecks);

} // namespace
} // namespace mw::bench
