#include "support/Cases.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestBike.h"

using namespace mw;
using namespace mw::test;

class RigEditsTest : public QObject {
    Q_OBJECT

    struct Parent {
        const char* name;
        QByteArray transform;
        glm::vec3 local; ///< Of the root-space point (1, 2, 3).
    };

    static const std::vector<Parent>& parents()
    {
        static const std::vector<Parent> all{
            {"moved", "\"translation\": [1, 1, 1]", {0, 1, 2}},
            {"turned", "\"rotation\": [0, 0.70710678, 0, 0.70710678]", {-3, 2, 1}},
            {"scaled", "\"scale\": [2, 4, 0.5]", {0.5, 0.5, 6}},
            {"mirrored", "\"scale\": [1, -1, 1]", {1, -2, 3}},
            {"matrix", "\"matrix\": [0,2,0,0, -2,0,0,0, 0,0,2,0, 1,0,0,1]", {1, 0, 1.5}}};
        return all;
    }

    /// The root is moved, turned and scaled; node 1 is "arm", and node 2 under it is the seat.
    static void writeArm(const TestMod& mod, const QByteArray& transform)
    {
        mod.write(
            "arm.glb",
            packGlb("{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": ["
                    "{\"name\": \"bike_root\", \"translation\": [7, 8, 9], \"rotation\": [1, 0, 0, 0], "
                    "\"scale\": [3, 3, 3], "
                    "\"extras\": {\"kind\": \"bike\"}, \"children\": [1]}, {\"name\": \"arm\", \"children\": "
                    "[2], " +
                    transform +
                    "}, {\"name\": \"seat\", \"extras\": {\"kind\": \"socket\", \"slot\": \"seat\"}}]}"));
    }

    static QString socketOf(const TestMod& mod, const QString& slot)
    {
        return mod.facts()["sockets"][slot].toJson();
    }
    static QString nodeValue(const TestMod& mod, const QString& below)
    {
        return valueIn(mod.read(kiteModel), "/nodes/" + below).toJson();
    }

    WrittenModels m_written;

private Q_SLOTS:
    void setsInRootSpace_data() { addCases(parents()); }
    void setsInRootSpace()
    {
        const Parent& parent = currentCase(parents());
        const TestMod mod;
        writeArm(mod, parent.transform);
        MW_ACCEPTED(mod.set({"sockets.seat=1,2,3"}));
        const Value seat = valueIn(mod.read("arm.glb"), "/nodes/2");
        QVERIFY2(isNear(*seat["translation"].vector3(), parent.local), qPrintable(seat.toJson()));
        QVERIFY(seat["rotation"].isNull() && seat["scale"].isNull());
        m_written.keep(mod);

        MW_ACCEPTED(mod.act("reparent", {"node=seat", "parent=bike_root"}));
        QVERIFY(isNear(*valueIn(mod.read("arm.glb"), "/nodes/2/translation").vector3(), {1, 2, 3}));
        QCOMPARE(valueIn(mod.read("arm.glb"), "/nodes/0/children").toJson(), "[1, 2]");
        m_written.keep(mod);
    }

    void refusesWhatCannotBeWritten()
    {
        const TestMod mod;
        writeArm(mod, "\"scale\": [0, 1, 1]");
        QVERIFY(mod.set({"sockets.seat=1,2,3"}).contains("scaled to nothing"));
        writeArm(mod, "\"scale\": [0.01, 1, 1]");
        QVERIFY(mod.set({"sockets.seat=1e38,0,0"}).contains("too far"));
        QVERIFY(mod.act("reparent", {"node=arm", "parent=seat"}).contains("under itself"));
    }

    void onlyTheEditedNumbersChange()
    {
        const QByteArray json =
            "{\"extensions\":{\"ACME_x\":{\"z\":1E2,\"a\":[1.50]}},\"extensionsUsed\":[\"ACME_x\"],\"nodes\":"
            "[{"
            "\"translation\":[0.10000000149011612,0.5,-1e-1],\"extras\":{\"slot\":\"a\",\"kind\":\"socket\"}}"
            "],"
            "\"scenes\":[{\"nodes\":[0]}],\"buffers\":[{\"byteLength\":5}],\"asset\":{\"version\":\"2.0\"}}";
        const QByteArray binary("\1\0\2\xff\3", 5);
        const TestMod mod;
        mod.write("a.glb", packGlb(json, binary));
        for (const QByteArray y : {"0.25", "0.125", "0.0625", "0.03125", "2", "0.5"}) {
            MW_ACCEPTED(mod.set({"sockets.a=0.1," + y + ",-0.1"}));
            QCOMPARE(mod.read("a.glb"), packGlb(QByteArray(json).replace(",0.5,", ',' + y + ','), binary));
            m_written.keep(mod);
        }
    }

    void turnsInDegrees()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        MW_ACCEPTED(mod.set({"sockets.seat.rotation=0,90,0"}));
        QCOMPARE(nodeValue(mod, "3/rotation"), "[0, 0.707107, 0, 0.707107]");
        MW_ACCEPTED(mod.set({"colliders[0].rotation=90,0,0"}));
        QCOMPARE(nodeValue(mod, "2/scale"), "[0.33, 0.24, 1.25]");
        m_written.keep(mod);
    }

