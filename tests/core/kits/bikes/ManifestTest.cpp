#include "GarageMod.h"
#include "files/FolderLayer.h"
#include "files/Save.h"
#include "kits/AllKits.h"
#include "kits/bikes/examples/Examples.h"
#include "support/Suite.h"
#include "workspace/Workspace.h"

#include <QTemporaryDir>

using namespace mw;
using bikes::manifestFile;
using test::GarageMod;

class ManifestTest : public QObject {
    Q_OBJECT

    static GarageMod kiteWith(const QByteArray& manifest)
    {
        GarageMod mod;
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite"));
        mod.write(manifestFile, manifest);
        return mod;
    }

    static QByteArray kiteEntry()
    {
        return R"({"id": "kite", "displayName": "Kite", "url": "/assets/bikes/kite.glb", )"
               R"("specPath": "specs/bikes/kite.json", )"
               R"("physics": {"massKg": 130, "topSpeedMps": 28, "hoverHeight": 1.2}, "appearance": )"
               R"({"liveryColor": "#AA0011", "metalColor": "#222222", "glowColor": "#00ffcc", "glowIntensity": 2}})";
    }

    static QByteArray listing(const QByteArray& entries) { return R"({"bikes": [)" + entries + "]}"; }

private Q_SLOTS:
    void theExampleIsInStep()
    {
        QCOMPARE(GarageMod(Files().with(bikes::exampleMod())).verdicts(), QStringList());
    }

    void needsNoManifest()
    {
        GarageMod mod;
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite"));
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void ignoresSpellingAndFurtherKeys()
    {
        const QByteArray entry = kiteEntry()
                                     .replace("130", "130.0")
                                     .replace("#AA0011", "#aa0011")
                                     .replace("\"url\"", "\"x\": 1, \"url\"");
        QCOMPARE(kiteWith(listing(entry)).verdicts(), QStringList());
    }

    void addsAnEntryInOrder_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("empty") << QByteArray() << QByteArray();
        QTest::newRow("first") << QByteArray() << QByteArray(R"({"id": "zed", "n": 1.50})");
        QTest::newRow("between") << QByteArray(R"({"id": "ace"})") << QByteArray(R"({"id": "zed"})");
        QTest::newRow("last") << QByteArray(R"({"id": "ace"})") << QByteArray();
    }

    void addsAnEntryInOrder()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const auto manifestOf = [](QByteArrayList entries) {
            entries.removeAll(QByteArray());
            return listing(entries.join(", "));
        };
        GarageMod mod = kiteWith(manifestOf({before, after}));
        mod.write("public/assets/bikes/ace.glb", "");
        mod.write("public/assets/bikes/zed.glb", "");
        QCOMPARE(mod.verdicts(), {"warning bike.manifest-missing"});
        QCOMPARE(mod.findings().front().fix->kind, FixKind::Safe);
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(manifestFile), manifestOf({before, kiteEntry(), after}));
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void readsPastASlipInTheSpec()
    {
        GarageMod mod = kiteWith(listing(kiteEntry()));
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite").replace("1.2", "1,2"));
        QCOMPARE(mod.verdicts(), QStringList());
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite").replace("1.2", "1,5"));
        QCOMPARE(mod.verdicts(), {"warning bike.manifest-stale"});
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite").chopped(2));
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void reportsAStaleEntryOnce()
    {
        GarageMod mod = kiteWith(listing(kiteEntry().replace("130", "99").replace("\"Kite\"", "\"Old\"")));
        QCOMPARE(mod.verdicts(), {"warning bike.manifest-stale"});
        QVERIFY(mod.findings().front().message.toString().contains("physics.massKg is 99 instead of 130"));
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(manifestFile), listing(kiteEntry()));
    }

    void fillsInABareEntry()
    {
        GarageMod mod = kiteWith(listing(R"({"id": "kite", "physics": null})"));
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void suggestsRemovingAnOrphan()
    {
        GarageMod mod = kiteWith(listing(R"({"id": "gone"}, )" + kiteEntry()));
        QCOMPARE(mod.verdicts(), {"warning bike.manifest-orphan"});
        QCOMPARE(mod.findings().front().fix->kind, FixKind::Suggested);
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(manifestFile), listing(kiteEntry()));
    }

    void reportsABrokenManifestOnce()
    {
        for (const QByteArray text : {"", "{\"bikes\": [", "{\"bikes\": [],}", "[]", "{\"bikes\": 3}"}) {
            GarageMod mod = kiteWith(text);
            mod.write("specs/bikes/ace.json", GarageMod::specOf("ace"));
            QCOMPARE(mod.verdicts(), {"warning bike.manifest-broken"});
        }
    }

    void aFaultInTheSpecDoesNotSpread()
    {
        for (const QByteArray& spec : {GarageMod::specOf("kite").replace("130", "1300"), QByteArray("{"),
                                       GarageMod::specOf("kite").replace("#00ffcc", "green"),
                                       GarageMod::specOf("Kite"), GarageMod::specOf("kite", "")}) {
            for (const QByteArray& entries : {kiteEntry(), QByteArray()}) {
                GarageMod mod = kiteWith(listing(entries));
                mod.write("specs/bikes/kite.json", spec);
                QCOMPARE(mod.verdicts(), QStringList());
            }
        }
    }

    void aBaseGamesManifestIsANoteOnTheSpec()
    {
        const QTemporaryDir game;
        QVERIFY(save(game.path(), {manifestFile, std::nullopt, listing("")}));
        GarageMod mod(Files(nullptr, {std::make_shared<FolderLayer>(game.path())}));
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite"));
        QCOMPARE(mod.verdicts(), {"note bike.manifest-missing"});
        QCOMPARE(mod.findings().front().location.place.file, "specs/bikes/kite.json");
        QVERIFY(!mod.findings().front().fix);
    }

    void theGamesManifestHasFiveStaleEntries()
    {
        MW_NEEDS_DATA();
        GarageMod game{Files(std::make_shared<FolderLayer>(test::dataPath("bikes/game")))};
        const QByteArrayList before = game.read(manifestFile).split('\n');
        QCOMPARE(game.verdicts(), QStringList(5, "warning bike.manifest-stale"));
        for (int bike = 0; bike < 5; ++bike) {
            QVERIFY(!game.findings().front().message.toString().contains("calibration"));
            QVERIFY(game.fixFirst());
        }
        QCOMPARE(game.verdicts(), QStringList());

        const QByteArrayList after = game.read(manifestFile).split('\n');
        QCOMPARE(after.size(), before.size());
        for (qsizetype line = 0; line < after.size(); ++line)
            QVERIFY(after[line] == before[line] ||
                    QString(after[line]).contains(QRegularExpression("massKg|topSpeedMps|hoverHeight")));
    }

    void oneSpecReportsOnlyItsOwnEntry()
    {
        MW_NEEDS_DATA();
        const auto workspace =
            *Workspace::open(test::dataPath("bikes/game/specs/bikes/racer.json"), allKits(), {});
        const Findings findings = workspace->check(*workspace->origin().snapshot())->findings;
        QCOMPARE(findings.count(Severity::Warning), 1);
        QVERIFY(std::ranges::all_of(findings,
                                    [](const Finding& finding) { return finding.asset == "bike:racer"; }));
    }
};

MW_SUITE(ManifestTest)
#include "ManifestTest.moc"
