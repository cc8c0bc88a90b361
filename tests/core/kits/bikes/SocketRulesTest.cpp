#include "BikeCases.h"

using namespace mw;
using namespace mw::test;

class SocketRulesTest : public QObject {
    Q_OBJECT

    using enum BikeCase::Cure;

    static const std::vector<BikeCase>& cases()
    {
        // clang-format off
        static const std::vector<BikeCase> all{
            {"extra slot", "", None, [](TestBike& b) { b.add(socketNode("fx_thruster_c", {0, 2, 0})); }},
            {"any name", "", None, [](TestBike& b) { b.node("socket_seat").name = "Saddle"; }},
            {"under a turned and scaled mesh", "", None, [](TestBike& b) {
                 gltf::NewNode pod = boxNode("pod", glm::vec3(0.1F), {-0.2, 0.14, -1});
                 pod.rotation = glm::quat(0, 0, 1, 0);
                 pod.scale = glm::vec3(0.5F);
                 pod.children = {b.take("socket_fx_thruster_l")};
                 pod.children[0].translation = {0, 0, 0.7};
                 b.add(pod);
             }},
            {"thrusters under the belly", "", None, [](TestBike& b) {
                 for (const char* name : {"socket_fx_thruster_l", "socket_fx_thruster_r", "socket_fx_exhaust"})
                     b.node(name).translation = {b.node(name).translation.x, -0.3, 0};
             }},
            {"seat at the limit", "", None, [](TestBike& b) { b.node("socket_seat").translation.y = 0.4F; }},
            {"the May bike", "warning bike.seat-ignored", Suggested,
             [](TestBike& b) { b.node("socket_seat").translation.y = 0.55F; }},
            {"no seat", "error bike.socket-missing", Suggested, [](TestBike& b) { b.take("socket_seat"); }},
            {"no left thruster", "error bike.socket-missing", Suggested,
             [](TestBike& b) { b.take("socket_fx_thruster_l"); }},
            {"near miss", "error bike.socket-missing", Safe,
             [](TestBike& b) { b.tag("socket_nose_cam", "slot", "NoseCam"); }},
            {"side written out", "error bike.socket-missing", Safe, [](TestBike& b) {
                 b.tag("socket_fx_thruster_l", "slot", "thruster_left");
                 b.node("socket_fx_thruster_l").name = "Empty";
             }},
            {"no kind", "error bike.socket-missing", Safe, [](TestBike& b) { b.tag("socket_seat", "kind", {}); }},
            {"duplicate with its old slot", "error bike.socket-missing", Safe,
             [](TestBike& b) { b.tag("socket_fx_thruster_r", "slot", "fx_thruster_l"); }},
            {"two seats", "error bike.socket-repeated", None, [](TestBike& b) { b.add(b.node("socket_seat")); }},
            {"two flags", "warning bike.socket-repeated", None, [](TestBike& b) {
                 b.add(socketNode("flag", {}));
                 b.add(socketNode("flag", {}));
             }},
            {"no slot", "warning bike.socket-slot", None,
             [](TestBike& b) { b.add({.name = "Empty", .extras = {{"kind", "socket"}}}); }},
            {"mesh under a socket", "warning bike.mesh-under-socket", Safe,
             [](TestBike& b) { b.add(boxNode("flame", glm::vec3(0.1F)), "socket_fx_exhaust"); }},
            {"mesh under a collider", "warning bike.mesh-under-socket", Safe,
             [](TestBike& b) { b.add(boxNode("plate", glm::vec3(0.1F)), "collider_body"); }},
            {"socket is a mesh", "warning bike.mesh-under-socket", Suggested,
             [](TestBike& b) { b.node("socket_seat").primitives = boxNode("", glm::vec3(0.1F)).primitives; }},
            {"thrusters swapped", "warning bike.thrusters-swapped", Safe, [](TestBike& b) {
                 std::swap(b.node("socket_fx_thruster_l").translation, b.node("socket_fx_thruster_r").translation);
             }},
            {"backwards", "warning bike.orientation", Suggested, [](TestBike& b) { b.turnParts(180, {0, 1, 0}); }},
            {"sideways", "warning bike.orientation", Suggested, [](TestBike& b) { b.turnParts(90, {0, 1, 0}); }},
            {"Z up", "warning bike.orientation", Suggested, [](TestBike& b) { b.turnParts(90, {1, 0, 0}); }},
            {"root turned", "warning bike.orientation", None,
             [](TestBike& b) { b.root().rotation = glm::quat(0, 0, 1, 0); }},
            {"backwards with no meshes", "warning bike.orientation", Suggested, [](TestBike& b) {
                 b.take("hull");
                 b.turnParts(180, {0, 1, 0});
             }},
            {"hull shrunk to a point", "warning bike.collider-fit", Suggested,
             [](TestBike& b) { b.node("hull").scale = glm::vec3(0); }},
        };
        // clang-format on
        return all;
    }

    WrittenModels m_written;

private Q_SLOTS:
    void findsAndFixes_data() { addCases(cases()); }
    void findsAndFixes() { verifyBikeCase(currentCase(cases()), m_written); }

    void missingThrusterMirrorsItsTwin()
    {
        TestBike bike;
        bike.take("socket_fx_thruster_l");
        const TestMod mod;
        bike.writeTo(mod);
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.facts()["sockets"]["fx_thruster_l"].toJson(), "[-0.2, 0.14, -1.35]");
    }

    void freedMeshStaysWhereItWas()
    {
        TestBike bike;
        bike.add(boxNode("flame", glm::vec3(0.2F), {0, 0, -0.5}), "socket_fx_exhaust");
        const TestMod mod;
        bike.writeTo(mod);
        mod.fix();
        QCOMPARE(mod.findings(), "");
        QVERIFY(isNear(*mod.facts()["min"].vector3(), {-0.3, -0.03, -2.1}));
    }

    void fixedModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(SocketRulesTest)
#include "SocketRulesTest.moc"
