#include "kits/projectiles/ProjectileRules.h"
#include "SpearMod.h"
#include "gltf/Writer.h"
#include "kits/projectiles/examples/Models.h"
#include "mesh/Solids.h"
#include "support/Cases.h"
#include "support/Suite.h"

namespace mw::projectiles {

class ProjectileRulesTest : public QObject {
    Q_OBJECT

    enum class Cure { None, Safe, Suggested };
    using enum Cure;

    /// One thing done to the faultless mod, and exactly what is found.
    struct Case {
        const char* name;
        const char* findings;
        Cure cure;
        const char* recipeChanges = nullptr;
        void (*vary)(const SpearMod&) = nullptr;
    };

    static void writeBar(const SpearMod& mod, float firstU, float lastU)
    {
        Mesh bar = roundedBox({0.1F, 0.1F, 1}, 0.01F);
        bar.uvs[0].assign(bar.positions.size(), {firstU, 0.5F});
        bar.uvs[0].back().x = lastU;
        mod.write("munitions/spear.glb", gltf::writeGlb({{{.name = "Bar", .primitives = {{bar}}}}}));
    }

    /// Defined below, since moc misreads its raw strings.
    static const std::vector<Case>& cases();

private Q_SLOTS:
    void findsAndFixes_data() { test::addCases(cases()); }

    void findsAndFixes()
    {
        const Case& one = test::currentCase(cases());
        const SpearMod mod;
        if (one.recipeChanges != nullptr)
            mod.patch(one.recipeChanges);
        if (one.vary != nullptr)
            one.vary(mod);
        const Findings found = mod.check().findings;
        QCOMPARE(test::listed(found), one.findings);
        for (const Finding& finding : found)
            QVERIFY2(!finding.message.toString().contains('%'), qPrintable(finding.message.toString()));

        const auto before = mod.everything();
        mod.fix(FixKind::Safe);
        QCOMPARE(mod.everything() != before, one.cure == Safe);
        if (one.cure == Suggested)
            mod.fix(FixKind::Suggested);
        if (one.cure != None)
            QCOMPARE(mod.findings(), "");
    }

    void tooManyTrianglesAreReduced()
    {
        const SpearMod mod;
        mod.write("munitions/spear.glb", examples::boulderGlb());
        mod.patch(R"({"/triangles": 0})");
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.findings(), "warning projectile.no-uvs");
        QVERIFY(*mod.facts(SpearMod::spear)["triangles"].number() <= 3000);
    }

    void everyRuleHasAFailingCase()
    {
        for (const Rule& rule : rules::projectile::all.rules())
            QVERIFY2(std::ranges::any_of(
                         cases(),
                         [&](const Case& one) {
                             return QString(one.findings).split(QRegularExpression("[, ]")).contains(rule.id);
                         }),
                     rule.id);
    }
};

