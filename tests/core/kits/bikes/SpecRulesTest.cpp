#include "BikeCases.h"

using namespace mw;
using namespace mw::test;

class SpecRulesTest : public QObject {
    Q_OBJECT

    using enum BikeCase::Cure;

    static void change(TestBike& bike, const QByteArray& pointer, const QByteArray& json)
    {
        bike.spec = patched(bike.spec, "{\"" + pointer + "\": " + json + '}');
    }

    static const std::vector<BikeCase>& cases()
    {
        // clang-format off
        static const std::vector<BikeCase> all{
            {"own top-level key", "", None, [](TestBike& b) { change(b, "/notes", "[1]"); }},
            {"colour in capitals", "", None, [](TestBike& b) { b.spec.replace("#ff7733", "#FF7733"); }},
            {"no glow", "", None, [](TestBike& b) { change(b, "/appearance/glowIntensity", "0"); }},
            {"ends of the ranges", "note bike.model-not-built", None, [](TestBike& b) {
                 b.spec.replace("120", "1000").replace(": 28", ": 200").replace("1.2", "4").replace("1.4", "8");
                 b.model = {};
             }},
            {"no mass", "error bike.spec-value", None, [](TestBike& b) { change(b, "/physics/massKg", "0"); }},
            {"too heavy", "error bike.spec-value", None, [](TestBike& b) { change(b, "/physics/massKg", "1000.5"); }},
            {"too fast", "error bike.spec-value", None, [](TestBike& b) { change(b, "/physics/topSpeedMps", "201"); }},
            {"too high", "error bike.spec-value", None, [](TestBike& b) { change(b, "/physics/hoverHeight", "4.1"); }},
            {"too bright", "error bike.spec-value", None, [](TestBike& b) { change(b, "/appearance/glowIntensity", "8.1"); }},
            {"quoted number", "error json.quoted-number", Safe, [](TestBike& b) { b.spec.replace("120", "\"120\""); }},
            {"no hash", "error bike.spec-value", Safe, [](TestBike& b) { b.spec.replace("#ff7733", "ff7733"); }},
            {"short colour", "error bike.spec-value", Safe, [](TestBike& b) { b.spec.replace("#ff7733", "#f73"); }},
            {"named colour", "error bike.spec-value", None, [](TestBike& b) { b.spec.replace("#ff7733", "orange"); }},
            {"id in capitals", "error bike.spec-value", None, [](TestBike& b) { b.spec.replace("\"kite", "\"Kite"); }},
            {"empty name", "error bike.spec-value", None, [](TestBike& b) { b.spec.replace("Kite", ""); }},
            {"block is a list", "error bike.spec-value", None, [](TestBike& b) { change(b, "/physics", "[]"); }},
            {"spec is a list", "error bike.spec-value", None, [](TestBike& b) { b.spec = "[]"; }},
            {"no id", "error bike.spec-required", Safe, [](TestBike& b) { change(b, "/id", "null"); }},
            {"no name", "error bike.spec-required", Safe, [](TestBike& b) { change(b, "/displayName", "null"); }},
            {"misspelt name", "error bike.spec-required", Safe,
             [](TestBike& b) { b.spec.replace("displayName", "display_name"); }},
            {"no physics", "warning bike.spec-incomplete", Safe, [](TestBike& b) { change(b, "/physics", "null"); }},
            {"no appearance", "warning bike.spec-incomplete", Safe, [](TestBike& b) { change(b, "/appearance", "null"); }},
            {"no speed", "warning bike.spec-incomplete", Safe, [](TestBike& b) { change(b, "/physics/topSpeedMps", "null"); }},
            {"misspelt block", "warning bike.spec-incomplete", Safe, [](TestBike& b) { b.spec.replace("physics", "physcis"); }},
            {"misspelt key", "warning bike.spec-unknown-key", Safe, [](TestBike& b) { b.spec.replace("massKg", "mass"); }},
            {"unknown key", "warning bike.spec-unknown-key", Suggested, [](TestBike& b) { change(b, "/physics/accel", "9"); }},
            {"no schema", "warning bike.spec-schema", Safe, [](TestBike& b) { change(b, "/$schema", "null"); }},
            {"legacy block", "note bike.spec-legacy", Safe, [](TestBike& b) { change(b, "/rider", "{}"); }},
            {"copied spec", "warning bike.spec-file-name", Safe, [](TestBike& b) { b.spec.replace("\"kite", "\"scout"); }},
            {"not JSON", "error json.syntax", None, [](TestBike& b) { b.spec.chop(4); }},
            {"not built", "note bike.model-not-built", None, [](TestBike& b) { b.model = {}; }},
            {"no spec", "note bike.spec-missing", Suggested, [](TestBike& b) { b.spec = {}; }},
            {"other mass", "warning bike.stats-differ", Safe, [](TestBike& b) { b.spec.replace("120", "130"); }},
            {"model lacks a stat", "note bike.stats-differ", Safe, [](TestBike& b) { b.tag("bike_root", "mass_kg", {}); }},
            {"stale material", "warning bike.material-name", Safe,
             [](TestBike& b) { b.model.materials[0].name = "mat_bike_scout_livery"; }},
            {"numbered material", "warning bike.material-name", Safe, [](TestBike& b) { b.model.materials[1].name += ".001"; }},
            {"own material that ends in a role", "", None,
             [](TestBike& b) { b.model.materials.push_back({"mat_bike_kite_tail_fin"}); }},
            {"fork for chassis", "", None, [](TestBike& b) { b.model.materials[1].name = "mat_bike_kite_fork"; }},
            {"no glow material", "warning bike.color-unused", None, [](TestBike& b) { b.model.materials[2].name = "Lamp"; }},
        };
        // clang-format on
        return all;
    }

