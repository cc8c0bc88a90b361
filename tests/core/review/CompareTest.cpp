#include "kits/AllKits.h"
#include "review/compare/Comparison.h"
#include "review/compare/Ghost.h"
#include "review/compare/Overrides.h"
#include "support/Cases.h"
#include "support/EveryKitMod.h"
#include "support/Glb.h"
#include "support/Suite.h"
#include "support/TestDart.h"
#include "support/Zip.h"

#include <QRandomGenerator>

namespace mw::test {

struct CheckedVersion {
    explicit CheckedVersion(const QString& path, const QStringList& bases = {})
        : workspace(Workspace::open(path, allKits(), {bases}).value()),
          report(*workspace->check(workspace->origin().snapshot().value()))
    {
    }

    Scene sceneOf(const QString& id) const
    {
        return workspace->read(report.files, report.find(id)->asset)->preview({}).scene;
    }

    std::shared_ptr<const Workspace> workspace;
    Report report;
};

namespace {

compare::Comparison comparisonOf(const CheckedVersion& before, const CheckedVersion& after)
{
    return *compare::between({*before.workspace, before.report}, {*after.workspace, after.report});
}

compare::Comparison comparisonOf(const QString& before, const QString& after)
{
    return comparisonOf(CheckedVersion(before), CheckedVersion(after));
}

/// As "modified bike:kite sockets.seat; gained bike.spec-value".
QString outlineOf(const compare::Comparison& comparison)
{
    QStringList parts;
    const auto add = [&](compare::Kind kind, const QString& name,
                         const std::vector<compare::Detail>& details) {
        parts += compare::kindId(kind) + ' ' + name;
        for (const compare::Detail& detail : details)
            parts.last() += ' ' + detail.what;
    };
    for (const compare::AssetChange& change : comparison.changes)
        add(change.kind, change.id, change.details);
    for (const compare::OtherChange& change : comparison.files)
        add(change.kind, change.file, change.details);
    for (const Finding& finding : comparison.gained)
        parts += "gained " + finding.rule;
    for (const Finding& finding : comparison.lost)
        parts += "lost " + finding.rule;
    return parts.join("; ");
}

struct PlantedChange {
    const char* name;
    void (*plant)(EveryKitMod&);
    const char* outline;
    const char* words = "";
};

using Edited = EveryKitMod&;

// clang-format off
const PlantedChange plantedChanges[] = {
    {"reformatted", [](Edited m) { m.reformat(); }, ""},
    {"nodes reordered", [](Edited m) {
        std::ranges::reverse(m.bike.root().children); std::ranges::reverse(m.crate.roots); m.writeModels(); }, ""},
    {"faces reordered", [](Edited m) {
        auto& indices = m.crate.roots[0].primitives[0].mesh.indices;
        std::ranges::rotate(indices, indices.begin() + 6); m.writeModels(); }, ""},
    {"image saved again", [](Edited m) { m.write(m.texture, m.read(m.texture) + "trailer"); }, ""},
    {"litter", [](Edited m) {
        for (const char* file : {".DS_Store", ".vscode/settings.json", "crate.blend1", "scripts/sparks.cs.bak"})
            m.write(file, "x"); }, ""},
    {"spec field", [](Edited m) { std::ignore = m.set({"physics.massKg=150"}, "bike:kite"); },
     "modified bike:kite physics.massKg; gained bike.stats-differ", "120 kg → 150 kg (up 25%)"},
    {"socket moved", [](Edited m) { m.bike.node("socket_nose_cam").translation.z += 0.005F; m.writeModels(); },
     "modified bike:kite sockets.nose_cam", "sockets.nose_cam: moved by 5 mm\n"},
    {"parent moved", [](Edited m) { m.bike.node("saddle").translation.z = -0.08F; m.writeModels(); },
     "modified bike:kite sockets.seat nodes.saddle.translation", "moved by 8 cm because its parent \"saddle\" moved"},
    {"parent moved, socket held", [](Edited m) {
        m.bike.node("saddle").translation.z = -0.1F; m.bike.node("socket_seat").translation.z = 0; m.writeModels(); },
     "modified bike:kite nodes.saddle.translation"},
    {"socket removed", [](Edited m) { m.bike.take("socket_fx_exhaust"); m.writeModels(); },
     "modified bike:kite sockets.fx_exhaust; gained bike.socket-missing", "removed"},
    {"collider resized", [](Edited m) {
        m.bike.collider().scale.x = 0.35F; m.bike.tag("collider_body", "half_extents", m.bike.collider().scale); m.writeModels(); },
     "modified bike:kite colliders[0].halfExtents", "resized"},
    {"triangles", [](Edited m) {
        for (const int plank : {1, 2}) {
            m.crate.roots.push_back(m.crate.roots[plank]);
            m.crate.roots.back().name += "b";
        }
        m.writeModels(); },
     "modified model:props/crate.glb triangles nodes.plank1b nodes.plank2b", "60 → 84 (up 40%)"},
    {"reshaped", [](Edited m) { m.crate.roots[2].primitives[0].mesh.positions[0].x = 0; m.writeModels(); },
     "modified model:props/crate.glb nodes.plank2.mesh", "reshaped"},
    {"material", [](Edited m) { m.crate.materials[0].roughness = 0.5; m.writeModels(); },
     "modified model:props/crate.glb materials.wood.roughness", "1 → 0.5"},
    {"embedded texture", [](Edited m) {
        m.crate.materials[0].baseColorMap.image = std::make_shared<const Image>(*decodeImage(plainPng(8, "000000ff")));
        m.writeModels(); },
     "modified model:props/crate.glb materials.wood.baseColorTexture", "image replaced, 4 × 4 → 8 × 8"},
    {"parent renamed", [](Edited m) { m.bike.node("saddle").name = "perch"; m.writeModels(); },
     "modified bike:kite nodes.perch.name", "\"saddle\" → \"perch\""},
    {"copyright", [](Edited m) { m.patchCrate(R"({"/asset/copyright": "Mine"})"); },
     "modified model:props/crate.glb asset.copyright", "added: \"Mine\""},
    {"material extension", [](Edited m) {
        m.patchCrate(R"({"/extensionsUsed": ["KHR_materials_ior"], "/materials/0/extensions": {"KHR_materials_ior": {"ior": 2}}})"); },
     "modified model:props/crate.glb materials.wood.extensions.KHR_materials_ior"},
    {"sampler", [](Edited m) { m.patchCrate(R"({"/samplers": [{"magFilter": 9728}], "/textures/0/sampler": 0})"); },
     "modified model:props/crate.glb materials.wood.baseColorSampling.filter", "nearest"},
    {"model added", [](Edited m) { m.write("props/b.glb", m.read(m.crateFile)); }, "added model:props/b.glb"},
    {"model removed", [](Edited m) { QFile::remove(m.path(m.crateFile)); }, "removed model:props/crate.glb"},
    {"model renamed", [](Edited m) { QFile::rename(m.path(m.crateFile), m.path("props/box.glb")); },
     "added model:props/box.glb renamed; removed model:props/crate.glb renamed", "it was model:props/crate.glb"},
    {"model swapped for another", [](Edited m) { QFile::remove(m.path(m.crateFile)); m.write("props/box.glb", modelOfSize({1, 1, 1})); },
     "added model:props/box.glb; removed model:props/crate.glb"},
    {"record renamed", [](Edited m) { m.replace(dartRecords, "t.stem", "t.shaft"); },
     "added dart-part:t.shaft renamed; removed dart-part:t.stem renamed", "it is now dart-part:t.shaft"},
    {"record renamed and changed", [](Edited m) { m.replace(dartRecords, "t.stem", "t.shaft"); m.replace(dartRecords, "[8.0, 30]", "[8, 28]"); },
     "added dart-part:t.shaft; removed dart-part:t.stem"},
    {"datablock renamed", [](Edited m) { m.replace(m.script, "(Sparks)", "(Shower)"); },
     "added datablock:Shower renamed; removed datablock:Sparks renamed"},
    {"dart record", [](Edited m) { m.replace(dartRecords, "[8.0, 30]", "[8, 28]"); },
     "modified dart-part:t.stem stretch[1]"},
    {"unknown key", [](Edited m) { m.replace(dartRecords, "\"length\": 32,", "\"length\": 32, \"ours\": 1,"); },
     "modified dart-part:t.point ours", "added: 1"},
    {"datablock", [](Edited m) { m.replace(m.script, "= 20", "= 10"); },
     "modified datablock:Sparks ejectionPeriodMS", "down 50%"},
    {"inherited", [](Edited m) { m.replace(m.script, "640", "320"); },
     "modified datablock:Ember effective.lifetimeMS; modified datablock:Spark lifetimeMS"},
    {"particle texture", [](Edited m) { m.write(m.texture, plainPng(4, "0080ffff")); },
     "modified datablock:Ember textureName; modified datablock:Spark textureName", "image replaced, still 4 × 4"},
    {"function", [](Edited m) { m.replace(m.script, "Hello", "Goodbye"); },
     "modified scripts/sparks.cs function greet(%name)"},
    {"script added", [](Edited m) {
        m.write("scripts/b.cs", "datablock ParticleData(Ash) : Spark { spinSpeed = 1; };\nfunction b() {}"); },
     "added datablock:Ash; added scripts/b.cs"},
    {"munition", [](Edited m) { std::ignore = m.set({"speed=9"}, "munition:spear"); }, "modified munition:spear speed"},
    {"list of records", [](Edited m) { std::ignore = m.set({"trailDonor=Mortar"}, "munition:spear"); },
     "modified munition:spear trailDonor; gained projectile.sprite-donor"},
    {"licence", [](Edited m) { m.patch("town", R"({"/license": "CC0-1.0"})"); },
     "modified library-item:town/house pack.license", "\"CC-BY-4.0\" → \"CC0-1.0\""},
    {"licence text", [](Edited m) { m.write("packs/town/License.txt", "All rights reserved.\n"); },
     "modified packs/town/License.txt text", "All rights reserved."},
    {"library model", [](Edited m) { m.replaceFridge("models/Fridge.glb", modelOfSize({2, 4, 2})); }, "modified library-item:home/fridge width nodes.#1.mesh", "0.45 → 0.9"},
    {"other file", [](Edited m) { m.write("sounds/a.wav", "RIFF"); }, "added sounds/a.wav"},
};
// clang-format on

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

