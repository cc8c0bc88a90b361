#include "Kart.h"
#include "support/Suite.h"

namespace mw::test::karts {

/// A model's costs and flaws: the `model.*` notes, and what a contract makes of them.
class ModelNotesTest : public QObject {
    Q_OBJECT

    const QString m_kart = "model:karts/a.glb";

private Q_SLOTS:
    void notesTransforms()
    {
        const TestMod mod;
        const auto findingsAfter = [&](const char* patch) {
            writeMod(mod, "'nodes': []", patch);
            mod.fix(); // None of these has a safe fix.
            return mod.findings();
        };
        QCOMPARE(findingsAfter("{}"), "");
        QCOMPARE(findingsAfter("{'/nodes/0/scale': [1, -1, 1]}"), "note model.mirrored");
        QCOMPARE(findingsAfter("{'/nodes/1/scale': [1, 2, 1]}"), "note model.unapplied-scale");
        QCOMPARE(findingsAfter("{'/nodes/4/translation': [0, 0, 30]}"), "note model.stray-mesh");
    }

    void judgesGeometry()
    {
        const TestMod mod;
        const auto findingsWith = [&](int child, const Mesh& mesh) {
            gltf::NewModel model = kart();
            model.roots[0].children[child].primitives[0].mesh = mesh;
            mod.write("a.glb", gltf::writeGlb(model));
            return findingsUnder(mod.path(), "unreal");
        };
        QVERIFY(findingsWith(0, body()).isEmpty() && mod.check().findings.empty());
        findingsWith(0, {.positions = body().positions, .indices = body().indices});
        QCOMPARE(mod.check().findings.at(0).rule, "model.normals-missing");
        Mesh inward = body();
        reverseWinding(inward);
        QCOMPARE(findingsWith(0, inward), "note model.normals-inverted");
        inward = creased(inward, 30);
        QCOMPARE(findingsWith(0, inward), "note model.normals-inverted");
        inward.indices.resize(30);
        QCOMPARE(findingsWith(0, inward), ""); // A room, seen from inside.
        QCOMPARE(findingsWith(3, inward), "error contract.node-mesh");
        Mesh two = body();
        append(two, cuboid({1, 1, 1}, {3, 0, 0}));
        QCOMPARE(findingsWith(3, two), "error contract.node-mesh");
    }

    void countsTexturesAndDrawCalls()
    {
        const TestMod mod;
        gltf::NewModel model = kart();
        model.materials[0].baseColorMap.image =
            std::make_shared<Image>(Image{{8192, 1}, QByteArray(8192 * 4, 'x')});
        Mesh& mesh = model.roots[0].children[0].primitives[0].mesh;
        mesh.uvs[0].resize(mesh.positions.size());
        model.roots.resize(200, model.roots[0].children[0]);
        writeMod(mod, "'nodes': []", "{}", model);
        QCOMPARE(mod.findings(), "note model.draw-calls, note model.texture-size");
        QCOMPARE(mod.facts(m_kart)["drawCalls"].toJson(), "201");
        QCOMPARE(*mod.facts(m_kart)["textureBytes"].number(), 4.0 * (2 * 8192 - 1));
        writeMod(mod, "'budget': {'textureSize': 8192, 'drawCalls': 201}", "{}", model);
        QCOMPARE(mod.findings(), "");
        writeMod(mod,
                 "'budget': {'textureSize': 2048, 'drawCalls': 201, 'fileBytes': 100}, 'animations': ['Run']",
                 "{}", model);
        QCOMPARE(mod.findings(), "error contract.animation, error contract.budget, error contract.budget");

        model.roots.resize(1);
        writeMod(mod, "'budget': {'textureSize': 8192}",
                 "{'/meshes/0/primitives/0/attributes/TEXCOORD_0': null}", model);
        QCOMPARE(mod.check().findings.size(), 1U);
        QCOMPARE(mod.facts(m_kart)["flawedMeshes"]["texturedWithoutUvs"].toJson(), "1");
    }
};

MW_SUITE(ModelNotesTest)

} // namespace mw::test::karts

#include "ModelNotesTest.moc"
