#include "Kart.h"
#include "gltf/Compressing.h"
#include "gltf/Meshopt.h"
#include "kits/AllKits.h"
#include "mesh/Placing.h"
#include "support/Cases.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestBike.h"

#include <random>

namespace mw::test::karts {

class ContractTest : public QObject {
    Q_OBJECT

    enum class Cure { None, Safe, Suggested };

    struct Case {
        const char* name;
        const char* clauses;
        const char* patch; ///< Turns the kart, which keeps the clauses, into one that breaks them.
        const char* findings;
        Cure cure = Cure::None;
    };

    static const std::vector<Case>& breaches()
    {
        using enum Cure;
        const char* driver =
            "'nodes': [{'extras': {'kind': 'socket', 'slot': 'driver'}, 'min': 1, 'max': 1}]";
        const char* rigged =
            "'nodes': [{'id': 'root', 'extras': {'kind': 'kart'}, 'role': 'root', 'min': 1},"
            "{'extras': {'kind': 'socket', 'slot': 'driver'}, 'min': 1, 'parent': 'root'},"
            "{'extras': {'kind': 'collider'}, 'role': 'collider', 'min': 1, 'under': 'root'}]";
        const char* mass = "'nodes': [{'name': 'kart', 'properties': {'mass': {'type': 'integer', 'min': 50, "
                           "'max': 200, 'default': 90}}}]";
        const char* hull = "'nodes': [{'name': 'UCX_*', 'role': 'collider', 'min': 1, 'namedAfterMesh': "
                           "true, 'solid': 'box'}]";
        const char* pair = "'nodes': [{'name': '{body, UCX_body_00 }', 'min': 2}]";
        const char* missing = "error contract.node-missing";
        const char* property = "error contract.property";
        static const std::vector<Case> all{
            {"no socket", driver, "{'/nodes/2/extras': null, '/nodes/2/name': 'x'}", missing, Suggested},
            {"slot's case", driver, "{'/nodes/2/extras/slot': 'Driver'}", missing, Safe},
            {"slot's spelling", driver, "{'/nodes/2/extras/slot': 'drivr'}", missing, Suggested},
            {"key's case", driver, "{'/nodes/2/extras': {'Kind': 'socket', 'slot': 'driver'}}", missing,
             Safe},
            {"two sockets", driver, "{'/nodes/3/extras': {'kind': 'socket', 'slot': 'driver'}}",
             "error contract.node-count", Suggested},
            {"no extras", rigged,
             "{'/nodes/0/extras': null, '/nodes/2/extras': null, '/nodes/3/extras': null}",
             "error contract.extras-missing", Safe},
            {"no root", rigged, "{'/nodes/0/extras': null, '/nodes/0/name': 'x'}",
             "error contract.node-missing"},
            {"parent", rigged, "{'/nodes/0/children': [1, 3, 4], '/nodes/1/children': [2]}",
             "error contract.node-parent", Safe},
            {"ancestor", rigged, "{'/nodes/0/children': [1, 2, 4], '/scenes/0/nodes': [0, 3]}",
             "error contract.node-parent", Safe},
            {"no collider", rigged, "{'/nodes/3/extras': null, '/nodes/3/name': 'x'}", missing, Suggested},
            {"shape", rigged, "{'/nodes/3/extras/shape': 'Box'}", "error contract.collider", Safe},
            {"collider's size", rigged, "{'/nodes/3/extras/half_extents': [1, 0, 1]}",
             "error contract.collider", Suggested},
            {"quoted", mass, "{'/nodes/0/extras/mass': '100'}", property, Safe},
            {"range", mass, "{'/nodes/0/extras/mass': 201}", property, Suggested},
            {"fraction", mass, "{'/nodes/0/extras/mass': 99.5}", property, Suggested},
            {"absent", mass, "{'/nodes/0/extras/mass': null}", property, Suggested},
            {"misspelt", mass, "{'/nodes/0/extras/mass': null, '/nodes/0/extras/Mass': 70}", property, Safe},
            {"prefix's case", hull, "{'/nodes/4/name': 'ucx_body_00'}", missing, Safe},
            {"no hull", hull, "{'/nodes/4/name': 'spare'}", missing, Suggested},
            {"hull's name", hull, "{'/nodes/4/name': 'UCX_Body_00'}", "error contract.node-name", Safe},
            {"empty hull", hull, "{'/nodes/4/mesh': null}", "error contract.node-mesh"},
            {"one name twice", pair, "{'/nodes/4/name': 'body'}", missing, Suggested},
            {"numbered copy", pair, "{'/nodes/4/name': 'body.001'}", missing, Suggested},
            {"optional prefix", "'nodes': [{'name': 'UCX_*', 'role': 'collider'}]",
             "{'/nodes/4/name': 'ucx_body'}", "note contract.near-name", Suggested},
            {"optional suffix", "'nodes': [{'name': '*-colonly', 'role': 'collider'}]",
             "{'/nodes/4/name': 'a-colonyl', '/nodes/1/name': 'ant-colony'}", "note contract.near-name",
             Suggested},
            {"position", "'nodes': [{'name': 'socket_*', 'position': {'max': [1, 0.5, 1]}}]",
             "{'/nodes/2/translation': [0, 0.6, 0]}", "error contract.node-position", Suggested},
            {"material", "'materials': ['paint']", "{'/materials/0/name': 'Paint.001'}",
             "error contract.material", Safe},
            {"other material", "'materials': {'allowed': ['p*'], 'severity': 'note'}",
             "{'/materials/0/name': 'rust'}", "note contract.material"},
            {"units", "'size': {'min': [1, 0.5, 2], 'max': [1, 0.5, 2]}, 'origin': 'bottom-center'",
             "{'/nodes/0/scale': [100, 100, 100], '/nodes/0/translation': [0, 9, 0]}", "error contract.size"},
            {"origin", "'origin': 'bottom-center'", "{'/nodes/0/translation': [0, -0.25, 0]}",
             "error contract.origin", Suggested},
            {"triangles", "'budget': {'triangles': 24}", "{'/nodes/2/extras': null, '/nodes/2/mesh': 0}",
             "error contract.budget"},
            {"draw calls", "'severity': 'warning', 'budget': {'drawCalls': {'max': 2}}",
             "{'/nodes/0/mesh': 0}", "warning contract.budget"},
            {"mirrored", "'forbid': ['mirrored']", "{'/nodes/1/scale': [-1, 1, 1]}",
             "error contract.forbidden"},
            {"blending", "'forbid': [{'feature': 'blending', 'severity': 'note'}]",
             "{'/materials/0/alphaMode': 'BLEND'}", "note contract.forbidden"},
        };
        return all;
    }

