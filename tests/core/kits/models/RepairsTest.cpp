#include "files/FolderLayer.h"
#include "gltf/Animation.h"
#include "gltf/ModelScene.h"
#include "gltf/Packaging.h"
#include "gltf/PlainGlb.h"
#include "kits/models/ModelKit.h"
#include "mesh/Placing.h"
#include "scene/Moments.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "workspace/Attachments.h"

namespace mw::models {

class RepairsTest : public QObject {
    Q_OBJECT

    /// `line` is an action with its arguments.
    static Result<Files> repaired(const Files& files, const QString& path, const QString& line)
    {
        const auto asset =
            kit().read({files, std::make_shared<ReadCache>()}, {.kind = "model", .files = {path}});
        const std::vector<Action> actions = asset->actions({});
        QMap<QString, QString> typed;
        for (const QString& pair : line.split(' ').mid(1))
            typed.insert(pair.section('=', 0, 0), pair.section('=', 1));
        return performTyped(*std::ranges::find(actions, line.section(' ', 0, 0), &Action::id), typed)
            .and_then([&](const Outcome& outcome) { return kit().changeFor(files, outcome.edits); })
            .map([&](const Change& change) { return files.with(change); });
    }

    /// Each drawn triangle's centre, and the side that it faces, weighted by its area.
    static std::vector<std::array<glm::vec3, 2>> trianglesAt(const Files& files, const QString& path,
                                                             bool inMotion,
                                                             const glm::mat4& change = glm::mat4(1))
    {
        const auto model = gltf::Model::load(files, path);
        Scene scene = gltf::sceneOf(*model);
        if (const auto clips = gltf::clipChoices(model->document()); inMotion && !clips.empty())
            gltf::playClip(*model, files, clips.back().id, scene);
        std::ranges::copy(momentOf(scene, 0.37)->parts, std::back_inserter(scene.parts));
        std::vector<std::array<glm::vec3, 2>> all;
        for (const Part& part : scene.parts) {
            const glm::mat4 world = change * part.transform;
            const float side = glm::determinant(world) < 0 ? -1 : 1;
            for (qint64 triangle = 0; triangle < part.mesh->triangleCount(); ++triangle) {
                const auto at = [&](int corner) {
                    return glm::vec3(
                        world *
                        glm::vec4(part.mesh->positions[part.mesh->indices[3 * triangle + corner]], 1));
                };
                all.push_back(
                    {(at(0) + at(1) + at(2)) / 3.0F, side * glm::cross(at(1) - at(0), at(2) - at(0))});
            }
        }
        return all;
    }

    static QByteArray crate(const QByteArray& changes = "{}")
    {
        gltf::NewNode body = test::boxNode("body", {1, 2, 3}, {0, 5, 0});
        body.scale = glm::vec3(2);
        body.children = {
            test::socketNode("lid", {0, 1, 0}),
            test::colliderNode("hit", {}, {{"shape", "box"}, {"half_extents", glm::vec3(1, 2, 3)}})};
        test::TestBike holder;
        holder.model.roots = {body};
        return test::patched(holder.glb(), changes);
    }

