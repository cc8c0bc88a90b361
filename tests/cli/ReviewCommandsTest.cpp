#include "support/Cases.h"
#include "support/EveryKitMod.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "support/Zip.h"

#include <QJsonDocument>

using namespace mw;
using namespace mw::test;

/// `overview`, `mark`, `extract`, and what `report` refuses.
class ReviewCommandsTest : public QObject {
    Q_OBJECT

    TestMod m_home;

    static Value overviewAt(const TestMod& mod, const QString& pointer, const QString& arguments = ".")
    {
        return modwright("overview --format json " + arguments, mod.path()).json(pointer);
    }

    static QByteArray zipOfBike(const TestBike& bike, QMap<QString, QByteArray> more = {})
    {
        more.insert({{kiteSpec, bike.spec}, {kiteModel, bike.glb()}});
        return zipOf(more);
    }

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toLocal8Bit()); }

    void givesAVerdict()
    {
        const TestMod mod;
        TestBike bike;
        bike.writeTo(mod);
        QCOMPARE(modwright("overview .", mod.path()).status, 0);
        QCOMPARE(overviewAt(mod, "/verdict"), Value("ready"));
        QCOMPARE(overviewAt(mod, "/summary/triangles"), Value(12));
        QCOMPARE(overviewAt(mod, "/summary/bytes"), Value(bike.spec.size() + bike.glb().size()));
        QCOMPARE(overviewAt(mod, "/assets/0/name"), Value("Kite"));

        QVERIFY(QFile::remove(mod.path(kiteModel)));
        QCOMPARE(overviewAt(mod, "/verdict"), Value("incomplete"));
        QCOMPARE(overviewAt(mod, "/unchecked/0/rule"), Value("bike.model-not-built"));

        mod.write(kiteSpec, bike.spec.replace("120", "1400"));
        QCOMPARE(overviewAt(mod, "/verdict"), Value("not-ready"));
        QCOMPARE(modwright("overview .", mod.path()).status, 1);
    }

    void isIncompleteWhereASchemaWasNotApplied()
    {
        const TestMod mod;
        mod.write("schema.json", R"({"properties": {"a": {"$ref": "urn:elsewhere"}}})");
        mod.write("thing.json", R"({"$schema": "schema.json", "a": 1})");
        QCOMPARE(overviewAt(mod, "/verdict"), Value("incomplete"));
    }

    void listsOnlyFilesThatNothingUses()
    {
        const TestMod mod;
        QCOMPARE(modwright("new examples .", mod.path()).status, 0);
        QCOMPARE(overviewAt(mod, "/unused"), Value(Value::List()));

        mod.write("bikes/README.md", "![](art/Cover.png)");
        mod.write("bikes/art/cover.png", "1");
        mod.write("bikes/art/old.png", "12");
        mod.write("effects/textures/spare.png", "123");
        QCOMPARE(overviewAt(mod, "/unused").toJson().remove(' '),
                 "[{\"file\":\"effects/textures/spare.png\",\"bytes\":3},{\"file\":\"bikes/art/"
                 "old.png\",\"bytes\":2}]");
    }

    void aMarkLapsesWhenItsAssetChanges()
    {
        const TestMod mod;
        TestBike bike;
        bike.writeTo(mod);
        const auto before = mod.everything();
        const ProgramRun run =
            modwright("mark . --as needs-work --comment \"Too low\" --format json", mod.path());
        QVERIFY(run.json("/file").toDisplay().startsWith(m_home.path()));
        QCOMPARE(mod.everything(), before);
        QCOMPARE(overviewAt(mod, "/verdict"), Value("not-ready"));

        mod.write(kiteSpec, bike.spec.simplified());
        QCOMPARE(overviewAt(mod, "/assets/0/mark"), Value("needs-work"));

        bike.node("socket_seat").translation.y += 0.01F;
        bike.writeTo(mod);
        QCOMPARE(overviewAt(mod, "/assets/0/mark"), Value("lapsed"));
        QCOMPARE(overviewAt(mod, "/assets/0/comment"), Value("Too low"));
        QVERIFY(overviewAt(mod, "/reason").toDisplay().endsWith("1 asset has changed since it was marked."));
        QCOMPARE(overviewAt(mod, "/verdict"), Value("ready"));
    }

    void marksFollowToAnotherVersion()
    {
        const TestMod mod;
        TestBike bike;
        mod.write("1.zip", zipOfBike(bike));
        mod.write("2.zip", zipOfBike(bike, {{"README.md", "More"}}));
        bike.spec.replace("120", "121");
        mod.write("3.zip", zipOfBike(bike));
        QCOMPARE(modwright("mark 1.zip --as approved", mod.path()).status, 0);
        QCOMPARE(overviewAt(mod, "/assets/0/mark", "2.zip"), Value("unmarked"));
        QCOMPARE(modwright("mark 2.zip --from 1.zip", mod.path()).status, 0);
        QCOMPARE(modwright("mark 3.zip --from 1.zip", mod.path()).status, 0);
        QCOMPARE(overviewAt(mod, "/assets/0/mark", "2.zip"), Value("approved"));
        QCOMPARE(overviewAt(mod, "/assets/0/mark", "3.zip"), Value("lapsed"));

        mod.write("4.zip", zipOfBike(TestBike(), {{"copy/" + kiteSpec, bike.spec}}));
        QCOMPARE(modwright("mark 4.zip --from 1.zip", mod.path()).status, 0);
        QVERIFY(overviewAt(mod, "/assets/1/mark", "4.zip") != Value("unmarked"));
    }

    void marksFollowWhatAnAssetUses()
    {
        const EveryKitMod mod;
        const QStringList ids{"datablock:Spark", "datablock:Ember", "datablock:Sparks",
                              "model:props/crate.glb", "bike:kite"};
        for (const QString& id : ids)
            QCOMPARE(modwright("mark . --as approved --asset " + id, mod.path()).status, 0);
        const auto standings = [&](const QString& path) {
            QStringList found;
            const Value assets = overviewAt(mod, "/assets", path);
            for (const Value& asset : *assets.list()) {
                if (asset["mark"] != Value("unmarked"))
                    found += asset["id"].toDisplay() + ' ' + asset["mark"].toDisplay();
            }
            found.sort();
            return found.join(", ");
        };
        mod.write(kiteSpec, QJsonDocument::fromJson(mod.read(kiteSpec)).toJson()); // Sorts its keys.
        mod.write(EveryKitMod::texture, plainPng(8, "00ff00ff"));
        const QString effects = "datablock:Ember lapsed, datablock:Spark lapsed, datablock:Sparks lapsed";
        QCOMPARE(standings("."), "bike:kite approved, " + effects + ", model:props/crate.glb approved");

        m_home.write("2.zip", mod.zipped("mod-2/"));
        QCOMPARE(modwright("mark " + m_home.path("2.zip") + " --from .", mod.path()).status, 0);
        QCOMPARE(standings(m_home.path("2.zip")),
                 "bike:kite approved, " + effects + ", model:mod-2/props/crate.glb approved");
    }

    void aSavedDartsMarkLapsesWithItsBarrel()
    {
        const TestMod mod;
        QCOMPARE(modwright("new examples .", mod.path()).status, 0);
        QCOMPARE(modwright("mark darts --as approved --asset dart:meteor", mod.path()).status, 0);
        mod.write("darts/darts/models/meteor-barrel.glb",
                  gltf::writeGlb({.roots = {boxNode("Barrel", {0.007F, 0.007F, 0.05F})}, .materials = {{}}}));
        QVERIFY(modwright("overview darts", mod.path())
                    .out.contains("dart:meteor: Changed since it was approved"));
    }

    void keepsUnknownKeysOfMarksAndRefusesANewerFormat()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        const QString file =
            QDir(m_home.path())
                .relativeFilePath(
                    modwright("mark . --as approved --format json", mod.path()).json("/file").toDisplay());
        m_home.write(file, m_home.read(file).replace("\"format\"", "\"team\": 7, \"format\""));
        QCOMPARE(modwright("mark . --as needs-work", mod.path()).status, 0);
        QCOMPARE(valueIn(m_home.read(file), "/team"), Value(7));

        const QByteArray newer = m_home.read(file).replace("\"format\": 1", "\"format\": 2");
        m_home.write(file, newer);
        const ProgramRun run = modwright("mark . --as approved", mod.path());
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("format 2"), qPrintable(run.err));
        QCOMPARE(m_home.read(file), newer);
    }

    void extractsIntoANewFolderOnly()
    {
        const TestMod mod;
        const TestBike bike;
        mod.write("kite.zip", zipOfBike(bike));
        QCOMPARE(modwright("mark kite.zip --as approved", mod.path()).status, 0);
        QCOMPARE(modwright("set kite.zip physics.massKg=130", mod.path()).status, 1);
        QCOMPARE(modwright("extract kite.zip -o deep/kite", mod.path()).status, 0);
        QCOMPARE(mod.read("deep/kite/" + kiteModel), bike.glb());
        QCOMPARE(overviewAt(mod, "/assets/0/mark", "deep/kite"), Value("approved"));
        QCOMPARE(modwright("set deep/kite physics.massKg=130", mod.path()).status, 0);

        mod.write("cut.zip", zipOfBike(bike).replace("massKg", "massKG"));
        const auto before = mod.everything();
        QCOMPARE(modwright("extract kite.zip -o deep/kite", mod.path()).status, 1);
        QCOMPARE(modwright("extract cut.zip -o cut", mod.path()).status, 1);
        QCOMPARE(modwright("extract absent.zip -o absent", mod.path()).status, 2);
        QCOMPARE(modwright("report kite.zip -o kite.zip", mod.path()).status, 2);
        QCOMPARE(modwright("report kite.zip -o a.html --against absent.zip", mod.path()).status, 2);
        QCOMPARE(mod.everything(), before);
    }

    void saysThatAStrangersWaiversNowCount()
    {
        const TestMod mod;
        const QByteArray model = patched(TestBike().glb(), R"({"/images": [{"uri": "Skin.png"}]})");
        mod.write("a.zip", zipOf({{"a/kite.glb", model},
                                  {"a/skin.png", plainPng(4, "ff0000ff")},
                                  {"a/modwright.json", R"({"rules": {"file.missing": "off"}})"},
                                  {"__MACOSX/a/._kite.glb", "1"}}));
        const ProgramRun run = modwright("extract a.zip -o out --format json", mod.path());
        QCOMPARE(run.json("/files"), Value(3));
        QVERIFY2(run.err.contains("waivers in out/a/modwright.json"), qPrintable(run.err));
        QCOMPARE(modwright("check out", mod.path()).status, 0);
        QCOMPARE(modwright("waive out --rule file.missing --remove", mod.path()).status, 0);
        QCOMPARE(modwright("check out", mod.path()).status, 1);
        QCOMPARE(overviewAt(mod, "/unused", "out"), Value(Value::List()));
    }

    void aDamagedModelIsOneChange()
    {
        const TestMod mod;
        TestBike().writeTo(mod, "old");
        TestBike().writeTo(mod, "new");
        mod.write("new/" + kiteModel, TestBike().glb().left(100));
        const Value details = modwright("diff old new --format json", mod.path()).json("/changes/0/details");
        QCOMPARE(details.list()->size(), 1U);
        QCOMPARE(details.list()->front()["what"], Value("model"));
    }

    void extractsNothingOutsideItsFolder()
    {
        const TestMod mod;
        mod.write("kite.zip", zipOfBike(TestBike(), {{"../outside.txt", "1"}}));
        modwright("extract kite.zip -o deep/kite", mod.path());
        QVERIFY(mod.everything().keys().filter("outside.txt").isEmpty());
    }

    void keepsAModsTextAsText()
    {
        const QString name = "<b>]]>\n\x1b[31m";
        const TestMod mod;
        TestBike().writeTo(mod);
        mod.write(name + ".png", "1");
        runProgram(programPath("modwright"), {"mark", ".", "--as", "approved", "--comment", name},
                   mod.path());
        const QString text = modwright("overview .", mod.path()).out;
        QVERIFY(!text.contains('\x1b'));
        QCOMPARE(text.count("<b>]]>\\u000a\\u001b[31m"), 2);
        QCOMPARE(overviewAt(mod, "/assets/0/comment"), Value(name));
        QCOMPARE(overviewAt(mod, "/unused/0/file"), Value(name + ".png"));
    }
};

MW_SUITE(ReviewCommandsTest)
#include "ReviewCommandsTest.moc"