    const EveryKitMod m_first;
    const CheckedVersion m_checked{m_first.path()};

private Q_SLOTS:
    void startsFaultless() { QCOMPARE(m_first.findings(), ""); }

    void findsExactlyWhatWasPlanted_data() { addCases(plantedChanges); }
    void findsExactlyWhatWasPlanted()
    {
        const PlantedChange& planted = currentCase(plantedChanges);
        EveryKitMod mod;
        planted.plant(mod);
        QVERIFY(mod.everything() != m_first.everything());
        const CheckedVersion changed(mod.path());
        const compare::Comparison found = comparisonOf(m_checked, changed);
        const QString text = compare::textOf(found).join('\n');
        QVERIFY2(outlineOf(found) == planted.outline && text.contains(planted.words), qPrintable(text));

        const compare::Comparison back = comparisonOf(changed, m_checked);
        QCOMPARE(back.count(compare::Kind::Removed), found.count(compare::Kind::Added));
        QCOMPARE(back.count(compare::Kind::Modified), found.count(compare::Kind::Modified));
        QCOMPARE(back.lost.size(), found.gained.size());
    }

    void seesThroughAnArchiveAndItsTopFolder()
    {
        const TestMod shelf;
        shelf.write("1.zip", m_first.zipped("mod-1.0/"));
        EveryKitMod mod;
        QCOMPARE(outlineOf(comparisonOf(shelf.path("1.zip"), mod.path())), "");
        mod.crate.materials[0].doubleSided = true;
        mod.writeModels();
        shelf.write("2.zip", mod.zipped("mod-2.0/"));
        const QString outline = "modified model:props/crate.glb materials.wood.doubleSided";
        QCOMPARE(outlineOf(comparisonOf(shelf.path("1.zip"), shelf.path("2.zip"))), outline);
    }

