#include "support/LargeMods.h"

#include "support/Glb.h"
#include "support/TestBike.h"
#include "support/TestDart.h"

namespace mw::test {
namespace {

bool isFaultyOne(int number)
{
    return number % 10 == 9;
}

} // namespace

void writeManyBikes(const TestMod& mod, int count)
{
    for (int number = 0; number < count; ++number) {
        const QString id = "kite" + QString::number(number);
        TestBike bike;
        bike.tag("bike_root", "bike_id", id);
        for (auto& material : bike.model.materials)
            material.name.replace("kite", id);
        if (isFaultyOne(number))
            bike.take("socket_fx_exhaust");
        mod.write("specs/bikes/" + id + ".json", patched(bike.spec, R"({"/id": ")" + id.toUtf8() + "\"}"));
        mod.write("public/assets/bikes/" + id + ".glb", bike.glb());
    }
}

void writeManyDatablocks(const TestMod& mod, int count)
{
    constexpr int pairsInScript = 10;
    const QString pair = R"(
datablock ParticleData(Mote%1) {
   lifetimeMS = 1000;
   lifetimeVarianceMS = %2;
   dragCoefficient = 0.5;
   textureName = "mote";
};
datablock ParticleEmitterData(Motes%1) {
   particles = Mote%1;
   ejectionPeriodMS = 20;
};
)";
    QString loader;
    for (int first = 0; first < count / 2; first += pairsInScript) {
        QString script;
        for (int number = first; number < first + pairsInScript; ++number)
            script += pair.arg(number).arg(isFaultyOne(number) ? 2000 : 300);
        const QString file = QString("scripts/motes%1.cs").arg(first);
        mod.write(file, script.toUtf8());
        loader += "exec(\"" + file + "\");\n";
    }
    mod.write("scripts/server.cs", loader.toUtf8());
}

void writeManyDartParts(const TestMod& mod, int count)
{
    const QByteArray model = gltf::writeGlb(partModel("Barrel", {rodMesh(3, 0, 45), rodMesh(3, 0, 45, 8)}));
    const QString record =
        R"({"id": "t.barrel%1", "kind": "barrel", "model": "models/%1.glb", "length": %2})";
    for (int number = 0; number < count; ++number) {
        mod.write(QString("models/%1.glb").arg(number), model);
        mod.write(QString("data/dart-parts/%1.json").arg(number),
                  record.arg(number).arg(isFaultyOne(number) ? 50 : 45).toUtf8());
    }
}

} // namespace mw::test
