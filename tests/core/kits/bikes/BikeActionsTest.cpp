#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestBike.h"

using namespace mw;
using namespace mw::test;

class BikeActionsTest : public QObject {
    Q_OBJECT

    /// The build's pure gamma.
    static glm::vec3 linear(int red, int green, int blue)
    {
        return glm::pow(glm::vec3(red, green, blue) / 255.0F, glm::vec3(2.2F));
    }

    static glm::vec3 baseColor(const Value& material)
    {
        const Value::List factor = *material["pbrMetallicRoughness"]["baseColorFactor"].list();
        return {*factor[0].number(), *factor[1].number(), *factor[2].number()};
    }

    static glm::vec3 emission(const Value& material)
    {
        const Value strength = material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"];
        return material["emissiveFactor"].vector3().value_or(glm::vec3(0)) *
               float(strength.isNull() ? 1 : *strength.number());
    }

    WrittenModels m_written;

private Q_SLOTS:
    void appliesTheSpecRoleByRole()
    {
        TestBike bike;
        bike.spec.replace("120", "130");
        const glm::vec4 blue(0.1, 0.4, 0.8, 1);
        bike.model.materials[0].emissive = {0, 0.25, 0};
        bike.model.materials.push_back(
            {.name = "mat_bike_kite_fin", .baseColor = blue, .emissive = blue * 0.5F});
        bike.model.materials.push_back({.name = "mat_bike_kite_fork", .roughness = 0.25F});
        bike.model.materials.push_back({.name = "mat_bike_kite_tail", .baseColor = blue});
        const TestMod mod;
        bike.writeTo(mod);
        MW_ACCEPTED(mod.act("apply-spec"));

        const QByteArray glb = mod.read(kiteModel);
        const Value::List materials = *valueIn(glb, "/materials").list();
        const glm::vec3 livery = linear(0xff, 0x77, 0x33);
        const glm::vec3 metal = linear(0x22, 0x24, 0x28);
        const glm::vec3 glow = linear(0xff, 0xaa, 0x55);
        const std::array<std::pair<glm::vec3, glm::vec3>, 6> expected{{{livery, {0, 0.25, 0}},
                                                                       {metal, {}},
                                                                       {glow, glow * 1.4F},
                                                                       {livery, livery * 0.5F},
                                                                       {metal, {}},
                                                                       {blue, {}}}};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QVERIFY2(isNear(baseColor(materials[index]), expected[index].first),
                     qPrintable(materials[index].toJson()));
            QVERIFY2(isNear(emission(materials[index]), expected[index].second),
                     qPrintable(materials[index].toJson()));
        }
        QCOMPARE(materials[4]["pbrMetallicRoughness"]["roughnessFactor"].toJson(), "0.25");
        QCOMPARE(valueIn(glb, "/nodes/0/extras/mass_kg").toJson(), "130");
        QCOMPARE(bytesAfterJson(glb), bytesAfterJson(bike.glb()));
        m_written.keep(mod);

        MW_ACCEPTED(mod.act("apply-spec"));
        QCOMPARE(mod.read(kiteModel), glb);
    }

    void intensityNeedsAGlowColour()
    {
        TestBike bike;
        bike.spec = patched(bike.spec, "{\"/appearance/glowColor\": null}");
        const TestMod mod;
        bike.writeTo(mod);
        MW_ACCEPTED(mod.act("apply-spec"));
        QVERIFY(valueIn(mod.read(kiteModel), "/materials/2") == valueIn(bike.glb(), "/materials/2"));
    }

    void aRoleBelongsToOneMaterial()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        MW_ACCEPTED(mod.set({"materials[1].role=livery", "materials[2].role="}));
        const QByteArray glb = mod.read(kiteModel);
        QCOMPARE(valueIn(glb, "/materials/1/name").toDisplay(), "mat_bike_kite_livery");
        QVERIFY(!valueIn(glb, "/materials/0/name").toDisplay().contains("_livery"));
        QVERIFY(!valueIn(glb, "/materials/2/name").toDisplay().contains("_glow"));
        QVERIFY(mod.set({"materials[0].role=seat"}).contains("one of livery"));
        m_written.keep(mod);
    }

    void statsGoToTheRootWithoutASpec()
    {
        const TestMod mod;
        mod.write("kite.glb", TestBike().glb());
        MW_ACCEPTED(mod.set({"physics.massKg=95"}));
        QCOMPARE(valueIn(mod.read("kite.glb"), "/nodes/0/extras/mass_kg").toJson(), "95");
    }

    void makesABike_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("nose");
        QTest::newRow("couch") << "models/quaternius/house_interior_pack/Couch_Small1.glb" << "+z";
        QTest::newRow("couch across") << "models/quaternius/house_interior_pack/Couch_Small1.glb" << "-x";
        QTest::newRow("skinned fox") << "gltf/samples/Fox/glTF-Binary/Fox.glb" << "-z";
    }

    void makesABike()
    {
        MW_NEEDS_DATA();
        QFETCH(QString, model);
        QFETCH(QString, nose);
        const QByteArray original = readFile(dataPath(model));
        const TestMod mod;
        mod.write("model.glb", original);
        const Value triangles = mod.facts()["triangles"];
        MW_ACCEPTED(mod.act("make-bike", {"id=odd-one", "nose=" + nose, "length=2"}));

        QCOMPARE(mod.assetIds(), QStringList{"bike:odd-one"});
        QCOMPARE(mod.findings(), "warning bike.color-unused");
        QCOMPARE(bytesAfterJson(mod.read("model.glb")), bytesAfterJson(original));
        const Value facts = mod.facts();
        QVERIFY(facts["triangles"] == triangles);
        const Box hull{*facts["min"].vector3(), *facts["max"].vector3()};
        QVERIFY(isNear({hull.center().x, hull.min.z, hull.max.z}, {0, -1, 1}, 0.002F));
        QVERIFY(
            isNear(*facts["colliders"].list()->at(0)["halfExtents"].vector3(), hull.size() / 2.0F, 0.002F));
        m_written.keep(mod);
    }

    void makingABikeTurnsTheNoseForward()
    {
        const TestMod mod;
        mod.write("dart.glb", gltf::writeGlb({{boxNode("shaft", {4, 0.2, 0.2}),
                                               boxNode("tip", glm::vec3(0.2F), {-1.9, 0, 0})},
                                              {{}}}));
        MW_ACCEPTED(mod.act("make-bike", {"nose=-x", "length=2"}));
        MW_ACCEPTED(mod.act("fit-collider", {"meshes=tip"}));
        QVERIFY(isNear(*mod.facts()["colliders"].list()->at(0)["center"].vector3(), {0, 0.1, 0.95}));
    }

    void anUntaggedModelInTheGameHasAFix()
    {
        const TestMod mod;
        mod.write(kiteModel, gltf::writeGlb({{boxNode("Cube", {0.6, 0.4, 2.5})}, {{}}}));
        QCOMPARE(mod.findings(), "error bike.extras-missing, note bike.spec-missing");
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.findings(), "warning bike.color-unused");
        m_written.keep(mod);
    }

    void writtenModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(BikeActionsTest)
#include "BikeActionsTest.moc"