    void pairsTwoLoneFilesOfAnyName()
    {
        const TestMod shelf;
        shelf.write("a.glb", modelOfSize({1, 1, 1}));
        shelf.write("b.glb", modelOfSize({1, 2, 1}));
        const compare::Comparison found = comparisonOf(shelf.path("a.glb"), shelf.path("b.glb"));
        QCOMPARE(outlineOf(found), "modified model:b.glb max nodes.#1.mesh");
        QCOMPARE(found.changes[0].details[0].after.toJson(), Value(glm::vec3(1, 2, 1)).toJson());
    }

    void seesThroughHowRealModelsAreStored()
    {
        MW_NEEDS_DATA();
        const auto between = [](const QString& before, const QString& after) {
            return outlineOf(comparisonOf(dataPath(before), dataPath(after)));
        };
        const QString box = "gltf/samples/Box/glTF-Binary/Box.glb";
        QCOMPARE(between(box, "gltf/samples/Box/glTF-Embedded/Box.gltf"), "");
        QCOMPARE(between(box, "gltf/samples/Box/glTF-Draco/Box.gltf"), "modified model:Box.gltf compression");
        const QString untagged = between("bikes/blender/probe.glb", "bikes/blender/probe_no_extras.glb");
        QVERIFY2(untagged.startsWith("modified bike:") && untagged.endsWith("; gained bike.extras-missing"),
                 qPrintable(untagged));
    }