    static const std::vector<Case>& faults()
    {
        using enum Cure;
        const char* invalid = "error contract.invalid";
        static const std::vector<Case> all{
            {"no selector", "'nodes': [{'min': 1}]", "", invalid},
            {"min over max", "'nodes': [{'name': 'x', 'min': 2, 'max': 1}]", "", invalid},
            {"negative", "'budget': {'triangles': -1}", "", invalid},
            {"quoted number", "'budget': {'triangles': '30'}", "", "error json.quoted-number", Safe},
            {"size's order", "'size': {'min': [3, 3, 3], 'max': [1, 9, 9]}", "", invalid},
            {"feature", "'forbid': ['drako']", "", invalid, Suggested},
            {"extension", "'forbid': ['KHR_draco', 'KHR_materials_ior', 'ACME_x']", "",
             "warning contract.invalid", Suggested},
            {"required", "'nodes': [{'name': 'body', 'required': true}]", "", invalid, Suggested},
            {"braces", "'nodes': [{'name': 'a{b', 'min': 1}]", "", invalid},
            {"expression", "'nodes': [{'name': 'kart', 'properties': {'a': {'pattern': '('}}}]", "", invalid},
            {"default", "'nodes': [{'name': 'kart', 'properties': {'a': {'max': 1, 'default': 2}}}]", "",
             invalid},
            {"lost parent", "'nodes': [{'id': 'r', 'name': 3}, {'name': 'body', 'parent': 'r'}]", "",
             invalid},
            {"slip in a key", "'nodes': [{'nmae': 'body', 'min': 1}]", "", "error contract.unknown-key",
             Suggested},
            {"other key", "'author': 'me', 'x-mine': 1, '$comment': ''", "", "warning contract.unknown-key"},
            {"covers nothing", "'files': ['*.glb']", "", "warning contract.unused"},
            {"trailing comma", "'nodes': [],", "", "error json.trailing-comma", Safe},
        };
        return all;
    }