const std::vector<ProjectileRulesTest::Case>& ProjectileRulesTest::cases()
{
    using M = SpearMod;
    // clang-format off
    static const std::vector<Case> all{
        {"as it is", "", None},
        {"only a model and a speed", "warning projectile.sideways", Suggested, nullptr,
         [](const M& m) { m.write(M::recipe, R"({"model": "spear.glb", "speed": 15})"); }},
        {"size as text", "error projectile.recipe", None, R"({"/size": "big"})"},
        {"no model", "error projectile.recipe", None, R"({"/model": null})"},
        {"model gone", "error file.missing", None, R"({"/model": "lance.glb"})"},
        {"newer format", "error file.newer-format", None, R"({"/format": 2})"},
        {"misspelt key", "warning projectile.recipe-key", Suggested, R"({"/impactDoner": "Mortar"})"},
        {"own key", "", None, R"({"/notes": "for the second era"})"},

        {"sprite donor", "error projectile.sprite-donor", Suggested, R"({"/trailDonor": "mortar"})"},
        {"sprite donor by GUID", "error projectile.sprite-donor", Suggested, R"({"/trailDonor": "-158095723, 1273169868, -1678670421, 469621862"})"},
        {"sprite impacts", "", None, R"({"/impactDonor": "Mortar"})"},
        {"mesh donor in hex", "", None, R"({"/trailDonor": "AE755709995B3B244AE262A7D724D8C8"})"},
        {"donor never dumped", "note projectile.unknown-donor", None, R"({"/trailDonor": "25a8c2503f669cf43b8f0efc020372f2"})"},
        {"misspelt donor", "note projectile.unknown-donor", Suggested, R"({"/trailDonor": "ThrownSpaer"})"},
        {"donor with no verdict", "warning projectile.donor-data", None, nullptr,
         [](const M& m) { m.write("modwright.json", R"({"format": 1, "projectiles": {"donors": [{"name": "Dart"}]}})"); }},
        {"three numbers", "error projectile.guid-malformed", None, R"({"/trailDonor": "1,2,3"})"},
        {"dashed impact donor", "warning projectile.guid-malformed", None, R"({"/impactDonor": "25a8c250-3f66-9cf4-3b8f-0efc020372f2"})"},
        {"zero donor", "error projectile.guid-zero", None, R"({"/trailDonor": "0,0,0,0"})"},
        {"mistyped donor", "warning projectile.guid-unusual", None, R"({"/trailDonor": "1,2,3,4"})"},

        {"at the pole", "warning projectile.gimbal-pole", Suggested, R"({"/rotationOffset": [0, 0, 0], "/importAngles": [90, 0, 0]})"},
        {"at the pole as 270", "warning projectile.gimbal-pole", Suggested, R"({"/rotationOffset": [0, 0, 0], "/importAngles": [270, 0, 0]})"},
        {"clear of the pole", "", None, R"({"/rotationOffset": [30, 0, 0], "/importAngles": [60, 0, 0]})"},
        {"upright", "warning projectile.sideways", Suggested, R"({"/importAngles": [0, 0, 0]})"},
        {"sideways", "warning projectile.sideways", Suggested, R"({"/importAngles": [0, 0, 90]})"},
        {"tinted", "warning projectile.tint", Suggested, R"({"/tint": "#4080ff"})"},
        {"the Lab's own black", "", None, R"({"/tint": "#000000"})"},
        {"too fast", "warning projectile.too-fast", Suggested, R"({"/speed": 21})"},
        {"the donor's speed", "warning projectile.too-fast", Suggested, R"({"/speed": 0})"},
        {"just slow enough", "", None, R"({"/speed": 20})"},
        {"no UVs", "warning projectile.no-uvs", None, nullptr, [](const M& m) { m.write("munitions/spear.glb", examples::boulderGlb()); }},
        {"unreduced", "warning projectile.no-uvs, warning projectile.triangles", None, R"({"/triangles": 5000, "/kills": 1})",
         [](const M& m) { m.write("munitions/spear.glb", examples::boulderGlb()); }},
        {"UVs in another tile", "", None, nullptr, [](const M& m) { writeBar(m, 2.1F, 2.9F); }},
        {"UVs over two tiles", "warning projectile.uv-range", None, nullptr, [](const M& m) { writeBar(m, 0.5F, 1.5F); }},

        {"one full wave", "", None, R"({"/kills": 6})"},
        {"two waves", "warning projectile.several-waves", None, R"({"/kills": 7})"},
        {"the base game's pawn", "note projectile.unknown-pawn", None, R"({"/pawns": ["Era1_Common_Archers_01"]})"},
        {"pawn in lower case", "warning projectile.unknown-pawn", Suggested, R"({"/pawns": ["example_spearthrower"]})"},
        {"the base game's unit", "", None, nullptr, [](const M& m) { m.write("Assets/Databases/PresentationUnitDefinition.asset", ""); }},
        {"baked anew", "warning projectile.not-wired", Suggested, nullptr, [](const M& m) { m.write(M::meta, "guid: " + M::hex); }},
        {"multi-kill", "warning projectile.multi-kill", Suggested, nullptr, [](const M& m) { m.setLine("SpearThrower", "ForceRangedMultiKill", "1"); }},
        {"no ranged weapon", "warning projectile.never-fires", Suggested, nullptr, [](const M& m) { m.setLine("SpearThrower", "HasRangeWeapon", "0"); }},
        {"never spawns", "warning projectile.never-fires", None, nullptr, [](const M& m) { m.setLine("SpearThrower", "SpawnWeight", "0"); }},
        {"fires nothing", "warning projectile.fires-nothing", None, nullptr, [](const M& m) { m.setLine("ShieldBearer", "HasRangeWeapon", "1"); }},
        {"past 32 bits", "error projectile.guid-malformed", None, nullptr, [](const M& m) { m.setLine("SpearThrower", "a", "2147483648"); }},
        {"a tab in YAML", "error projectile.yaml", None, nullptr, [](const M& m) { m.setLine("SpearThrower", "a", "1\n\tx: [1"); }},
        {"merge conflict", "error file.conflict-markers", None, nullptr, [](const M& m) { m.setLine("SpearThrower", "a", "1\n<<<<<<< HEAD"); }},
        {"a slip beside a damaged pawn", "error projectile.yaml, warning projectile.unknown-pawn", None, R"({"/pawns": ["example_spearthrower"]})",
         [](const M& m) { m.setLine("ShieldBearer", "a", "1\n\tx: [1"); }},
        {"a pawn whose name is lost", "error projectile.yaml", None, nullptr,
         [](const M& m) { m.write(M::pawns, m.read(M::pawns).replace("  m_Name: Example_SpearThrower", "\tx: [1")); }},
        {"two recipes with one name", "warning projectile.name-repeated", None, R"({"/name": "spear"})",
         [](const M& m) { m.write("munitions/twin.munition.json", test::patched(m.read(M::recipe), R"({"/name": "Spear"})")); }},
        {"two recipes with two names", "", None, nullptr,
         [](const M& m) { m.write("munitions/twin.munition.json", test::patched(m.read(M::recipe), R"({"/name": "twin"})")); }},

        {"no overrides", "", None, nullptr, [](const M& m) { m.setOverrides(""); }},
        {"blanks and empty entries", "", None, nullptr, [](const M& m) { m.setOverrides("; " + M::ints + " = " + M::otherInts + " ;;"); }},
        {"hex override", "error projectile.override-hex", Safe, nullptr, [](const M& m) { m.setOverrides(M::hex + '=' + M::otherHex); }},
        {"repeated override", "warning projectile.override-repeated", Safe, nullptr,
         [](const M& m) { m.setOverrides(M::ints + '=' + M::ints + ';' + M::ints + '=' + M::otherInts); }},
        {"half an override", "error projectile.guid-malformed", None, nullptr, [](const M& m) { m.setOverrides(M::ints); }},
        {"zero override", "warning projectile.guid-zero", None, nullptr, [](const M& m) { m.setOverrides(M::ints + "=0,0,0,0"); }},
    };
    // clang-format on
    return all;
}

MW_SUITE(ProjectileRulesTest)

} // namespace mw::projectiles

#include "ProjectileRulesTest.moc"
