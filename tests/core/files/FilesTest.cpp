#include "files/ZipLayer.h"
#include "support/Glb.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "support/Zip.h"

using namespace mw;
using namespace mw::test;

class FilesTest : public QObject {
    Q_OBJECT

    /// A model whose only data is the four bytes at `uri`.
    static QByteArray referringTo(const QByteArray& uri)
    {
        return "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{}], \"bufferViews\": [{\"buffer\": 0, "
               "\"byteLength\": 4}], "
               "\"buffers\": [{\"byteLength\": 4, \"uri\": \"" +
               uri + "\"}]}";
    }

private Q_SLOTS:
    void followsReferences_data()
    {
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("hint");
        const auto row = [](const char* uri, const char* findings, const char* hint = "") {
            QTest::newRow(uri) << findings << hint;
        };
        row("../data/a%20b.bin", "");
        row("./../models/../data/a b.bin", "");
        row("inside.bin", "");
        row("gone.bin", "error file.missing");
        row("../Data/A b.bin", "error file.missing", "data/a b.bin");
        row("..\\\\data\\\\a b.bin", "error file.missing", "data/a b.bin");
        row("../../other.bin", "error file.outside-root");
        row("%2e%2e/%2e%2e/other.bin", "error file.outside-root");
        row("/other.bin", "error file.outside-root");
        row("C:/other.bin", "error file.outside-root");
        row("file:other.bin", "error file.outside-root");
        row("outside.bin", "error file.outside-root");
        row("up/other.bin", "error file.outside-root");
    }

    void followsReferences()
    {
        QFETCH(QString, findings);
        QFETCH(QString, hint);
        const TestMod top;
        top.write("other.bin", "1234");
        top.write("mod/modwright.json", "{}");
        top.write("mod/data/a b.bin", "1234");
        top.write("mod/models/a.gltf", referringTo(QTest::currentDataTag()));
        QVERIFY(QFile::link("../data/a b.bin", top.path("mod/models/inside.bin")));
        QVERIFY(QFile::link(top.path("other.bin"), top.path("mod/models/outside.bin")));
        QVERIFY(QFile::link("../..", top.path("mod/models/up")));
        for (const char* opened : {"", "mod", "mod/models/a.gltf"}) {
            const Findings found = top.check(opened).findings;
            QCOMPARE(listed(found), findings);
            QVERIFY(hint.isEmpty() || found[0].hint.toString().contains(hint));
        }
    }

    void namesWhatStandsInForAModel()
    {
        const TestMod mod;
        mod.write("readme.txt", "Hello");
        QCOMPARE(mod.findings(), "error file.nothing-found");
        mod.write(kiteSpec, TestBike().spec);
        mod.write(kiteModel, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
        QCOMPARE(mod.findings(), "error file.lfs-pointer");
        QVERIFY(QFile::resize(mod.path(kiteModel), (qint64(1) << 30) + 1));
        QCOMPARE(mod.findings(), "error file.too-large");
    }

    void refusesSettingsFromTheFuture()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        mod.write("modwright.json", "{\"format\": 1}");
        QCOMPARE(mod.findings(), "");
        mod.write("modwright.json", "{\"format\": 2}");
        QCOMPARE(mod.findings(), "error file.newer-format");
    }

    void readsArchivesInPlace()
    {
        const TestBike bike;
        const TestMod top;
        const QByteArray zip = zipOf({{"Mod/" + kiteSpec, bike.spec},
                                      {QString("Mod/" + kiteModel).replace('/', '\\'), bike.glb()},
                                      {"__MACOSX/Mod/._kite.glb", "metadata"}});
        top.write("a.VL2", zip);
        QCOMPARE(top.assetIds("a.VL2"), QStringList{"bike:kite"});
        QCOMPARE(top.findings("a.VL2"), "");
        top.write("damaged.zip", QByteArray(zip).replace("massKg", "MassKg"));
        QCOMPARE(top.findings("damaged.zip"), "error file.unreadable");
        top.write("cut.zip", zip.chopped(30));
        QVERIFY(!ZipLayer::open(top.path("cut.zip")));
    }

    void refusesArchivesThatReachOutside()
    {
        const TestMod top;
        for (const char* name : {"../a.glb", "a/../../a.glb", "..\\a.glb", "/a.glb"}) {
            top.write("a.zip", zipOf({{name, "x"}}));
            const auto opened = ZipLayer::open(top.path("a.zip"));
            QVERIFY2(!opened && opened.error().toString().contains("outside"), name);
        }
    }

    void laterLayersLieOverEarlierOnes()
    {
        const TestMod top;
        for (const char* file : {"game/a", "game/b", "game/c", "patch/b", "patch/c", "mod/c"})
            top.write(file, file);
        const Files files(*openLayer(top.path("mod")),
                          {*openLayer(top.path("game")), *openLayer(top.path("patch"))});
        QCOMPARE(*files.contents("a") + *files.contents("b") + *files.contents("c"), "game/apatch/bmod/c");
        QVERIFY(files.isFromBase("a") && !files.isFromBase("c"));
        QCOMPARE(files.list({}), QStringList{"c"});

        const Change change("c", "mod/c", "unsaved");
        const Files edited = files.with(change).with({"new/d", {}, "d"});
        QCOMPARE(*edited.contents("c"), "unsaved");
        QCOMPARE(edited.list({}), QStringList({"c", "new/"}));
        QVERIFY(files.admits(change) && !edited.admits(change) && edited.admits(change.inverted()));
    }
};

MW_SUITE(FilesTest)
#include "FilesTest.moc"