    void expectAndCure(const TestMod& mod, const Case& one)
    {
        QCOMPARE(mod.findings(), one.findings);
        mod.fix();
        if (one.cure == Cure::Safe)
            QCOMPARE(mod.findings(), "");
        else
            QCOMPARE(mod.findings(), one.findings);
        if (one.cure == Cure::Suggested) {
            mod.fix(FixKind::Suggested);
            QCOMPARE(mod.findings(), "");
        }
        m_written.keep(mod);
    }

    WrittenModels m_written;
    const QString m_kart = "model:karts/a.glb";

private Q_SLOTS:
    void findsAndCures_data() { addCases(breaches()); }
    void findsAndCures()
    {
        const Case& one = currentCase(breaches());
        const TestMod mod;
        writeMod(mod, one.clauses);
        QCOMPARE(mod.findings(), "");
        writeMod(mod, one.clauses, one.patch);
        expectAndCure(mod, one);
    }

    void aFaultyContractGetsOneFinding_data() { addCases(faults()); }
    void aFaultyContractGetsOneFinding()
    {
        const TestMod mod;
        writeMod(mod, currentCase(faults()).clauses);
        QCOMPARE(mod.check().findings.at(0).location.place.file, "kart.contract.json");
        expectAndCure(mod, currentCase(faults()));
    }

    void saysWhatToDo()
    {
        const char* size = "'size': {'min': [0.9, 0.4, 1.9], 'max': [1.1, 0.6, 2.1]}";
        const char* pair = "'nodes': [{'name': '{body,UCX_body_00}', 'min': 2}]";
        const std::array<const char*, 3> cases[]{
            {size, "{'/nodes/0/scale': [100, 100, 100]}", "rescale factor=0.01"},
            {size, "{'/nodes/0/rotation': [0.70710678, 0, 0, 0.70710678]}", "z-up-to-y-up"},
            {pair, "{'/nodes/4/name': 'body.001'}", "lacks UCX_body_00,"},
            {pair, "{'/nodes/4/name': 'body.001'}", "One is named 'body.001'"},
            {pair, "{'/nodes/1/name': 'Body'}", "Rename it to body"},
            {"'nodes': [{'name': 'kart', 'properties': {'mass': 'string'}}]", "{}",
             "the contract 'Kart' wants"},
            {"'origin': 'bottom-centre'", "{}", "Did you mean 'bottom-center'?"},
            {"'forbid': ['Draco']", "{}", "Did you mean 'draco'?"}};
        const TestMod mod;
        for (const auto& [clauses, patch, words] : cases) {
            writeMod(mod, clauses, patch);
            const Finding found = mod.check().findings.at(0);
            const QString said = found.message.toString() + found.hint.toString() +
                                 (found.fix ? found.fix->title.toString() : QString());
            QVERIFY2(said.contains(quoted(words)), qPrintable(said));
        }
        writeMod(mod, "'nodes': []");
        mod.write("karts/a.glb", "Kaydara FBX Binary  ");
        QVERIFY(mod.check().findings.at(0).message.toString().contains("an FBX file"));
    }

    void noticesAContractByAnotherName()
    {
        const TestMod mod;
        mod.write("a.glb", gltf::writeGlb(kart()));
        mod.write("quests/contract.json", quoted("{'reward': 5, 'nodes': []}"));
        mod.write("contract.json", quoted("{'format': 1, 'budget': {'triangles': 1}}"));
        QCOMPARE(mod.findings(), "warning contract.unused");
        QCOMPARE(findingsUnder(mod.path(), mod.path("contract.json")), "error contract.budget");
    }

