#include "BikeCases.h"

using namespace mw;
using namespace mw::test;

class ColliderRulesTest : public QObject {
    Q_OBJECT

    using enum BikeCase::Cure;

    static void setHalfExtents(TestBike& bike, const Value& value)
    {
        bike.tag("collider_body", "half_extents", value);
    }

    static void swapAxes(TestBike& bike) { setHalfExtents(bike, glm::vec3(0.33, 1.25, 0.24)); }

    static const std::vector<BikeCase>& cases()
    {
        // clang-format off
        static const std::vector<BikeCase> all{
            {"unscaled empty", "", None, [](TestBike& b) { b.collider().scale = glm::vec3(1); }},
            {"mirrored empty", "", None, [](TestBike& b) { b.collider().scale.x *= -1; }},
            {"wide wings", "", None, [](TestBike& b) { b.add(boxNode("wings", {3.4, 0.05, 0.6}, {0, 0.3, 0})); }},
            {"tall mast", "", None, [](TestBike& b) { b.add(boxNode("mast", {0.02, 2.4, 0.02}, {0, 1.6, -1})); }},
            {"all shapes", "", None, [](TestBike& b) {
                 b.add(colliderNode("a", {0, 0.2, 1}, {{"shape", "sphere"}, {"radius", 0.3}}));
                 b.add(colliderNode("b", {0, 0.2, 0}, {{"shape", "cylinder"}, {"radius", 0.2}, {"height", 0.6}}));
                 b.add(colliderNode("c", {0, 0.2, -1}, {{"shape", "capsule"}, {"radius", 0.2}, {"height", 0.2}}));
                 b.add(colliderNode("d", {0, 0.4, -1}, {{"shape", "box"}, {"half_extents", glm::vec3(0.02, 0.3, 0.1)}}));
             }},
            {"lying capsule", "", None, [](TestBike& b) {
                 b.collider() = colliderNode("a", {0, 0.2, 0}, {{"shape", "capsule"}, {"radius", 0.45}, {"height", 1.2}});
                 b.node("a").rotation = glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0));
             }},
            {"none", "error bike.collider-missing", Suggested, [](TestBike& b) { b.take("collider_body"); }},
            {"untagged", "error bike.collider-missing", Safe, [](TestBike& b) { b.collider().extras = {}; }},
            {"Box", "warning bike.collider-shape", Safe, [](TestBike& b) { b.tag("collider_body", "shape", "Box"); }},
            {"no shape", "warning bike.collider-shape", Safe, [](TestBike& b) { b.tag("collider_body", "shape", {}); }},
            {"cone", "warning bike.collider-shape", None,
             [](TestBike& b) { b.add(colliderNode("a", {}, {{"shape", "cone"}, {"radius", 1}})); }},
            {"no size", "warning bike.collider-size", Safe, [](TestBike& b) { setHalfExtents(b, {}); }},
            {"two numbers", "warning bike.collider-size", Safe, [](TestBike& b) { setHalfExtents(b, Value::List{1, 2}); }},
            {"negative size", "warning bike.collider-size", Safe,
             [](TestBike& b) { setHalfExtents(b, glm::vec3(0.33, 0.24, -1.25)); }},
            {"no height", "warning bike.collider-size", None,
             [](TestBike& b) { b.add(colliderNode("a", {}, {{"shape", "capsule"}, {"radius", 1}})); }},
            {"under the hull", "warning bike.collider-parent", Safe, [](TestBike& b) {
                 b.collider().translation = {};
                 b.add(b.take("collider_body"), "hull");
             }},
            {"under a scaled hull", "warning bike.collider-parent", Safe, [](TestBike& b) {
                 b.node("hull") = boxNode("hull", glm::vec3(2), {0, 0.2, 0});
                 b.node("hull").scale = {0.3, 0.2, 1.25};
                 b.collider().translation = {};
                 b.collider().scale = {1.1, 1.2, 1};
                 b.add(b.take("collider_body"), "hull");
             }},
            {"swapped", "warning bike.collider-axes", Safe, swapAxes},
            {"swapped and unscaled", "warning bike.collider-axes", Safe, [](TestBike& b) {
                 swapAxes(b);
                 b.collider().scale = glm::vec3(1);
             }},
            {"swapped with no meshes", "warning bike.collider-axes", Safe, [](TestBike& b) {
                 swapAxes(b);
                 b.take("hull");
             }},
            {"rescaled", "warning bike.collider-stale", Safe, [](TestBike& b) { b.collider().scale.z = 1.4F; }},
            {"shrunk out of the way", "warning bike.collider-stale", Suggested,
             [](TestBike& b) { b.collider().scale = glm::vec3(0.05F); }},
            {"whole sizes", "warning bike.collider-fit", Suggested,
             [](TestBike& b) { setHalfExtents(b, b.collider().scale *= 2); }},
            {"tiny", "warning bike.collider-fit", Suggested,
             [](TestBike& b) { setHalfExtents(b, b.collider().scale *= 0.1F); }},
            {"beside the hull", "warning bike.collider-fit", Suggested, [](TestBike& b) { b.collider().translation.x = 2; }},
        };
        // clang-format on
        return all;
    }

    WrittenModels m_written;

private Q_SLOTS:
    void findsAndFixes_data() { addCases(cases()); }
    void findsAndFixes() { verifyBikeCase(currentCase(cases()), m_written); }

    void swappingAxesRestoresTheFile()
    {
        TestBike bike;
        bike.tag("collider_body", "half_extents", glm::vec3(0.33, 1.25, 0.24));
        const TestMod mod;
        bike.writeTo(mod);
        mod.fix();
        QCOMPARE(mod.read(kiteModel), TestBike().glb());
    }

    void fixedModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(ColliderRulesTest)
#include "ColliderRulesTest.moc"
