#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestDart.h"

#include <QStandardPaths>

namespace mw::darts {
namespace {

const QString everyPart = " --point t.point --barrel t.barrel --stem t.stem@48 --flight t.flight";

/// `game` has the test parts as its core pack.
void writeDartGame(const test::TestMod& top)
{
    const QString pack = "game/Game_Data/StreamingAssets/darts";
    test::writeDartMod(top, pack);
    const QString records = pack + '/' + test::dartRecords;
    top.write(pack + "/parts.json",
              R"({"format": 1, "units": "mm", "parts": )" +
                  top.read(records).replace(R"("style": "plain"})",
                                            R"("taper": "long"}, "materials": {"Steel": "shank"})") +
                  '}');
    QFile::remove(top.path(records));
}

} // namespace

class DartCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void assembleGivesTheContractsShapeAndAGlbInMetres()
    {
        const test::TestMod top;
        test::writeDartMod(top, "mod");
        const auto run =
            test::modwright("dart assemble mod --format json -o out/dart.glb" + everyPart, top.path());
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json("/length").toJson(), "164.8");
        const Value stem = run.json("/parts/2");
        QCOMPARE(Value(Value::List{stem["kind"], stem["id"], stem["front"], stem["length"], stem["min"],
                                   stem["max"]})
                     .toJson(),
                 R"(["stem", "t.stem", 82.8, 48, [-2, -2, 77.8], [2, 2, 130.8]])");
        QVERIFY(*run.json("/massGrams").number() > 27.3 && *run.json("/balancePoint").number() > 32);
        QVERIFY(test::isNear(
            *test::modwright("info out --format json", top.path()).json("/assets/0/facts/max").vector3(),
            {0.018F, 0.018F, 0.1648F}));

