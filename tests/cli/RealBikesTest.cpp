#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

using namespace mw;
using namespace mw::test;

class RealBikesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { MW_NEEDS_DATA(); }

    void checks_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("rules");
        QTest::newRow("blender/probe.glb") << 0 << "";
        QTest::newRow("blender/probe_no_extras.glb") << 1 << "bike.extras-missing";
        QTest::newRow("blender/probe_z_up.glb") << 0 << "bike.orientation";
        QTest::newRow("legacy/racer.json") << 0 << "bike.model-not-built bike.spec-legacy bike.spec-legacy";
    }

    void checks()
    {
        const ProgramRun run =
            modwright(QString("check --format json $DATA/bikes/") + QTest::currentDataTag());
        QTEST(run.status, "status");
        const Value findings = run.json("/findings");
        QStringList rules;
        for (const Value& finding : *findings.list())
            rules += finding["rule"].toDisplay();
        QTEST(rules.join(' '), "rules");
    }

    void namesBlendersOption()
    {
        QVERIFY(modwright("check $DATA/bikes/blender/probe_no_extras.glb").out.contains("Custom Properties"));
    }

    void repairsBothFaultyExports_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("probe_no_extras.glb") << "";
        QTest::newRow("probe_z_up.glb") << " --suggested";
    }

    void repairsBothFaultyExports()
    {
        QFETCH(QString, options);
        const TestMod mod;
        mod.write("export.glb", readFile(dataPath(QString("bikes/blender/") + QTest::currentDataTag())));
        QCOMPARE(modwright("fix export.glb" + options, mod.path()).status, 0);
        QCOMPARE(mod.findings(), "");
        QCOMPARE(mod.assetIds(), QStringList{"bike:probe"});

        // Both are the same scene as the sound export.
        const Value sound =
            modwright("info $DATA/bikes/blender/probe.glb --format json").json("/assets/0/facts");
        QCOMPARE(mod.facts()["colliders"].toJson(), sound["colliders"].toJson());
        const Value sockets = sound["sockets"];
        for (const auto& [slot, position] : *sockets.map())
            QVERIFY(isNear(*mod.facts()["sockets"][slot].vector3(), *position.vector3()));
        QVERIFY(isNear(*mod.facts()["max"].vector3(), *sound["max"].vector3()));
    }

    void theGameHasNoErrors()
    {
        const ProgramRun run = modwright("check $DATA/bikes/game --format json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json("/summary/assets").toJson(), "6");
    }

    void measuresTheProbe()
    {
        const Value facts =
            modwright("info $DATA/bikes/blender/probe.glb --format json").json("/assets/0/facts");
        QCOMPARE(facts["sockets"]["fx_thruster_l"].toJson(), "[-0.22, 0.15, -1.25]");
        QCOMPARE(facts["colliders"].toJson(),
                 "[{\"shape\": \"box\", \"center\": [0, 0.2, 0], \"halfExtents\": [0.32, 0.22, 1.2]}]");
    }
};

MW_SUITE(RealBikesTest)
#include "RealBikesTest.moc"