    void drawsAndEditsWhatItMeasures()
    {
        const TestMod mod;
        writeMod(mod, "'nodes': [{'name': 'kart', 'role': 'root'}], 'budget': {'fileBytes': 1048576}",
                 "{'/nodes/0/scale': [100, 100, 100], '/nodes/0/rotation': [0.70710678, 0, 0, 0.70710678]}");
        const auto shown = [&] {
            const auto workspace = Workspace::open(mod.path(), allKits(), {}).value();
            const Files files = workspace->origin().snapshot().value();
            return workspace->read(files, workspace->choose(files, m_kart).value())->preview({});
        };
        const auto socket = [&](const char* slot) { return *mod.facts(m_kart)["sockets"][slot].vector3(); };
        QVERIFY(isNear(shown().scene.bounds.size(), {100, 200, 50}, 0.01F));
        QCOMPARE(shown().card.stats.back().value.toString(), "0.0 / 1.0 MiB");
        MW_ACCEPTED(mod.act("rescale", {"factor=0.01"}, m_kart));
        MW_ACCEPTED(mod.act("z-up-to-y-up", {}, m_kart));
        QVERIFY(isNear(shown().scene.bounds.size(), {1, 0.5, 2}));
        QVERIFY(isNear(socket("driver"), {0, 0.5, 0}));
        MW_ACCEPTED(mod.act("add-socket", {"slot=flag", "position=1,2,3"}, m_kart));
        MW_ACCEPTED(mod.set({"sockets.driver=0,1,2", "sockets.flag.rotation=0,90,0"}, m_kart));
        QVERIFY(isNear(socket("flag"), {1, 2, 3}) && isNear(socket("driver"), {0, 1, 2}));
        MW_ACCEPTED(mod.act("rename", {"node=body", "name=shell"}, m_kart));
        QCOMPARE(valueIn(mod.read("karts/a.glb"), "/nodes/1/name").toDisplay(), "shell");
    }

    void refusesAContractPastItsLimits()
    {
        const TestMod mod;
        for (const int clauses : {500, 501, 30000}) {
            writeMod(mod, "'nodes': [" + QByteArrayList(clauses, "{'name': 'a'}").join(',') + ']');
            QCOMPARE(mod.findings(), clauses == 500 ? "" : "error contract.invalid");
        }
    }

    void forbiddenCompressionIsUndone()
    {
        const TestMod mod;
        writeMod(mod, "'forbid': ['draco', 'meshopt'], 'hint': 'No decoder.'");
        mod.write("karts/a.glb", gltf::withMeshopt(gltf::writeGlb(kart())));
        QCOMPARE(mod.check().findings.at(0).hint.toString(), "No decoder.");
        expectAndCure(mod, {"", "", "", "error contract.forbidden", Cure::Suggested});
    }

    void bindsByFileSettingsAndOption()
    {
        const TestMod mod;
        const QByteArray tight = quoted("{'files': ['karts/*.glb'], 'budget': {'triangles': 23}}");
        const QString over = "error contract.budget";
        for (const char* file : {"mod/karts/a.glb", "mod/karts/old/b.glb", "mod/c.glb"})
            mod.write(file, gltf::writeGlb(kart()));
        mod.write("tight.json", tight);
        for (const char* path : {"mod", "mod/karts", "mod/karts/a.glb", "mod/c.glb"})
            QCOMPARE(findingsUnder(mod.path(path), mod.path("tight.json")), over);
        QCOMPARE(findingsUnder(mod.path("mod/karts/old"), mod.path("tight.json")), "warning contract.unused");
        mod.write("broken.json", "{");
        QCOMPARE(findingsUnder(mod.path("mod"), mod.path("broken.json")), "error json.syntax");
        mod.write("newer.json", quoted("{'format': 2}"));
        QCOMPARE(findingsUnder(mod.path("mod"), mod.path("newer.json")), "error file.newer-format");

        mod.write("mod/rules/kart.contract.json", tight);
        QCOMPARE(mod.findings(), over);
        QCOMPARE(findingsUnder(mod.path("mod"), mod.path("mod/rules/kart.contract.json")), over);
        mod.write("mod/modwright.json",
                  quoted("{'contracts': [{'use': 'rules/kart.contract.json', 'files': 'c.glb'}]}"));
        QCOMPARE(mod.findings("mod/c.glb"), over);
        QCOMPARE(mod.findings("mod/karts/a.glb"), "");
        mod.write("mod/modwright.json",
                  quoted("{'contracts': ['../tight.json', 'gone.json', 'unreel', 'godot']}"));
        QCOMPARE(mod.findings("mod"),
                 over + ", error contract.invalid, error file.missing, error file.outside-root");
    }