        const auto brass = test::modwright(
            "dart assemble mod --format json --with barrel.material=brass" + everyPart, top.path());
        QVERIFY(std::abs(*brass.json("/parts/1/massGrams").number() - 1.6088 * 8.6) < 0.02);
    }

    void assembleRefuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        QTest::newRow("a collapse") << "--stem t.stem@19" << "collapse";
        QTest::newRow("a slip") << "--barrel t.barel" << "Did you mean \"t.barrel\"";
        QTest::newRow("another kind") << "--barrel t.stem" << "is a stem";
        QTest::newRow("a length") << "--barrel t.barrel@-4" << "above 0";
    }

    void assembleRefuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const test::TestMod mod;
        test::writeDartMod(mod);
        const auto run = test::modwright("dart assemble . " + arguments, mod.path());
        QVERIFY2(run.status == 1 && run.err.contains(words), qPrintable(run.err));
    }

    void aModLiesOverTheBasePack()
    {
        const test::TestMod top;
        writeDartGame(top);
        const auto game = top.everything();
        top.write("mod/darts/fat.glb",
                  gltf::writeGlb(test::partModel("Barrel", {test::rodMesh(0.004F, 0, 0.045F)})));
        top.write("mod/data/dart-parts/sub/parts.json", R"([
            {"id": "t.barrel", "kind": "barrel", "model": "darts/fat.glb", "units": "m", "length": 45,
             "materials": {"Steel": "shank"}, "match": {"taper": "long"}},
            {"id": "t.stem", "flightSeat": 5}])");
        const auto run = [&](const QString& line) {
            return test::modwright(line + " --base game --format json", top.path());
        };
        QCOMPARE(run("check mod --strict").json("/findings").toJson(), "[]");
        QCOMPARE(run("dart assemble mod" + everyPart).json("/length").toJson(), "163");
        const Value facts = run("info mod --asset dart-part:t.barrel").json("/assets/0/facts");
        QCOMPARE(facts["max"].toJson(), "[4, 4, 45]");
        QVERIFY(facts["replaces"].toJson().contains("darts/parts.json, line 3"));
        QCOMPARE(test::modwright("check mod --format json", top.path()).json("/summary/errors").toJson(),
                 "0");

        QCOMPARE(run("set mod --asset dart-part:t.point length=33").status, 0);
        QCOMPARE(test::valueIn(top.read("mod/data/dart-parts/sub/parts.json"), "/2").toJson(),
                 R"({"id": "t.point", "length": 33})");
        for (auto file = game.begin(); file != game.end(); ++file)
            QCOMPARE(top.read(file.key()), file.value());
    }

    void matchExplainsEachCandidate()
    {
        const test::TestMod top;
        writeDartGame(top);
        top.write("mod/b.glb", "");
        top.write(
            "mod/" + test::dartRecords,
            R"([{"id": "m.b", "kind": "barrel", "model": "b.glb", "length": 50.8, "match": {"profile": "straight", "grip": [0.5, 0.6]}}])");
        const auto match = [&](const QString& look) {
            return test::runProgram(test::programPath("modwright"),
                                    {"dart", "match", "mod", "--base", "game", "--kind", "barrel", "--length",
                                     "50", "--look", look, "--format", "json"},
                                    top.path());
        };
        const auto tie = match(R"({"profile": "straight", "grip": 0.5})");
        QCOMPARE(tie.json("/winner").toDisplay(), "m.b");
        QVERIFY(tie.json("/candidates/1/reason").toDisplay().contains("added later"));
        QCOMPARE(match(R"({"profile": "straight", "grip": 0.6})").json("/winner").toDisplay(), "t.barrel");
        QVERIFY(match("{}").out.contains("\"winner\": null"));
        QCOMPARE(match("{profile").status, 1);
    }

    void aPackIsFoundWhereverItLies()
    {
        const test::TestMod top;
        writeDartGame(top);
        QVERIFY(QDir(top.path()).rename("game/Game_Data/StreamingAssets/darts", "pack"));
        for (const QString path : {".", "pack", "pack/parts.json"})
            QCOMPARE(test::modwright("dart assemble --format json " + path + everyPart, top.path())
                         .json("/length")
                         .toJson(),
                     "164.8");
    }

    void aShapeMakesAFlightAndReachesItsItem()
    {
        const test::TestMod mod;
        for (const QString line :
             {"new dart-part . --id a.viper --shape kite", "do . --asset dart-part:a.viper make-shop-item"})
            QCOMPARE(test::modwright(line, mod.path()).status, 0);
        QCOMPARE(mod.findings(), QString());
        QCOMPARE(test::modwright("info . --asset equipment:a.equipment.viper --format json", mod.path())
                     .json("/assets/0/fields/look.shape"),
                 Value("kite"));
        QCOMPARE(test::modwright("new dart . --id mine --flight dart-part:a.viper", mod.path()).status, 0);
        QCOMPARE(test::valueIn(mod.read("darts/mine.dart.json"), "/flight/part"), Value("a.viper"));
    }

    void startersAreSound()
    {
        const test::TestMod mod;
        for (const QString line :
             {"dart-part . --id a.dartpart.barrel.x --profile bomb --grip shark --cuts 6 --length 44",
              "dart-part . --id a.dartpart.stem.x", "dart-part . --id a.x --kind point --style ringed",
              "dart-part . --id a.dartpart.flight.x --shape kite", "dart . --id mine"})
            QCOMPARE(test::modwright("new " + line, mod.path()).err, QString());
        QCOMPARE(mod.findings(), QString());
        QCOMPARE(mod.facts("dart:mine")["length"].toJson(), "150"); // 32 + 44 + 41 - 9 + 42
        QCOMPARE(test::modwright("new dart-part . --id a.x", mod.path()).status, 1);
        QCOMPARE(test::modwright("render . --asset dart:mine --preview view=board --size 64x64 -o a.png",
                                 mod.path())
                     .status,
                 0);
    }

    void aRecordTakesTheMeshOfTheKindAskedFor()
    {
        const test::TestMod top;
        gltf::NewModel model = test::partModel(
            "Barrel", {test::rodMesh(3, 0, 50, 64), test::rodMesh(2, 0, 41), test::rodMesh(1, 0, 32)});
        model.roots[1].name = "Shaft";
        model.roots[2].name = "Point";
        top.write("set.glb", gltf::writeGlb(model));
        const auto add = [&](const QString& options) {
            return test::modwright("new dart-record mod --model set.glb" + options, top.path()).out;
        };
        QVERIFY(add(" --kind stem").contains("Created mod/data/dart-parts.json"));
        QVERIFY(add(" --id a.dartpart.point.x").contains("Changed mod/data/dart-parts.json"));
        add({});
        QStringList made;
        const Value records = test::valueIn(top.read("mod/" + test::dartRecords), "");
        for (const Value& record : *records.list())
            made += Value(Value::List{record["kind"], record["node"], record["length"]}).toJson();
        QCOMPARE(made.join(""), R"(["stem", "Shaft", 41]["point", "Point", 32]["barrel", "Barrel", 50])");
    }

    void aPartFromBlenderAssembles()
    {
        if (QStandardPaths::findExecutable("blender").isEmpty()) {
            QVERIFY2(!qEnvironmentVariableIsSet("CI"), "CI must have Blender");
            QSKIP("Blender is not installed");
        }
        const test::TestMod top;
        test::writeDartMod(top, "mod");
        QCOMPARE(test::runProgram("blender",
                                  {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                                   QFINDTESTDATA("dart_scene.py"), "--", top.path("cone.glb")},
                                  top.path())
                     .status,
                 0);
        QCOMPARE(test::modwright("new dart-record mod --model cone.glb", top.path()).status, 0);
        QCOMPARE(test::modwright("do mod --asset dart-part:t.dartpart.barrel.cone make-shop-item", top.path())
                     .status,
                 0);
        QCOMPARE(top.findings("mod"), QString());

        const Value barrel =
            test::modwright("dart assemble mod --barrel t.dartpart.barrel.cone --format json", top.path())
                .json("/parts/1");
        QVERIFY(test::isNear(*barrel["min"].vector3(), {-4, -4, 32}, 1e-3F) &&
                test::isNear(*barrel["max"].vector3(), {4, 4, 82}, 1e-3F));
        QVERIFY(barrel["closed"] == Value(true));
        QVERIFY(std::abs(*barrel["massGrams"].number() / (glm::pi<double>() * 50 / 3 * (4 + 8 + 16) * 0.017) -
                         1) < 0.005);
    }
};

MW_SUITE(DartCommandsTest)

} // namespace mw::darts

#include "DartCommandsTest.moc"
