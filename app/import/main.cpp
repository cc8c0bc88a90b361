// modwright-import FILE OUT.glb SCALE TRIANGLES UP: converts one model, and prints the report or the reason
// for a refusal as JSON. `gltf::ImportCall` starts it. No other program loads assimp.

#include "base/Language.h"
#include "files/Save.h"
#include "import/Import.h"
#include "json/Editor.h"

#include <QCoreApplication>

#include <clocale>
#include <cstdio>

int main(int argc, char** argv)
{
    using namespace mw;
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setApplicationName("Modwright");
    language::install();

    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 6) {
        const Text advice = Text::tr("Only Modwright starts this program. Use \"modwright import\".");
        std::fprintf(stderr, "%s\n", advice.toString().toUtf8().constData());
        return 2;
    }
    const gltf::ImportOptions options{arguments[3].toDouble(), gltf::axisOfId(arguments[5]),
                                      arguments[4].toLongLong()};
    const Result<Value::Map> report = importModel(arguments[1], options).and_then([&](const auto& model) {
        return saveOutput(arguments[2], model.glb).map([&] { return model.report.toValue(); });
    });
    std::fputs(json::newFile(report ? *report : Value::Map{{"error", report.error().toString()}}).constData(),
               stdout);
    return report ? 0 : 1;
}