    void namesWhatChangedInARealPawnFile()
    {
        MW_NEEDS_DATA();
        const QString file = "PresentationPawnDefinition_Era1_ENC.asset";
        const QByteArray pawns = readFile(dataPath("humankind/" + file));
        const TestMod before;
        const TestMod after;
        before.write(file, pawns);
        // The second colour of the file's first pawn.
        after.write(file, QByteArray(pawns).replace(pawns.indexOf("SecondaryColorMode: 2"), 21,
                                                    "SecondaryColorMode: 1"));
        MW_ACCEPTED(after.set({"SpawnWeight=7"}, "pawn:Era1_Common_Slingers"));
        QCOMPARE(
            outlineOf(comparisonOf(before.path(), after.path())),
            "modified pawn:Era1_Common_Slingers SpawnWeight; modified " + file +
                " Era1_EgyptianKingdom_TransportGalleys.characterPalette.colorEntries[1].SecondaryColorMode");
    }

    void seesMorphTargetsAndClips()
    {
        MW_NEEDS_DATA();
        const TestMod shelf;
        const auto changed = [&](const QString& sample, const QByteArray& changes) {
            const QString file = dataPath("gltf/samples/" + sample + "/glTF-Binary/" + sample + ".glb");
            shelf.write("a.glb", patched(readFile(file), changes));
            return outlineOf(comparisonOf(file, shelf.path("a.glb")));
        };
        QVERIFY(changed("AnimatedMorphCube", R"({"/meshes/0/primitives/0/targets/0/POSITION": 0})")
                    .contains(".morphTargets"));
        QCOMPARE(changed("AnimatedMorphCube", R"({"/animations/0/samplers/0/interpolation": "STEP"})"),
                 "modified model:a.glb animations.Square");
        QCOMPARE(changed("Fox", R"({"/asset/generator": "Another"})"), "");
    }

    void keepsAFindingWhoseLineOrFigureChanged()
    {
        const EveryKitMod before;
        const EveryKitMod after;
        before.replace(EveryKitMod::script, "sizes[1] = 1", "sizes[1] = 90");
        after.replace(EveryKitMod::script, "sizes[1] = 1", "\n\nsizes[1] = 80");
        QVERIFY(!before.findings().isEmpty());
        QCOMPARE(outlineOf(comparisonOf(before.path(), after.path())),
                 "modified datablock:Ember effective.sizes; modified datablock:Spark sizes[1]");
    }

