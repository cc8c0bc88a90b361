#include "gltf/Writer.h"
#include "support/Suite.h"

#include <QtEndian>

#include <nlohmann/json.hpp>

using namespace mw;

class WriterTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::json;

    static Mesh triangle()
    {
        return {.positions = {{0, 0, 0.1}, {1, 0, 0}, {0, 2, 0}}, .indices = {0, 1, 2}};
    }
    static gltf::NewModel modelOf(const Mesh& mesh) { return {.roots = {{.primitives = {{mesh}}}}}; }
    static qsizetype wordAt(const QByteArray& glb, qsizetype offset)
    {
        return qFromLittleEndian<quint32>(glb.constData() + offset);
    }

    static Json jsonOf(const gltf::NewModel& model)
    {
        const QByteArray glb = gltf::writeGlb(model);
        return Json::parse(glb.mid(20, wordAt(glb, 12)).toStdString());
    }

private Q_SLOTS:
    void laysOutAlignedChunks()
    {
        const QByteArray glb = gltf::writeGlb(modelOf(triangle()));
        QCOMPARE(glb.left(8), QByteArray("glTF\2\0\0\0", 8));
        QCOMPARE(wordAt(glb, 8), glb.size());
        QCOMPARE(wordAt(glb, 12) % 4, 0);
        const QByteArray binary = glb.mid(20 + wordAt(glb, 12));
        QCOMPARE(binary.left(8), QByteArray("\54\0\0\0BIN\0", 8));
        QCOMPARE(qFromLittleEndian<float>(binary.constData() + 8 + 7 * 4), 2.0F);
        QCOMPARE(binary.mid(8 + 36), QByteArray("\0\0\1\0\2\0\0\0", 8));
    }

    void numbersNodesDepthFirstAndOmitsDefaults()
    {
        const Json json = jsonOf(
            {.roots = {
                 {.name = "a", .extras = {{"kind", "bike"}}, .children = {{.translation = {0.1, 0, 0}}}},
                 {.rotation = {0, 1, 0, 0}, .primitives = {{Mesh{}}}}}});
        QCOMPARE(json["nodes"].dump(), R"([{"children":[1],"extras":{"kind":"bike"},"name":"a"},)"
                                       R"({"translation":[0.1,0,0]},{"rotation":[1,0,0,0]}])");
        QCOMPARE(json["scenes"].dump(), R"([{"nodes":[0,2]}])");
        QVERIFY(!json.contains("buffers"));
    }

    void writesExactBounds()
    {
        QVERIFY(jsonOf(modelOf(triangle()))["accessors"][0]["max"] == Json({1, 2, double(0.1F)}));
    }

    void widensIndicesBeforeTheRestartValue()
    {
        Mesh mesh = triangle();
        mesh.positions.resize(65535);
        QCOMPARE(jsonOf(modelOf(mesh))["accessors"][1]["componentType"].get<int>(), 5123);
        mesh.positions.resize(65536);
        QCOMPARE(jsonOf(modelOf(mesh))["accessors"][1]["componentType"].get<int>(), 5125);
    }

    void splitsOnlyStrongEmission()
    {
        const Json json = jsonOf(
            {.materials = {{.emissive = {1, 0.5, 0}}, {.emissive = {1, 4, 2}}, {.emissive = {2, 0, 0}}}});
        QCOMPARE(json["materials"][0]["emissiveFactor"].dump(), "[1,0.5,0]");
        QVERIFY(!json["materials"][0].contains("extensions"));
        QCOMPARE(json["materials"][1]["emissiveFactor"].dump(), "[0.25,1,0.5]");
        QCOMPARE(json["materials"][1]["extensions"].dump(),
                 R"({"KHR_materials_emissive_strength":{"emissiveStrength":4}})");
        QCOMPARE(json["extensionsUsed"].dump(), R"(["KHR_materials_emissive_strength"])");
    }
};

MW_SUITE(WriterTest)
#include "WriterTest.moc"
