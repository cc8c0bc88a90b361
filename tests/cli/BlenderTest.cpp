#include "BlenderMod.h"
#include "gltf/Document.h"
#include "json/Editor.h"

#include <QStandardPaths>

using namespace mw;
using test::BlenderMod;

/// With the real Blender. The tests build on each other.
class BlenderTest : public QObject {
    Q_OBJECT

    BlenderMod m_mod;

    QByteArray glb() const { return BlenderMod::read(m_mod.path("public/assets/bikes/kite.glb")); }

    void inBlender(const QStringList& file, const QByteArray& script) const
    {
        BlenderMod::write(m_mod.beside("script.py"), script);
        const auto run = m_mod.run(
            "blender", QStringList{"--background", "--factory-startup", "--disable-autoexec"} + file +
                           QStringList{"--python-exit-code", "1", "--python", m_mod.beside("script.py")});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
    }

    void succeed(const QString& line) const
    {
        const auto run = m_mod.modwright(line);
        QVERIFY2(run.status == 0, qPrintable(line + '\n' + run.out + run.err));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("blender").isEmpty()) {
            QVERIFY2(!qEnvironmentVariableIsSet("CI"), "CI must have Blender");
            QSKIP("Blender is not installed");
        }
        inBlender({}, BlenderMod::read(QFINDTESTDATA("kite_scene.py")));
        BlenderMod::write(m_mod.path("specs/bikes/kite.json"),
                          json::newFile(Value::Map{{"id", "kite"},
                                                   {"displayName", "Kite"},
                                                   {"physics", Value::Map{{"massKg", 130}}},
                                                   {"appearance", Value::Map{{"liveryColor", "#ff0000"}}}}));
    }

    void exportsWhatIsVisible()
    {
        succeed("bike build mod");
        const gltf::Document model("kite.glb", glb());
        QVERIFY(!glb().contains("wip_") && !glb().contains("KHR_lights") && !model.json().root()["cameras"]);
        QVERIFY(!QFile::exists(m_mod.beside("script-ran")));
        QCOMPARE(QDir(m_mod.path("bikes-src")).entryList(QDir::Files), {"kite.blend"});

        const auto info = m_mod.modwright("info mod --format json");
        QCOMPARE(info.json("/assets/0/facts/triangles").toJson(), "24");
        QCOMPARE(info.json("/assets/0/facts/sockets/seat").toJson(), "[0, 0.2, -0.1]");
        const auto root = std::ranges::find(model.nodes(), "bike_root", &gltf::Node::name);
        QCOMPARE(root->extras["mass_kg"].number(), 130);
        QVERIFY(root->extras["bike_id"].equals("kite"));
    }

    void theScriptMakesTheSameEditsInBlender()
    {
        for (const QString line : {
                 "set mod sockets.seat=0.05,0.15,-0.3 sockets.fx_thruster_l=-0.25,0.1,-1.25",
                 "set mod materials[0].role=livery",
                 "set mod colliders[0].halfExtents=0.35,0.25,1.1 colliders[0].center=0,0.05,0.1",
                 "set mod colliders[0].rotation=5,10,15",
                 "do mod add-collider shape=capsule",
                 "do mod add-socket slot=flag position=0.1,0.5,-1",
                 "do mod reparent node=socket_fx_thruster_l parent=pod",
                 "do mod reparent node=socket_fx_exhaust parent=Cube",
                 "do mod rename node=collider_body name=l'\"box\\é",
                 "do mod set-property node=socket_flag key=wave value=2.5",
                 "do mod delete node=socket_spare",
             })
            succeed(line);
        const gltf::Document edited("kite.glb", glb());

        const QByteArray script = m_mod.modwright("bike script mod").out.toUtf8();
        inBlender({m_mod.path("bikes-src/kite.blend")}, script + script + "bpy.ops.wm.save_mainfile()\n");
        succeed("bike build mod");

        const gltf::Document exported("kite.glb", glb());
        QCOMPARE(exported.nodes().size(), edited.nodes().size());
        for (const gltf::Node& wanted : edited.nodes()) {
            const auto found = std::ranges::find(exported.nodes(), wanted.name, &gltf::Node::name);
            QVERIFY2(found != exported.nodes().end(), qPrintable(wanted.name));
            QCOMPARE(found->parent ? exported.nodes()[*found->parent].name : "",
                     wanted.parent ? edited.nodes()[*wanted.parent].name : "");
            for (int column = 0; column < 4; ++column)
                QVERIFY2(test::isNear(found->world[column], wanted.world[column]), qPrintable(wanted.name));
            QCOMPARE(found->extras.size(), wanted.extras.size());
            for (const json::Node tag : wanted.extras)
                QCOMPARE(found->extras.member(tag.key()).value().toJson(), tag.value().toJson());
        }
        QCOMPARE(exported.tables().materials.front().material.name, "mat_bike_kite_livery");
        QVERIFY(test::isNear(exported.tables().materials.front().material.baseColor, {1, 0, 0}));
        QVERIFY(m_mod.modwright("bike script mod").err.contains("No edits are remembered"));
    }

    void passesOnBlendersMessage()
    {
        const QByteArray before = glb();
        BlenderMod::write(m_mod.path("bikes-src/kite.blend"), "not a blend file");
        const auto run = m_mod.modwright("bike build mod");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("It said"), qPrintable(run.err));
        QCOMPARE(glb(), before);
    }
};

MW_SUITE(BlenderTest)
#include "BlenderTest.moc"