    void coversAnotherKitsModel()
    {
        MW_NEEDS_DATA();
        const Report report = checkPath(dataPath("bikes/blender"), {.contracts = {"hoverbike-prop"}});
        QVERIFY(std::ranges::any_of(report.findings, [](const Finding& one) {
            return one.asset.startsWith("bike:") && one.rule == "contract.node-missing";
        }));
    }

    void saysWhatItCouldNotCheck()
    {
        MW_NEEDS_DATA();
        const QString found =
            findingsUnder(dataPath("gltf/samples/derived/AnimatedMorphCube.khr-meshopt.glb"), "unreal");
        QCOMPARE(found.contains("note contract.not-checked"), gltf::meshoptVersion().startsWith("0."));
    }

    void shippedContractsKnowTheirEngines()
    {
        const TestMod mod;
        const auto under = [&](const QString& contract, const QByteArray& patch) {
            mod.write("a.glb", patched(gltf::writeGlb(kart()), quoted(patch)));
            return findingsUnder(mod.path("a.glb"), contract);
        };
        QCOMPARE(under("unreal", "{'/nodes/4/name': 'UBX_body', '/nodes/4/rotation': [0, 0.6, 0, 0.8]}"), "");
        QCOMPARE(under("unreal", "{'/nodes/4/name': 'USP_body'}"), "error contract.node-mesh");
        QCOMPARE(under("unreal", "{'/nodes/4/name': 'UCX_chair'}"), "error contract.node-name");
        QCOMPARE(under("godot", "{'/nodes/4/name': 'body_ColOnly'}"), "");
        QCOMPARE(under("godot", "{'/nodes/2/name': 'floor-col'}"), "warning contract.node-mesh");
        QCOMPARE(under("hoverbike-prop",
                       "{'/nodes/0/extras': {'kind': 'prop', 'prop_id': 'a'}, '/nodes/2/extras': null}"),
                 "");
        QCOMPARE(under("hoverbike-prop", "{'/nodes/0/extras': {'kind': 'prop'}}"),
                 "note contract.node-count, warning contract.property");
    }

