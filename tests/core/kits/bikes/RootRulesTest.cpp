#include "BikeCases.h"

using namespace mw;
using namespace mw::test;

class RootRulesTest : public QObject {
    Q_OBJECT

    using enum BikeCase::Cure;

    static void stripTags(TestBike& bike)
    {
        bike.root().extras = {};
        for (gltf::NewNode& part : bike.root().children)
            part.extras = {};
    }

    static void nestRoot(TestBike& bike, gltf::NewNode parent)
    {
        parent.children = bike.model.roots;
        bike.model.roots = {parent};
    }

    static const std::vector<BikeCase>& cases()
    {
        // clang-format off
        static const std::vector<BikeCase> all{
            {"faultless", "", None, [](TestBike&) {}},
            {"moved root", "", None, [](TestBike& b) { b.root().translation = {5, 3, -8}; }},
            {"scaled root", "", None, [](TestBike& b) { b.root().scale = {2, 3, 0.5}; }},
            {"nested root", "", None, [](TestBike& b) { nestRoot(b, {"Scene", {1, 2, 3}}); }},
            {"root under a turned parent", "", None,
             [](TestBike& b) { nestRoot(b, {"Turntable", {}, glm::quat(0, 0, 1, 0)}); }},
            {"empty beside the root", "", None, [](TestBike& b) { b.model.roots.push_back({"Sun"}); }},
            {"no meshes", "", None, [](TestBike& b) { b.take("hull"); }},
            {"stats as floats", "", None, [](TestBike& b) { b.tag("bike_root", "hover_height", double(1.2F)); }},
            {"no extras", "error bike.extras-missing", Safe, stripTags},
            {"root with no kind", "error bike.root-missing", Safe,
             [](TestBike& b) { b.tag("bike_root", "kind", {}); }},
            {"kind in capitals", "error bike.root-missing", Safe,
             [](TestBike& b) { b.tag("bike_root", "kind", "Bike"); }},
            {"no root", "error bike.root-missing", None,
             [](TestBike& b) { b.model.roots = std::vector(b.root().children); }},
            {"second bike", "error bike.root-repeated", None, [](TestBike& b) {
                 b.model.roots.push_back(b.root());
                 b.model.roots[1].name = "bike_root.001";
                 b.model.roots[1].translation = {3, 1, 0};
             }},
            {"root renamed", "error bike.root-name", Safe, [](TestBike& b) { b.root().name = "Kite"; }},
            {"stale id", "warning bike.root-id", Safe, [](TestBike& b) { b.tag("bike_root", "bike_id", "scout"); }},
            {"no id", "warning bike.root-id", Safe, [](TestBike& b) { b.tag("bike_root", "bike_id", {}); }},
            {"stat as text", "warning bike.root-stat", Safe, [](TestBike& b) { b.tag("bike_root", "mass_kg", "120"); }},
            {"negative stat", "warning bike.root-stat", Safe, [](TestBike& b) { b.tag("bike_root", "mass_kg", -1); }},
            {"hull outside", "warning bike.outside-root", Suggested,
             [](TestBike& b) { b.model.roots.push_back(b.take("hull")); }},
            {"socket outside", "warning bike.outside-root", Safe,
             [](TestBike& b) { b.model.roots.push_back(b.take("socket_seat")); }},
            {"mesh above the root", "warning bike.outside-root", None,
             [](TestBike& b) { nestRoot(b, boxNode("fairing", glm::vec3(1))); }},
            {"tags on the mesh", "error bike.tags-on-mesh", Safe, [](TestBike& b) {
                 b.root().primitives = b.node("hull").primitives;
                 b.modelChanges = "{\"/nodes/0/extras\": null, \"/meshes/0/extras\": " +
                                  Value(b.root().extras).toJson().toUtf8() + '}';
             }},
            {"needs Draco", "error bike.compression", None, [](TestBike& b) {
                 b.modelChanges = "{\"/extensionsUsed\": [\"KHR_draco_mesh_compression\"],"
                                  "\"/extensionsRequired\": [\"KHR_draco_mesh_compression\"]}";
             }},
            {"offers KTX2", "warning bike.compression", None,
             [](TestBike& b) { b.modelChanges = "{\"/extensionsUsed\": [\"KHR_texture_basisu\"]}"; }},
            {"damaged model", "error gltf.reference", None,
             [](TestBike& b) { b.modelChanges = "{\"/nodes/1/mesh\": 9}"; }},
        };
        // clang-format on
        return all;
    }

    WrittenModels m_written;

private Q_SLOTS:
    void findsAndFixes_data() { addCases(cases()); }
    void findsAndFixes() { verifyBikeCase(currentCase(cases()), m_written); }

    void rootNameIsOnlyAWarningWithoutASpec()
    {
        TestBike bike;
        bike.root().name = "Kite";
        const TestMod mod;
        mod.write("kite.glb", bike.glb());
        QCOMPARE(mod.findings(), "warning bike.root-name");
    }

    void taggingByNameWritesNoInvalidId()
    {
        TestBike bike;
        stripTags(bike);
        for (Material& material : bike.model.materials)
            material.name = "Material";
        const TestMod mod;
        mod.write("My Kite (2).glb", bike.glb());
        mod.fix();
        QCOMPARE(valueIn(mod.read("My Kite (2).glb"), "/nodes/0/extras").toJson(), "{\"kind\": \"bike\"}");
        QCOMPARE(mod.findings(), "warning bike.root-id");
    }

    void fixedModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(RootRulesTest)
#include "RootRulesTest.moc"