    void resizesAndReshapesACollider()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        MW_ACCEPTED(mod.set({"colliders[0].halfExtents=0.3,0.2,1.1"}));
        QCOMPARE(nodeValue(mod, "2/scale"), "[0.3, 0.2, 1.1]");
        QCOMPARE(mod.findings(), "");
        QVERIFY(mod.set({"colliders[0].halfExtents=0,1,1"}).contains("above 0"));
        MW_ACCEPTED(mod.set({"colliders[0].shape=sphere"}));
        MW_ACCEPTED(mod.set({"colliders[0].radius=0.7"}));
        QCOMPARE(nodeValue(mod, "2/extras"),
                 "{\"kind\": \"collider\", \"shape\": \"sphere\", \"radius\": 0.7}");
        m_written.keep(mod);
    }

    void addsRenamesMirrorsAndDeletesSockets()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        QVERIFY(mod.act("add-socket", {"slot=seat"}).contains("already"));
        MW_ACCEPTED(mod.act("add-socket", {"slot=lamp", "position=-0.5,0.1,1"}));
        QVERIFY(mod.act("mirror", {"node=socket_lamp"}).contains("no twin"));
        MW_ACCEPTED(mod.act("rename", {"node=socket_lamp", "name=lamp_l"}));
        MW_ACCEPTED(mod.set({"sockets.lamp_l.rotation=0,60,0"}));
        MW_ACCEPTED(mod.act("mirror", {"node=socket_lamp_l"}));
        QCOMPARE(socketOf(mod, "lamp_r"), "[0.5, 0.1, 1]");
        QCOMPARE(nodeValue(mod, "9/rotation"), "[0, -0.5, 0, 0.866025]");
        MW_ACCEPTED(mod.set({"sockets.lamp_r=0.7,0,0"}));
        MW_ACCEPTED(mod.act("mirror", {"node=socket_lamp_r"}));
        QCOMPARE(socketOf(mod, "lamp_l"), "[-0.7, 0, 0]");
        m_written.keep(mod);

        MW_ACCEPTED(mod.act("delete", {"node=socket_lamp_l"}));
        MW_ACCEPTED(mod.act("delete", {"node=socket_lamp_r"}));
        QCOMPARE(mod.read(kiteModel), TestBike().glb());
    }

    void fitsColliders()
    {
        TestBike bike;
        bike.add(boxNode("fin", {0.1, 0.6, 0.2}, {0, 0.7, -1}));
        const TestMod mod;
        bike.writeTo(mod);
        MW_ACCEPTED(mod.act("fit-collider"));
        MW_ACCEPTED(mod.act("add-collider", {"meshes=fin"}));
        QCOMPARE(mod.facts()["colliders"].toJson(),
                 "[{\"shape\": \"box\", \"center\": [0, 0.5, 0], \"halfExtents\": [0.3, 0.5, 1.25]}, "
                 "{\"shape\": \"box\", \"center\": [0, 0.7, -1], \"halfExtents\": [0.05, 0.3, 0.1]}]");
        for (const QString shape : {"sphere", "cylinder", "capsule"})
            MW_ACCEPTED(mod.act("add-collider", {"shape=" + shape, "meshes=fin"}));
        QCOMPARE(mod.findings(), "");
        QVERIFY(mod.act("add-collider", {"meshes=wing"}).contains("no node"));
        m_written.keep(mod);
    }

    void setsAndRemovesAProperty()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        MW_ACCEPTED(mod.act("set-property", {"node=socket_seat", "key=a/b", "value=[1, \"x\"]"}));
        QCOMPARE(nodeValue(mod, "3/extras/a~1b"), "[1, \"x\"]");
        m_written.keep(mod);
        MW_ACCEPTED(mod.act("set-property", {"node=socket_seat", "key=a/b", "value="}));
        QCOMPARE(mod.read(kiteModel), TestBike().glb());
    }

    void deletingKeepsChildrenInPlace()
    {
        TestBike bike;
        bike.add(socketNode("hat", {0, 1, 0}), "socket_seat");
        const TestMod mod;
        bike.writeTo(mod);
        MW_ACCEPTED(mod.act("delete", {"node=socket_seat"}));
        QCOMPARE(socketOf(mod, "hat"), "[0, 1.2, -0.1]");
        QCOMPARE(mod.findings(), "error bike.socket-missing");
        m_written.keep(mod);
    }

    void deletingLeavesNumbersThatAnExtensionMayHold()
    {
        TestBike bike;
        bike.modelChanges =
            "{\"/extensionsUsed\": [\"ACME_lod\"], \"/extensions\": {\"ACME_lod\": {\"node\": 7}}}";
        const TestMod mod;
        bike.writeTo(mod);
        MW_ACCEPTED(mod.act("delete", {"node=socket_seat"}));
        QCOMPARE(nodeValue(mod, "7/name"), "\"socket_fx_exhaust\"");
        QCOMPARE(socketOf(mod, "seat"), "null");
        m_written.keep(mod);
    }

    void deletingRenumbersSkinsAndAnimations()
    {
        MW_NEEDS_DATA();
        // Its nodes are a mesh and two joints; a socket goes in before them.
        const QByteArray original =
            readFile(dataPath("gltf/samples/SimpleSkin/glTF-Embedded/SimpleSkin.gltf"));
        Value::List nodes = *valueIn(original, "/nodes").list();
        nodes.insert(nodes.begin(), Value::Map{{"name", "s"}, {"extras", socketNode("a", {}).extras}});
        const TestMod mod;
        mod.write("skin.gltf", patched(original, "{\"/nodes\": " + Value(nodes).toJson().toUtf8() +
                                                     ", \"/nodes/2/children\": [3], \"/scenes/0/nodes\": [0, "
                                                     "1, 2], \"/skins/0/joints\": [2, 3], "
                                                     "\"/animations/0/channels/0/target/node\": 3}"));
        MW_ACCEPTED(mod.act("delete", {"node=s"}));
        QCOMPARE(valueIn(mod.read("skin.gltf")).toJson(), valueIn(original).toJson());

        MW_ACCEPTED(mod.act("set-property", {"node=#2", "key=kind", "value=socket"}));
        QVERIFY(mod.act("delete", {"node=#2"}).contains("a skin or an animation"));
    }

    void writtenModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(RigEditsTest)
#include "RigEditsTest.moc"