    void editsInTheGamesOwnDialect()
    {
        const TestMod mod;
        writeMod(mod,
                 "'nodes': [{'name': 'SOCKET_*', 'role': 'socket'}, {'name': 'UCX_*', 'role': 'collider'},"
                 "{'name': 'zone', 'role': 'collider', 'sizeFrom': 'scale', 'shape': 'sphere'},"
                 "{'name': 'kart', 'properties': {'mass': {'type': 'integer', 'max': 200}}}]",
                 "{'/nodes/3/name': 'zone', '/nodes/3/extras': null}");
        const auto written = [&](const QString& pointer) {
            return valueIn(mod.read("karts/a.glb"), pointer);
        };
        MW_ACCEPTED(mod.act("add-socket", {"slot=flag", "position=1,2,3"}));
        QCOMPARE(written("/nodes/5").toJson(),
                 valueIn(quoted("{'name': 'SOCKET_flag', 'translation': [1, 2, 3]}")).toJson());
        MW_ACCEPTED(mod.act("rename", {"node=SOCKET_flag", "name=pole"}));
        QCOMPARE(written("/nodes/5/name").toDisplay(), "SOCKET_pole");

        // The mesh's centre is 0.25 above its node, and stays put while it is resized and turned.
        MW_ACCEPTED(
            mod.set({"colliders[0].radius=2", "colliders[1].halfExtents=1,1,1", "extras.kart.mass=120"}));
        QVERIFY(isNear(*written("/nodes/3/scale").vector3(), glm::vec3(2)));
        QVERIFY(isNear(*written("/nodes/4/scale").vector3(), {2, 4, 1}));
        QVERIFY(isNear(*written("/nodes/4/translation").vector3(), {0, -0.75, 0}));
        MW_ACCEPTED(mod.set({"colliders[1].rotation=0,0,90", "colliders[1].center=0,3,0"}));
        QVERIFY(isNear(*written("/nodes/4/translation").vector3(), {1, 3, 0}));
        QCOMPARE(written("/nodes/0/extras/mass").toJson(), "120");
        QVERIFY(mod.set({"extras.kart.mass=1.5"}).contains("no fraction"));

        MW_ACCEPTED(mod.act("add-collider"));
        QCOMPARE(written("/nodes/6/name").toDisplay(), "UCX_body_01");
        QVERIFY(
            isNear(*mod.facts(m_kart)["colliders"].list()->at(2)["halfExtents"].vector3(), {0.5, 0.25, 1}));
        m_written.keep(mod);

        const TestMod empty;
        empty.write("a.gltf",
                    quoted("{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': "
                           "0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                           "'accessors': [{'componentType': 5126, 'count': 3, 'type': 'VEC3', 'min': [0, 0, "
                           "0], 'max': [0, 0, 0]}]}"));
        empty.write("modwright.json", quoted("{'contracts': 'unreal'}"));
        MW_ACCEPTED(empty.act("add-collider"));
        QCOMPARE(empty.facts()["triangles"].toJson(), "13");

        MW_ACCEPTED(mod.set({"budget.triangles=11"}, "contract:kart.contract.json"));
        QCOMPARE(mod.findings(), "error contract.budget");
    }

    void aDraftPassesItsModelAndCatchesAnother()
    {
        const TestMod mod;
        mod.write("karts/a.glb", gltf::writeGlb(kart()));
        MW_ACCEPTED(mod.act("make-contract"));
        QCOMPARE(mod.findings(), "");
        QVERIFY(mod.act("make-contract").contains("already exists"));
        mod.write("karts/b.glb", patched(gltf::writeGlb(kart()),
                                         quoted("{'/nodes/0/extras/mass': 'heavy', '/nodes/0/children': [1, "
                                                "3, 4], '/nodes/0/scale': [100, 100, 100]}")));
        QCOMPARE(mod.findings(), "error contract.node-missing, error contract.property, error contract.size");
    }

    void realModelsKeepTheirDraftsAndGetNoNotes()
    {
        MW_NEEDS_DATA();
        const Report report = checkPath(dataPath("models"));
        QVERIFY(std::ranges::count_if(report.findings,
                                      [](const Finding& one) { return one.rule.startsWith("model."); }) == 0);
        for (std::size_t at = 0; at < report.assets.size(); at += 12) {
            const TestMod mod;
            mod.write("a.glb", readFile(dataPath("models/" + report.assets[at]->asset.files.first())));
            MW_ACCEPTED(mod.act("make-contract"));
            QVERIFY2(!mod.findings().contains("contract."), qPrintable(report.assets[at]->asset.id));
        }
    }

    void survivesAnyValueAnywhere()
    {
        const TestMod mod;
        const Change examples = examplesOf(allKits(), ExampleSet::Sound);
        const QByteArray sound = *examples.find("models/kart.contract.json")->after;
        mod.write("karts/a.glb", gltf::writeGlb(kart()));
        const QByteArrayList keys{
            "name",  "extras",   "min",  "max",      "role",    "parent", "under",          "properties",
            "shape", "sizeFrom", "keys", "position", "slotKey", "solid",  "namedAfterMesh", "drawn"};
        const QByteArrayList values{"1",         "-1e30",         "true",    "''", "'*'",    "'root'",
                                    "'socket'",  "'collider'",    "'mesh'",  "[]", "[null]", "{}",
                                    "{'a': {}}", "{'kind': '*'}", "'sphere'"};
        std::mt19937 random(9);
        for (int round = 0; round < 60; ++round) {
            QByteArray contract = sound;
            for (int change = 0; change < 3; ++change)
                contract = patched(contract, quoted("{'/nodes/" + QByteArray::number(random() % 5) + '/' +
                                                    keys[random() % keys.size()] +
                                                    "': " + values[random() % values.size()] + '}'));
            mod.write("kart.contract.json", contract);
            QVERIFY2(mod.check().findings.hasErrors(), contract.constData());
        }
    }

    void writesWhatTheKhronosValidatorAccepts() { m_written.validate(); }
};

MW_SUITE(ContractTest)

} // namespace mw::test::karts

#include "ContractTest.moc"
