#include "kits/darts/DartRules.h"
#include "gltf/Compressing.h"
#include "mesh/Placing.h"
#include "support/Cases.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestDart.h"

namespace mw::darts {
namespace {

using test::rodMesh;
using test::TestMod;
using Setup = std::function<void(const TestMod&)>;

enum class Mended { No, Safely, OnRequest };

struct DartCase {
    const char* name;
    QByteArray records; ///< For `patched`.
    Setup setup;
    QString findings;
    Mended mended = Mended::No;
};

Setup withFile(const char* path, const QByteArray& bytes)
{
    return [path, bytes](const TestMod& mod) { mod.write(path, bytes); };
}

Setup withPatch(const char* path, const char* changes)
{
    return [path, changes](const TestMod& mod) { mod.write(path, test::patched(mod.read(path), changes)); };
}

Setup withBarrel(const Mesh& full, const Mesh& light = rodMesh(3, 0, 50.8F, 4))
{
    return withFile("barrel.glb", gltf::writeGlb(test::partModel("Barrel", {full, light})));
}

Setup withMovedBarrel(const glm::mat4& by)
{
    return withBarrel(transformed(rodMesh(3, 0, 50.8F), by), transformed(rodMesh(3, 0, 50.8F, 4), by));
}

Setup withFlight(const std::function<void(Mesh&)>& change)
{
    Mesh mesh = test::vanesMesh(18, 43);
    change(mesh);
    return withFile("flight.glb", gltf::writeGlb(test::partModel("Flight", {mesh}, "flight")));
}

/// A 32 mm point that narrows to nothing at z = 0, before it is moved.
Setup withNeedle(const glm::mat4& by)
{
    Mesh mesh = rodMesh(1.15F, 0, 32, 16, 8);
    for (glm::vec3& at : mesh.positions)
        at = {glm::vec2(at) * std::min(0.05F + at.z / 8, 1.0F), at.z};
    return withFile("point.glb", gltf::writeGlb(test::partModel("Point", {transformed(mesh, by)}, "point")));
}

/// A 41 mm stem with a thread, a shoulder at z = 0 and a slim neck, before it is moved.
Setup withStem(const glm::mat4& by)
{
    Mesh mesh = rodMesh(1, -5, 41, 16, 230);
    for (glm::vec3& at : mesh.positions)
        at = {glm::vec2(at) * (at.z < -0.1F ? 2.3F : at.z < 7 ? 2.9F : 2), at.z};
    return withFile("stem.glb", gltf::writeGlb(test::partModel("Stem", {transformed(mesh, by)})));
}

/// The stem's model gets another mesh before its own.
Setup withMeshBeforeStem(const QString& name, const Mesh& mesh)
{
    gltf::NewModel model = test::partModel(name, {mesh, rodMesh(2, -5, 41)});
    model.roots.back().name = "Stem";
    return withFile("stem.glb", gltf::writeGlb(model));
}

Setup withItem(const QByteArray& kind, const QByteArray& look)
{
    return withFile("data/equipment.json",
                    R"([{"id": "t.item", "kind": ")" + kind + R"(", "look": )" + look + "}]");
}

Setup withPaddedBarrel(qsizetype bytes)
{
    return [bytes](const TestMod& mod) {
        const QByteArray glb = mod.read("barrel.glb");
        mod.write("barrel.glb", test::packGlb(test::jsonChunkOf(glb).leftJustified(bytes, ' '),
                                              test::bytesAfterJson(glb).mid(8)));
    };
}

const std::vector<DartCase>& dartCases()
{
    const auto scaled = [](float factor) { return glm::scale(glm::mat4(1), glm::vec3(factor)); };
    const auto insideOut = [] {
        Mesh mesh = rodMesh(3, 0, 50.8F);
        reverseWinding(mesh);
        return mesh;
    };
    using enum Mended;
    static const std::vector<DartCase> cases{
        {"faultless", "{}", {}, ""},
        {"a byte order mark and CRLF", "{}",
         [](const TestMod& mod) {
             mod.write(test::dartRecords, "\xEF\xBB\xBF" + mod.read(test::dartRecords).replace("\n", "\r\n"));
         },
         "note json.byte-order-mark", OnRequest},
        {"a syntax error, and an item that names a lost part", "{}",
         [](const TestMod& mod) {
             withItem("darts", R"({"model": "t.barrel"})")(mod);
             mod.write(test::dartRecords, "[{");
         },
         "error json.syntax"},
        {"a trailing comma", "{}",
         withFile("data/dart-parts/more.json", R"([{"id": "t.stem", "name": "x",}])"),
         "error json.trailing-comma", Safely},
        {"no id", R"({"/0/id": null})", {}, "error dart.record"},
        {"no array", "{}", withFile("data/dart-parts/more.json", R"({"a": 1})"), "error dart.record"},
        {"a kind in capitals", R"({"/1/kind": "Barrel"})", {}, "error dart.kind", Safely},
        {"an unknown kind", R"({"/1/kind": "grip"})", {}, "error dart.kind"},
        {"no length", R"({"/1/length": null})", {}, "error dart.length-missing", OnRequest},
        {"a length in quotes", R"({"/1/length": "50.8"})", {}, "error json.quoted-number", Safely},
        {"a length with its unit", R"({"/1/length": "50.8mm"})", {}, "error dart.length-missing", Safely},
        {"length misspelt",
         R"({"/1/length": null, "/1/lenght": 50.8})",
         {},
         "error dart.length-missing",
         Safely},
        {"no model", R"({"/1/model": null})", {}, "error dart.model-missing"},
        {"an absent model", R"({"/1/model": "gone.glb"})", {}, "error file.missing"},
        {"a model in another case", R"({"/1/model": "Barrel.GLB"})", {}, "error file.missing", Safely},
        {"a model outside", R"({"/1/model": "../barrel.glb"})", {}, "error file.outside-root", Safely},
        {"a model on the author's disk",
         R"({"/1/model": "C:\\me\\barrel.glb"})",
         {},
         "error file.outside-root",
         Safely},
        {"a model that is only outside", R"({"/1/model": "../other.glb"})", {}, "error file.outside-root"},
        {"a model in another folder",
         R"({"/1/model": "models/barrel.glb"})",
         {},
         "error file.missing",
         OnRequest},
        {"a model without its suffix", R"({"/1/model": "barrel"})", {}, "error file.missing", OnRequest},
        {"parts under the name of their kind", "{}", withFile("data/dartParts.json", "[]"),
         "warning dart.misplaced"},
        {"parts beside data", "{}", withFile("dart-parts.json", "[]"), "warning dart.misplaced"},
        {"parts in capitals", "{}", withFile("data/Dart-Parts/a.JSON", "[]"), "warning dart.misplaced"},
        {"a manifest in metres for a mod's file", "{}",
         withFile(
             "data/dart-parts/m.json",
             R"({"units": "m", "parts": [{"id": "t.m", "kind": "point", "model": "point.glb", "length": 32000, "match": {"style": "ringed"}}]})"),
         "warning dart.record"},
        {"another part first", "{}", withMeshBeforeStem("Point", rodMesh(1, 0, 41)),
         "warning dart.first-mesh", OnRequest},
        {"the default cube first", "{}", withMeshBeforeStem("Cube", rodMesh(1, -1, 1)),
         "warning dart.first-mesh", OnRequest},
        {"a first mesh that fits", "{}", withMeshBeforeStem("Cylinder", rodMesh(2, 0, 41)), ""},
        {"a sharp point", "{}", withNeedle(glm::mat4(1)), ""},
        {"a point with its tip at the back", "{}",
         withNeedle(translation({0, 0, 32}) * rotation(180, {0, 1, 0})), "warning dart.axis", OnRequest},
        {"a point with its back joint at the origin", "{}", withNeedle(translation({0, 0, -32})),
         "warning dart.axis", OnRequest},
        {"a threaded stem", "{}", withStem(glm::mat4(1)), ""},
        {"a stem from its thread's end", "{}", withStem(translation({0, 0, 5})), ""},
        {"a stem back to front", "{}", withStem(translation({0, 0, 41}) * rotation(180, {0, 1, 0})),
         "warning dart.axis", OnRequest},
        {"small, centred and aside", "{}", withMovedBarrel(scaled(0.1F) * translation({15, 0, -25.4F})),
         "warning dart.length", OnRequest},
        {"units in words", R"({"/1/units": "Meters"})", withMovedBarrel(scaled(0.001F)), "warning dart.field",
         Safely},
        {"an item that names a file", R"({"/1/match": null})",
         withItem("darts", R"({"model": "models/barrel.glb"})"), "warning dart.look-model", OnRequest},
        {"an OBJ", R"({"/1/model": "b.obj"})", withFile("b.obj", "v 0 0 0"), "error dart.model-format"},
        {"over 20 MiB", "{}", withPaddedBarrel(20 << 20), "error dart.model-size"},
        {"between the two readings of 20 MB", "{}", withPaddedBarrel(20'000'000), "warning dart.model-size"},
        {"a damaged model", "{}", withFile("barrel.glb", "glTF and no more"), "error gltf.container"},
        {"meshopt", "{}",
         [](const TestMod& mod) { mod.write("barrel.glb", gltf::withMeshopt(mod.read("barrel.glb"))); },
         "error dart.compressed", OnRequest},
        {"Draco", "{}", withPatch("barrel.glb", R"({"/extensionsRequired": ["KHR_draco_mesh_compression"]})"),
         "error dart.compressed"},
        {"a numbered node", "{}", withPatch("barrel.glb", R"({"/nodes/0/name": "Barrel.001"})"),
         "error dart.node-missing", Safely},
        {"the mesh's name for the node's", "{}", withPatch("barrel.glb", R"({"/nodes/0/name": "Cylinder"})"),
         "error dart.node-missing", OnRequest},
        {"an absent light node", R"({"/1/lods/1": "Low"})", {}, "error dart.node-missing"},
        {"no normals", "{}", withPatch("barrel.glb", R"({"/meshes/0/primitives/0/attributes/NORMAL": null})"),
         "error dart.normals-missing", OnRequest},
        {"lines", "{}", withPatch("point.glb", R"({"/meshes/0/primitives/0/mode": 1})"),
         "error dart.not-triangles"},
        {"sparse uvs", "{}",
         withPatch("point.glb", R"({"/bufferViews/4": {"buffer": 0, "byteOffset": 16, "byteLength": 8},
             "/bufferViews/5": {"buffer": 0, "byteOffset": 4, "byteLength": 4}, "/accessors/2/sparse":
             {"count": 1, "indices": {"bufferView": 5, "componentType": 5125}, "values": {"bufferView": 4}}})"),
         "error dart.sparse", OnRequest},
        {"no uvs", "{}", withPatch("point.glb", R"({"/meshes/0/primitives/0/attributes/TEXCOORD_0": null})"),
         "warning dart.uvs-missing"},
        {"along +Y", "{}", withMovedBarrel(rotation(-90, {1, 0, 0})), "warning dart.axis", OnRequest},
        {"along -X", "{}", withMovedBarrel(rotation(-90, {0, 1, 0})), "warning dart.axis", OnRequest},
        {"backwards", "{}", withMovedBarrel(rotation(180, {0, 1, 0})), "warning dart.axis", OnRequest},
        {"a flight along +Y", "{}",
         withFlight([](Mesh& mesh) { mesh = transformed(mesh, rotation(-90, {1, 0, 0})); }),
         "warning dart.axis", OnRequest},
        {"turned back by its parent", R"({"/0/node": "Point"})",
         withPatch(
             "point.glb",
             R"({"/nodes/0/rotation": [0, 1, 0, 0], "/nodes/1": {"rotation": [0, 1, 0, 0], "children": [0]}, "/scenes/0/nodes": [1]})"),
         ""},
        {"off the axis", "{}", withMovedBarrel(translation({4, 0, 0})), "warning dart.off-axis", OnRequest},
        {"centred on the origin", "{}", withMovedBarrel(translation({0, 0, -25.4F})), "warning dart.origin",
         OnRequest},
        {"in metres", "{}", withMovedBarrel(scaled(0.001F)), "warning dart.units", Safely},
        {"in metres, and said so", R"({"/1/units": "m"})", withMovedBarrel(scaled(0.001F)), ""},
        {"in centimetres, and scaled", R"({"/1/scale": 10})", withMovedBarrel(scaled(0.1F)), ""},
        {"said to be in metres", R"({"/1/units": "m"})", {}, "warning dart.units", Safely},
        {"a length in metres", R"({"/1/length": 0.0508})", {}, "warning dart.units", Safely},
        {"unknown units", R"({"/1/units": "cm"})", withMovedBarrel(scaled(0.1F)), "warning dart.field",
         OnRequest},
        {"a short length", R"({"/1/length": 35})", {}, "warning dart.length", OnRequest},
        {"in centimetres", "{}", withMovedBarrel(scaled(0.1F)), "warning dart.length", OnRequest},
        {"inside out", "{}", withBarrel(insideOut()), "warning dart.inside-out"},
        {"a reversed span", R"({"/2/stretch": [30, 8]})", {}, "warning dart.stretch", Safely},
        {"an empty span", R"({"/2/stretch": [8, 8]})", {}, "warning dart.stretch"},
        {"a span past the joint", R"({"/2/stretch": [8, 50]})", {}, "warning dart.stretch", OnRequest},
        {"a span on a flight", R"({"/3/stretch": [8, 30]})", {}, "warning dart.stretch", Safely},
        {"a span that collapses", "{}", withItem("stems", R"({"model": "t.stem", "length": 19})"),
         "warning dart.stretch-collapses"},
        {"a span that just holds", "{}", withItem("stems", R"({"model": "t.stem", "length": 19.5})"), ""},
        {"a seat on a barrel", R"({"/1/flightSeat": 9})", {}, "warning dart.flight-seat", Safely},
        {"a seat past the stem", R"({"/2/flightSeat": 42})", {}, "warning dart.flight-seat"},
        {"lods reversed", R"({"/1/lods": ["Barrel.lod1", "Barrel"]})", {}, "warning dart.lod-order", Safely},
        {"lods reversed, with no node",
         R"({"/1/node": null, "/1/lods": ["Barrel.lod1", "Barrel"]})",
         {},
         "warning dart.lod-order",
         Safely},
        {"no lighter", "{}", withBarrel(rodMesh(3, 0, 50.8F), rodMesh(3, 0, 50.8F)),
         "warning dart.lod-heavy"},
        {"a light node moved aside", "{}", withPatch("barrel.glb", R"({"/nodes/1/translation": [10, 0, 0]})"),
         "warning dart.lod-shape", OnRequest},
        {"a heavy barrel alone", R"({"/1/lods": null})",
         withFile("barrel.glb", gltf::writeGlb(test::partModel("Barrel", {rodMesh(3, 0, 50.8F, 64, 80)}))),
         "warning dart.lod-missing", OnRequest},
        {"40,000 triangles", "{}", withBarrel(rodMesh(3, 0, 50.8F, 100, 199)), ""},
        {"40,200 triangles", "{}", withBarrel(rodMesh(3, 0, 50.8F, 100, 200)), "warning dart.budget"},
        {"u and v exchanged", "{}", withFlight([](Mesh& mesh) {
             for (glm::vec2& uv : mesh.uvs[0])
                 uv = {uv.y, uv.x};
         }),
         "warning dart.flight-uv", OnRequest},
        {"v turned over", "{}", withFlight([](Mesh& mesh) {
             for (glm::vec2& uv : mesh.uvs[0])
                 uv.y = 1 - uv.y;
         }),
         ""},
        {"a flight with no uvs", "{}", withFlight([](Mesh& mesh) { mesh.uvs[0].clear(); }),
         "warning dart.uvs-missing", OnRequest},
        {"clockwise vanes", "{}", withFlight(reverseWinding), "warning dart.flight-winding", OnRequest},
        {"a flight of no known shape", R"({"/3/match": {"metal": false}})", {}, "note dart.flight-shape"},
        {"an unknown role", R"({"/1/materials": {"Steel": "glitter"}})", {}, "warning dart.role-unknown"},
        {"a role from modwright.json", R"({"/1/materials": {"Steel": "glitter"}})",
         withFile("modwright.json", R"({"darts": {"roles": {"glitter": "accent"}}})"), ""},
        {"a numbered role", "{}", withPatch("point.glb", R"({"/materials/0/name": "point.001"})"),
         "warning dart.role-unmapped", Safely},
        {"paint is no point", "{}", withPatch("point.glb", R"({"/materials/0/name": "paint"})"), ""},
        {"a mapping that misses",
         R"({"/1/materials": {"Steel.001": "point"}})",
         {},
         "warning dart.material-missing",
         OnRequest},
        {"no namespace", R"({"/0/id": "needle"})", {}, "warning dart.id"},
        {"an id twice", "{}",
         withFile(
             "data/dart-parts/more.json",
             R"({"id": "t.point", "kind": "point", "model": "point.glb", "length": 32, "match": {"style": "plain"}})"),
         "warning dart.id-repeated"},
        {"a key in the wrong case",
         R"({"/2/flightSeat": null, "/2/flightseat": 9})",
         {},
         "warning dart.field",
         Safely},
        {"a key of the author's own", R"({"/2/comment": "mine"})", {}, ""},
        {"a bare number in a match", R"({"/1/match/grip": 0.5})", {}, "warning dart.match"},
        {"a match key misspelt", R"({"/1/match": {"profil": "bomb"}})", {}, "warning dart.match", OnRequest},
        {"a reversed range", R"({"/1/match/grip": [0.75, 0.45]})", {}, "warning dart.never-picked", Safely},
        {"no match and no item", R"({"/1/match": null})", {}, "warning dart.never-picked"},
        {"no match, and an item", R"({"/1/match": null})", withItem("darts", R"({"model": "t.barrel"})"), ""},
        {"always beaten",
         R"({"/4": {"id": "t.later", "kind": "point", "model": "point.glb", "length": 32, "match": {"style": ["plain", "ringed"]}}})",
         {},
         "warning dart.never-picked"},
        {"beaten only at one length",
         R"({"/4": {"id": "t.later", "kind": "point", "model": "point.glb", "length": 33, "match": {"style": "plain"}}})",
         {},
         ""},
        {"an item's part misspelt", R"({"/1/match": null})", withItem("darts", R"({"model": "t.barel"})"),
         "warning dart.look-model", OnRequest},
        {"an item's part of another kind", "{}", withItem("stems", R"({"model": "t.barrel"})"),
         "warning dart.look-model", OnRequest},
        {"an item's part from the game", "{}", withItem("darts", R"({"model": "core.dartpart.barrel.bomb"})"),
         "note dart.not-checked"},
        {"a patch with no base",
         R"({"/4": {"id": "core.dartpart.stem.short", "length": 36}})",
         {},
         "note dart.not-checked"},
        {"other equipment", "{}", withItem("shirts", R"({"model": "polo"})"), ""},
        {"a saved dart", "{}",
         withFile("a.dart.json", R"({"format": 1, "barrel": {"part": "t.barrel"}, "mine": 1})"), ""},
        {"a saved dart's part misspelt", "{}", withFile("a.dart.json", R"({"barrel": {"part": "t.barel"}})"),
         "warning dart.saved", OnRequest},
        {"a saved dart's colour", "{}", withFile("a.dart.json", R"({"barrel": {"color": "red"}})"),
         "warning dart.saved"},
        {"a newer saved dart", "{}", withFile("a.dart.json", R"({"format": 2, "barrel": 7})"),
         "error file.newer-format"},
        {"too heavy for soft tips", "{}",
         withFile("a.dart.json", R"({"limits": "soft-tip", "barrel": {"part": "t.barrel"}})"),
         "note dart.sport-limit"},
        {"a wrong stand-in", "{}", withFile("modwright.json", R"({"darts": {"flightSeat": {"meaning": 3}}})"),
         "warning dart.stand-in"}};
    return cases;
}

} // namespace