    WrittenModels m_written;

private Q_SLOTS:
    void findsAndFixes_data() { addCases(cases()); }
    void findsAndFixes() { verifyBikeCase(currentCase(cases()), m_written); }

    void pointsAtTheValue()
    {
        const TestMod mod;
        mod.write(kiteSpec, TestBike().spec.replace("120", "1400"));
        const Findings found = mod.check().findings;
        QCOMPARE(listed(found), "error bike.spec-value, note bike.model-not-built");
        QCOMPARE(found.back().location.place.pointer, "/physics/massKg");
        QVERIFY(found.back().location.position == TextPosition(6, 15));
        QVERIFY(found.back().message.toString().contains(QRegularExpression("1400.*1000 kg")));
    }

    void warnsOfAnUnderscoreButNotADash()
    {
        const TestMod mod;
        mod.write("specs/bikes/a_b.json", TestBike().spec.replace("kite", "a_b"));
        mod.write("specs/bikes/a-b.json", TestBike().spec.replace("kite", "a-b"));
        QCOMPARE(mod.findings("specs/bikes/a_b.json"),
                 "note bike.model-not-built, warning bike.id-characters");
        QCOMPARE(mod.findings("specs/bikes/a-b.json"), "note bike.model-not-built");
    }

    void movesAMisplacedModel()
    {
        const TestMod mod;
        const TestBike bike;
        mod.write(kiteSpec, bike.spec);
        mod.write("exports/final.glb", bike.glb());
        QCOMPARE(mod.findings(), "warning bike.model-location");
        mod.fix(FixKind::Safe);
        QVERIFY(QFile::exists(mod.path("exports/final.glb")));
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.findings(), "");
        QCOMPARE(mod.read(kiteModel), bike.glb());
        QVERIFY(!QFile::exists(mod.path("exports/final.glb")));
    }

    void offersAPlaceToAnExportDroppedIntoTheGame()
    {
        const TestMod mod;
        mod.write("final.glb", TestBike().glb());
        QCOMPARE(mod.findings(), "");
        mod.write("specs/bikes/other.json", TestBike().spec.replace("kite", "other"));
        QCOMPARE(mod.findings(), "note bike.model-location, note bike.model-not-built");
        mod.fix(FixKind::Suggested);
        QVERIFY(QFile::exists(mod.path(kiteModel)) && QFile::exists(mod.path(kiteSpec)));
    }

    void fixedModelsPassTheValidator() { m_written.validate(); }
};

MW_SUITE(SpecRulesTest)
#include "SpecRulesTest.moc"