    test::WrittenModels m_written;

private Q_SLOTS:
    void movesEveryTriangleAsPromised_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString file :
             {"gltf/samples/Box With Spaces/glTF/Box With Spaces.gltf",
              "gltf/samples/Box/glTF-Embedded/Box.gltf",
              "gltf/samples/RiggedSimple/glTF-Draco/RiggedSimple.gltf",
              "gltf/samples/Cameras/glTF/Cameras.gltf",
              "gltf/samples/SimpleSkin/glTF-Embedded/SimpleSkin.gltf",
              "gltf/samples/SimpleMeshes/glTF/SimpleMeshes.gltf",
              "gltf/samples/BoxInterleaved/glTF-Binary/BoxInterleaved.glb",
              "gltf/samples/InterpolationTest/glTF-Binary/InterpolationTest.glb",
              "gltf/samples/MeshPrimitiveModes/glTF/MeshPrimitiveModes.gltf",
              "gltf/samples/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb",
              "gltf/samples/SimpleSparseAccessor/glTF/SimpleSparseAccessor.gltf",
              "gltf/samples/SimpleInstancing/glTF-Binary/SimpleInstancing.glb",
              "gltf/samples/derived/AnimatedMorphCube.meshopt.glb", "gltf/samples/derived/Fox.meshopt.glb",
              "models/quaternius-meshopt/house_interior_pack/Kitchen_Fridge.glb",
              "models/kenney-city/models/building-small-a.glb"})
            QTest::newRow(qPrintable(file.section('/', -1))) << file;
    }

    void movesEveryTriangleAsPromised()
    {
        MW_NEEDS_DATA();
        QFETCH(const QString, file);
        const Files files(std::make_shared<FolderLayer>(test::dataPath()));
        const glm::mat4 same(1);
        const std::pair<const char*, glm::mat4> repairs[]{
            {"decompress", same},
            {"embed", same},
            {"add-normals replace=true", same},
            {"apply-transforms parts=all", same},
            {"apply-transforms parts=scale", same},
            {"z-up-to-y-up", rotation(-90, {1, 0, 0})},
            {"z-up-to-y-up bake=false", rotation(-90, {1, 0, 0})},
            {"rescale factor=0.25", glm::mat4(glm::mat3(0.25F))},
            {"move-origin point=1,2,3", translation({-1, -2, -3})}};
        const float size = gltf::sceneOf(*gltf::Model::load(files, file)).bounds.longestSide();
        const test::TestMod copies;
        for (const auto& [line, change] : repairs) {
            const auto after = repaired(files, file, line);
            QVERIFY2(after, qPrintable(line + (": " + after.error().toString())));
            for (const bool inMotion : {false, true}) {
                const auto wanted = trianglesAt(files, file, inMotion, change);
                const auto found = trianglesAt(*after, file, inMotion);
                const auto agree = [&](const auto& a, const auto& b) {
                    return test::isNear(a[0], b[0], size * 1e-3F) &&
                           test::isNear(a[1], b[1], size * size * 1e-5F + glm::length(a[1]) / 50);
                };
                QVERIFY2(!found.empty() && std::ranges::equal(found, wanted, agree), line);
            }
            // The validator is given lone GLBs.
            const bool isWhole = gltf::Document(file, *after->contents(file)).isSelfContainedGlb();
            copies.write(QString(line) + ".glb",
                         isWhole ? *after->contents(file) : gltf::plainGlb(*after, file).value());
        }
        m_written.keep(copies);
    }

    void turnsAZUpExportIntoBlendersOwnYUp()
    {
        MW_NEEDS_DATA();
        const Files files(std::make_shared<FolderLayer>(test::dataPath("bikes/blender")));
        const auto turned =
            gltf::Model::load(repaired(files, "probe_z_up.glb", "z-up-to-y-up").value(), "probe_z_up.glb");
        const auto wanted = gltf::Model::load(files, "probe.glb");
        QVERIFY(test::isNear(gltf::sceneOf(*turned).bounds.min, gltf::sceneOf(*wanted).bounds.min));
        for (const gltf::Node& node : wanted->document().nodes()) {
            const auto twin = std::ranges::find(turned->document().nodes(), node.name, &gltf::Node::name);
            for (int column = node.extras["kind"].equals("collider") ? 3 : 0; column < 4; ++column)
                QVERIFY2(test::isNear(twin->world[column], node.world[column]), qPrintable(node.name));
        }
    }

    void keepsSocketsCollidersExtrasAndExtensions()
    {
        const test::TestMod mod;
        mod.write("a.glb",
                  crate(R"({"/extensionsUsed": ["ACME_tag"], "/nodes/0/extensions": {"ACME_tag": {"view": 1}},
                                     "/nodes/0/extras": {"big": 9007199254740993}})"));
        MW_ACCEPTED(mod.act("rescale", {"height=2"}));
        QVERIFY(mod.act("move-origin", {"to=top"}).endsWith("one of base, center."));
        MW_ACCEPTED(mod.act("move-origin", {"to=bottom-center"}));
        MW_ACCEPTED(mod.act("apply-transforms"));
        QCOMPARE(test::valueIn(mod.read("a.glb"), "/nodes/0/translation").toJson(), "[0, 1, 0]");
        MW_ACCEPTED(mod.act("apply-transforms", {"parts=all"}));
        MW_ACCEPTED(mod.act("add-normals"));
        const QByteArray glb = mod.read("a.glb");
        QCOMPARE(mod.facts()["min"].toJson() + mod.facts()["max"].toJson(), "[-0.5, 0, -1.5][0.5, 2, 1.5]");
        QVERIFY(test::valueIn(glb, "/nodes/0/scale").isNull() &&
                test::valueIn(glb, "/nodes/0/translation").isNull());
        QCOMPARE(test::valueIn(glb, "/nodes/1/translation").toJson(), "[0, 2, 0]");
        QCOMPARE(test::valueIn(glb, "/nodes/2/extras/half_extents").toJson(), "[0.5, 1, 1.5]");
        QVERIFY(glb.contains(R"({"ACME_tag":{"view":1}})") && glb.contains("9007199254740993"));
        m_written.keep(mod);

        for (const char* again : {"move-origin", "apply-transforms", "add-normals", "decompress", "embed"})
            MW_ACCEPTED(mod.act(again));
        QCOMPARE(mod.read("a.glb"), glb);
    }

    void rescalesAColliderThatAContractSizesByScale()
    {
        const test::TestMod mod;
        mod.write("a.glb", crate(R"({"/nodes/2/extras": null})"));
        mod.write("a.contract.json", R"({"format": 1, "name": "A", "files": ["a.glb"],
            "nodes": [{"name": "hit", "role": "collider", "sizeFrom": "scale", "shape": "box"}]})");
        MW_ACCEPTED(mod.act("rescale", {"factor=3"}, "model:a.glb"));
        MW_ACCEPTED(mod.act("apply-transforms", {"parts=all"}, "model:a.glb"));
        QCOMPARE(test::valueIn(mod.read("a.glb"), "/nodes/2/scale").toJson(), "[6, 6, 6]");
    }

    void addsFlatOrSmoothNormals()
    {
        const Files files = Files().with(
            {"a.glb", std::nullopt, crate(R"({"/meshes/0/primitives/0/attributes/NORMAL": null})")});
        for (const auto& [line, largest] :
             {std::pair("add-normals", 1.0F), std::pair("add-normals angle=120", 0.0F)}) {
            const auto mesh = gltf::Model::load(repaired(files, "a.glb", line).value(), "a.glb")
                                  ->placementsOf({0})
                                  .front()
                                  .mesh;
            QCOMPARE(mesh->normals.size(), mesh->positions.size());
            for (std::size_t vertex = 0; vertex < mesh->normals.size(); ++vertex) {
                const glm::vec3 outward = mesh->normals[vertex] * glm::sign(mesh->positions[vertex]);
                QVERIFY(largest == 1 ? outward.x + outward.y + outward.z == 1
                                     : std::min({outward.x, outward.y, outward.z}) > 0);
            }
        }
    }

    void decompressesEmbedsAndSparesASharedBuffer()
    {
        MW_NEEDS_DATA();
        const Files data(std::make_shared<FolderLayer>(test::dataPath()));
        const QString fox = "gltf/samples/derived/Fox.meshopt.glb";
        QVERIFY(
            test::valueIn(*repaired(data, fox, "decompress")->contents(fox), "/extensionsRequired").isNull());
        const QString house = "models/kenney-city/models/building-small-a.glb";
        const QByteArray whole = *repaired(data, house, "embed")->contents(house);
        QVERIFY(gltf::Document(house, whole).isSelfContainedGlb());
        QVERIFY(whole.contains(*data.contents("models/kenney-city/models/Textures/colormap.png")));

        const QString box = "gltf/samples/Box/glTF-Draco/";
        const Files twins = data.with({box + "Twin.gltf", std::nullopt, data.contents(box + "Box.gltf")});
        const Files after = repaired(twins, box + "Twin.gltf", "rescale factor=2").value();
        QCOMPARE(after.contents(box + "Box.bin"), data.contents(box + "Box.bin"));
        QCOMPARE(test::valueIn(*after.contents(box + "Twin.gltf"), "/buffers/0/uri").toDisplay(), "Twin.bin");
    }

    void refusesWithTheReason()
    {
        const std::array<const char*, 3> cases[]{
            {R"({"/extensionsUsed": ["ACME_edges"], "/meshes/0/primitives/0/extensions": {"ACME_edges": {}}})",
             "apply-transforms", "ACME_edges"},
            {R"({"/images": [{"uri": "gone.png"}]})", "embed", "gone.png"},
            {R"({"/images": [{"uri": "../out.png"}]})", "embed", "outside the mod"},
            {"{}", "rescale factor=2 height=1", "one of"},
            {"{}", "rescale factor=0", "cannot be 0"}};
        for (const auto& [changes, line, reason] : cases) {
            const auto result =
                repaired(Files().with({"a.glb", std::nullopt, crate(changes)}), "a.glb", line);
            QVERIFY2(!result && result.error().toString().contains(reason), line);
        }
    }

    void attachesAtTheSocketsPose()
    {
        const test::TestMod mod;
        mod.write("host.glb", crate(R"({"/nodes/1/rotation": [0, 0.70710678, 0, 0.70710678]})"));
        mod.write("guest.glb", crate());
        const auto workspace = Workspace::open(mod.path(), {&kit()}, {}).value();
        const Files files = workspace->origin().snapshot().value();
        Scene scene =
            workspace->read(files, workspace->choose(files, "model:host.glb").value())->preview({}).scene;
        QVERIFY(checkAttachment(scene, *workspace, files, "lid", mod.path("guest.glb")));
        QVERIFY(checkAttachment(scene, *workspace, files, "hat", "model:guest.glb")
                    .error()
                    .toString()
                    .contains("lid"));
        QVERIFY(!checkAttachment(scene, *workspace, files, "lid", "model:gone.glb"));

        // The guest is 2 × 4 × 6 with its top at 7, and the socket is at height 7, turned a quarter.
        addAttachments(scene, *workspace, files, {{attachmentKey("lid"), "model:guest.glb"}});
        QVERIFY(test::isNear(scene.parts.back().mesh->bounds(scene.parts.back().transform).max, {3, 14, 1}));
    }

    void satisfiesTheKhronosValidator() { m_written.validate(); }
};

MW_SUITE(RepairsTest)

} // namespace mw::models

#include "RepairsTest.moc"