class DartRulesTest : public QObject {
    Q_OBJECT

    test::WrittenModels m_written;

private Q_SLOTS:
    void findsAndMends_data() { test::addCases(dartCases()); }

    void findsAndMends()
    {
        const DartCase& one = test::currentCase(dartCases());
        const TestMod mod;
        test::writeDartMod(mod);
        mod.write(test::dartRecords, test::patched(mod.read(test::dartRecords), one.records));
        if (one.setup)
            one.setup(mod);
        QCOMPARE(mod.findings(), one.findings);
        if (one.mended == Mended::No)
            return;

        const QByteArray barrel = mod.read("barrel.glb");
        mod.fix();
        QCOMPARE(mod.findings(), one.mended == Mended::Safely ? QString() : one.findings);
        QVERIFY(mod.read("barrel.glb") == barrel);
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.findings(), QString());
        if (one.mended == Mended::OnRequest)
            m_written.keep(mod);
    }

    void aFindingNamesItsPartAndAnUnnamedNode()
    {
        const TestMod mod;
        test::writeDartMod(mod);
        withPatch("point.glb",
                  R"({"/nodes/0/name": null, "/meshes/0/primitives/0/attributes/NORMAL": null})")(mod);
        QCOMPARE(mod.check().findings.front().message.toString().left(28), "point: Node 0 has no normals");
    }

    void onlyEquipmentForDartsMakesARoot()
    {
        const TestMod top;
        top.write("shop/data/equipment.json", R"([{"id": "t.a", "kind": "darts", "look": {}}])");
        QCOMPARE(top.assetIds(), QStringList{"equipment:t.a"});
        QCOMPARE(top.assetIds("shop/data/equipment.json"), QStringList{"equipment:t.a"});

        const TestMod mod;
        test::writeDartMod(mod);
        mod.write("web/data/equipment.json", R"([{"id": "helmet", "kind": "hats"}])");
        mod.write("web/a.dart.json", R"({"barrel": {"part": "t.barrel"}})");
        QCOMPARE(mod.findings(), QString());
    }

    void everyRuleHasAFailingCase()
    {
        for (const Rule& rule : rules::dart::all.rules())
            QVERIFY2(std::ranges::any_of(dartCases(),
                                         [&](const DartCase& one) { return one.findings.endsWith(rule.id); }),
                     rule.id);
    }

    void mendedModelsAreValid() { m_written.validate(); }
};

MW_SUITE(DartRulesTest)

} // namespace mw::darts

#include "DartRulesTest.moc"