    void survivesDamagedFiles()
    {
        QRandomGenerator random(8);
        const QStringList files{kiteModel,
                                kiteSpec,
                                dartRecords,
                                EveryKitMod::script,
                                EveryKitMod::texture,
                                EveryKitMod::pawns,
                                "packs/home/PROVENANCE.json",
                                EveryKitMod::crateFile};
        const EveryKitMod mod;
        for (const QString& file : files) {
            const QByteArray whole = mod.read(file);
            mod.write(file, whole.left(random.bounded(int(whole.size() / 4), int(whole.size() / 2))));
            const CheckedVersion damaged(mod.path());
            QVERIFY2(!comparisonOf(m_checked, damaged).isEmpty(), qPrintable(file));
            QVERIFY2(comparisonOf(damaged, damaged).isEmpty(), qPrintable(file));
            mod.write(file, whole);
        }
    }

    void seesThroughTheLayoutOfABrokenModel()
    {
        const TestMod shelf;
        const QByteArray broken = R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 3}]})";
        shelf.write("a.gltf", broken);
        shelf.write("b.gltf", QByteArray(broken).replace(' ', "\n"));
        shelf.write("c.gltf", QByteArray(broken).replace('3', "4"));
        QCOMPARE(outlineOf(comparisonOf(shelf.path("a.gltf"), shelf.path("b.gltf"))), "");
        QCOMPARE(outlineOf(comparisonOf(shelf.path("a.gltf"), shelf.path("c.gltf"))),
                 "modified model:c.gltf model");
    }

    void stopsWhenCancelled()
    {
        const compare::Version same{*m_checked.workspace, m_checked.report};
        QVERIFY(!compare::between(same, same, [](qsizetype done, qsizetype) { return done < 3; }));
    }

    void ghostsOnlyWhatDiffers()
    {
        EveryKitMod mod;
        mod.crate.roots[4].translation.y = 2;
        mod.bike.node("saddle").translation.z = -0.08F;
        mod.writeModels();
        mod.patch("home", R"({"/items/0/heightMetres": 2})");
        const CheckedVersion older(m_first.path());
        const CheckedVersion newer(mod.path());
        const QString id = "model:props/crate.glb";
        const Scene crate = compare::withGhost(newer.sceneOf(id), older.sceneOf(id));
        QCOMPARE(crate.parts.size(), 6U);
        QVERIFY(isNear(crate.parts.back().transform[3], {0, 1, 0}));
        QCOMPARE(crate.materials[crate.parts.back().material].alphaMode, AlphaMode::Blend);

        const QString item = "library-item:home/fridge";
        const Scene fridge = compare::withGhost(newer.sceneOf(item), older.sceneOf(item));
        QCOMPARE(fridge.parts.size(), newer.sceneOf(item).parts.size() + 1); // Not the figure beside it.

        const Scene bike = compare::withGhost(newer.sceneOf("bike:kite"), older.sceneOf("bike:kite"));
        QCOMPARE(std::ranges::count(bike.markers, compare::ghostColor, &Marker::color), 1);
        QVERIFY(isNear(bike.markers.back().position, {0, 0.2, -0.1}));
    }

    void listsWhoOverridesWhom()
    {
        const TestMod shelf;
        for (const char* layer : {"game", "a", "b"}) {
            TestBike().writeTo(shelf, layer);
            shelf.write(layer + QString("/README.md"), layer);
        }
        shelf.write("game/textures.vl2", zipOf({{"Textures/Spark.png", "old"}, {"textures/own.png", ""}}));
        shelf.write("a/textures/spark.png", "new");
        shelf.write("a/sounds/hum.wav", "same");
        shelf.write("b/sounds/hum.wav", "same");
        const CheckedVersion a(shelf.path("a"), {shelf.path("game")});
        const CheckedVersion b(shelf.path("b"), {shelf.path("game"), shelf.path("a")});
        const auto overrides = compare::overridesAmong(
            {shelf.path("game")}, {{"a", *a.workspace, a.report}, {"b", *b.workspace, b.report}});
        QCOMPARE(compare::textOf(overrides).join('\n').remove(shelf.path("game").chopped(4)),
                 "Who overrides whom:\n"
                 "    bike:kite: b overrides game, a\n"
                 "    sounds/hum.wav: b overrides a, with the same bytes\n"
                 "    textures/spark.png: a overrides game");
    }
};

MW_SUITE(CompareTest)

} // namespace mw::test

#include "CompareTest.moc"
