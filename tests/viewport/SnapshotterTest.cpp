#include "viewport/Snapshotter.h"
#include "Scenes.h"
#include "support/Suite.h"
#include "viewport/render/Renderer.h"

using namespace mw;
using namespace mw::test;

class SnapshotterTest : public QObject {
    Q_OBJECT

    /// The square covers pixels 50 to 150.
    QImage draw(const Scene& scene, const ViewStyle& style = {.grid = false}, const Camera& camera = headOn())
    {
        return m_snapshotter->render(scene, {200, 200}, style, camera).value_or(QImage());
    }

    QColor middleOf(const Scene& scene, Shading shading = Shading::Lit)
    {
        return draw(scene, {.shading = shading, .grid = false}).pixelColor(100, 100);
    }

    static TextureMap mapOf(ImageSize size, const char* hexPixels)
    {
        return {.image = std::make_shared<Image>(Image{size, QByteArray::fromHex(hexPixels)}),
                .nearest = true};
    }

    static glm::mat4 turnedAway() { return glm::rotate(glm::mat4(1), glm::pi<float>(), {0, 1, 0}); }

    std::unique_ptr<Snapshotter> m_snapshotter;

private Q_SLOTS:
    void initTestCase()
    {
        auto created = Snapshotter::create();
        QVERIFY2(created, created ? "" : qPrintable(created.error().toString()));
        m_snapshotter = std::move(*created);
    }

    /// Qt3D reports a broken shader or target only as a warning. QtTest bypasses the filter for those of
    /// eglfs.
    void init()
    {
        QTest::failOnWarning(QRegularExpression("^(?!Cannot find EGLConfig|Running on a software)"));
    }

    void cleanupTestCase() { m_snapshotter.reset(); }

    void unlitColourIsExact()
    {
        const QImage image = draw(squareOf(unlit({1, 0.5F, 0})));
        MW_COMPARE_COLOR(image.pixelColor(51, 51), QColor(255, 188, 0));
        MW_COMPARE_COLOR(image.pixelColor(48, 51), draw({}).pixelColor(48, 51));
    }

    void anEdgeThroughAPixelCoversHalfOfIt()
    {
        Scene scene = squareOf(unlit({1, 0, 0}), shifted({0.01F, 0, 0}));
        scene.materials.push_back(unlit({0, 0, 1}));
        scene.parts.push_back({square(), 1, shifted({-1, 0, -0.01F})});
        MW_COMPARE_COLOR(draw(scene).pixelColor(50, 100), QColor(128, 0, 128));
    }

    void aFineTextureBlursToItsMean()
    {
        // One column in four is white, and each pixel spans ten.
        const QByteArray texels = QByteArray("ffffffff000000ff000000ff000000ff").repeated(256 * 3);
        Material material = unlit({1, 1, 1});
        material.baseColorMap = mapOf({1024, 3}, texels.constData());
        const QImage image = draw(squareOf(material));
        for (int x = 100; x < 104; ++x)
            MW_COMPARE_COLOR(image.pixelColor(x, 100), QColor(64, 64, 64));
    }

    void aRoughFrameKeepsALargeMeshsShapeAndLeavesNoTrace()
    {
        // A square of 80,000 triangles in red and yellow stripes.
        constexpr std::uint32_t side = 201;
        auto mesh = std::make_shared<Mesh>();
        for (std::uint32_t at = 0; at < side * side; ++at) {
            const glm::uvec2 cell(at % side, at / side);
            mesh->positions.emplace_back(glm::vec2(cell) / 100.0F - 1.0F, 0);
            mesh->colors.emplace_back(1, cell.x % 2, 0, 1);
            if (cell.x + 1 < side && cell.y + 1 < side)
                mesh->indices.insert(mesh->indices.end(),
                                     {at, at + 1, at + side, at + 1, at + side + 1, at + side});
        }
        const Scene scene{.materials = {unlit({1, 1, 1})}, .parts = {{mesh}}};
        const ViewState state{.index = SceneIndex(std::make_shared<Scene>(scene)),
                              .camera = headOn(),
                              .style = {.antialiasing = false},
                              .size = {600, 600}};
        const auto renderer = Renderer::create();
        const QImage full = *(*renderer)->capture(state, {600, 600});
        const QImage rough = *(*renderer)->capture(state, {600, 600}, Quality::Rough);
        QVERIFY(rough != full);
        for (int x = 100; x <= 500; x += 20)
            QCOMPARE(rough.pixelColor(x, 250).red() == 255, x > 150 && x < 450);
        QVERIFY(*(*renderer)->capture(state, {600, 600}) == full);
    }

    void backsAreCulledUnlessDoubleSided()
    {
        Material material{.baseColor = {0.8F, 0.1F, 0.1F, 1}, .metallic = 0};
        MW_COMPARE_COLOR(middleOf(squareOf(material, turnedAway())), middleOf({}));
        material.doubleSided = true;
        QVERIFY(middleOf(squareOf(material)).red() > 150);
        MW_COMPARE_COLOR(middleOf(squareOf(material, turnedAway())), middleOf(squareOf(material)));
    }

    void mirroredPartKeepsItsFront()
    {
        const Scene mirrored = squareOf({}, glm::scale(glm::mat4(1), {-1, 1, 1}));
        MW_COMPARE_COLOR(middleOf(mirrored, Shading::Normals), QColor(128, 128, 255));
    }

    void normalsFollowUnevenScale()
    {
        const glm::mat4 turned = glm::rotate(glm::mat4(1), glm::radians(45.0F), {0, 1, 0});
        Scene scene = squareOf({}, glm::scale(glm::mat4(1), {4, 1, 3}) * turned);
        const QColor expected(204, 128, 230); // (0.6, 0, 0.8)
        MW_COMPARE_COLOR(middleOf(scene, Shading::Normals), expected);
        auto flat = square();
        flat->normals.clear();
        scene.parts[0].mesh = flat;
        MW_COMPARE_COLOR(middleOf(scene, Shading::Normals), expected);
    }

    void normalMapsPointGreenUp()
    {
        const Scene scene = squareOf({.normalMap = mapOf({1, 1}, "a4d1daff")}); // (2, 4.5, 5) / 7
        MW_COMPARE_COLOR(middleOf(scene, Shading::Normals), QColor(0xa4d1da));
    }

    void backFacesShowRed()
    {
        const QColor front = middleOf(squareOf({}), Shading::BackFaces);
        const QColor back = middleOf(squareOf({}, turnedAway()), Shading::BackFaces);
        QVERIFY(front.blue() > front.red() + 50 && back.red() > back.blue() + 100);
    }

    void wireframeDrawsEdges()
    {
        const QImage image = draw(squareOf({}), {.shading = Shading::Wireframe, .grid = false});
        QVERIFY(std::abs(qGray(image.pixel(120, 79)) - qGray(image.pixel(120, 90))) > 20);
    }

    void checkerAlternatesEveryEighth()
    {
        const QImage image = draw(squareOf({}), {.shading = Shading::UvChecker, .grid = false});
        const auto blueAt = [&](int x, int y) { return image.pixelColor(x, y).blue(); };
        QVERIFY(std::abs(blueAt(56, 56) - blueAt(69, 56)) > 40);
        QVERIFY(std::abs(blueAt(56, 56) - blueAt(69, 69)) < 10);
    }

    void blendsFromFarToNear()
    {
        const auto mesh = square();
        const Scene scene{
            .materials = {unlit({1, 0, 0}, 0.5F), unlit({0, 1, 0}, 0.5F), unlit({0, 0, 1})},
            .parts = {{mesh, 0, shifted({0, 0, 0.2F})}, {mesh, 1}, {mesh, 2, shifted({0, 0, -1})}}};
        MW_COMPARE_COLOR(middleOf(scene), QColor(128, 64, 64));
    }

    void maskCutsBelowItsThreshold()
    {
        Material material{.baseColor = {1, 0, 0, 0.4F}, .alphaMode = AlphaMode::Mask, .unlit = true};
        MW_COMPARE_COLOR(middleOf(squareOf(material)), middleOf({}));
        material.alphaCutoff = 0.3F;
        MW_COMPARE_COLOR(middleOf(squareOf(material)), Qt::red);
    }

    void texturesFollowTransformAndWrap()
    {
        Material material = unlit({1, 1, 1});
        material.baseColorMap = mapOf({2, 2}, "ff0000ff 00ff00ff 0000ffff 808080ff");
        const QImage plain = draw(squareOf(material));
        MW_COMPARE_COLOR(plain.pixelColor(75, 75), Qt::red);
        MW_COMPARE_COLOR(plain.pixelColor(125, 125), QColor(0x808080));

        material.baseColorMap.uvTransform[2] = {0.5F, 0, 1};
        MW_COMPARE_COLOR(draw(squareOf(material)).pixelColor(125, 75), Qt::red);
        material.baseColorMap.wrapU = Wrap::Clamp;
        MW_COMPARE_COLOR(draw(squareOf(material)).pixelColor(125, 75), Qt::green);
    }

    void strongerEmissionIsBrighter()
    {
        int last = 0;
        for (const float strength : {1.0F, 2.0F, 4.0F, 8.0F, 16.0F}) {
            const Material glowing{.baseColor = {0, 0, 0, 1},
                                   .emissive = glm::vec3(0.1F, 0.5F, 0.9F) * strength};
            const int brightness = qGray(middleOf(squareOf(glowing)).rgb());
            QVERIFY(brightness > last + 4);
            last = brightness;
        }
    }

    void anOrdinaryGlowKeepsItsColour()
    {
        const glm::vec3 orange(1, 0.3F, 0);
        const Material glowing{.baseColor = {orange, 1}, .metallic = 0, .emissive = orange * 2.0F};
        QVERIFY(middleOf(squareOf(glowing)).hsvSaturationF() > 0.7F);
    }

    void hiddenLinesAreDimmed()
    {
        Scene scene = squareOf(unlit({0, 0, 0}));
        scene.lines = {{.ends = {{-1, 0, -1}, {1, 0, -1}}, .overlay = "guides"}};
        const int behind = middleOf(scene).red();
        scene.lines[0].ends = {{-1, 0, 0}, {1, 0, 0}};
        QVERIFY(behind > 40 && middleOf(scene).red() > 2 * behind);
        MW_COMPARE_COLOR(draw(scene, {.hiddenOverlays = {"guides"}}).pixelColor(100, 100), Qt::black);
    }

    void hiddenMarkersAreDimmed()
    {
        Scene scene = squareOf(unlit({0, 0, 0}));
        scene.markers = {{.position = {0, 0, 0}, .color = 0x00ff00}};
        MW_COMPARE_COLOR(middleOf(scene), Qt::green);
        scene.markers[0].position.z = -1;
        QVERIFY(middleOf(scene).green() < 128);
    }

    void framesAnyScaleAnywhere()
    {
        for (const auto& [scale, offset] : {std::pair(1e-3F, 0.0F), {5e3F, 0.0F}, {1.0F, 1e5F}}) {
            const Scene scene =
                squareOf(unlit({1, 0, 0}), glm::scale(shifted(glm::vec3(offset)), glm::vec3(scale)));
            const QImage image =
                *m_snapshotter->render(scene, {100, 100}, {.overlays = false}, StandardView::Front);
            MW_COMPARE_COLOR(image.pixelColor(10, 10), Qt::red);
            MW_COMPARE_COLOR(image.pixelColor(89, 89), Qt::red);
            QVERIFY(image.pixelColor(4, 50).red() < 128);
        }
    }

    void returnsToASizeAfterOthersWithoutAntialiasing()
    {
        draw(squareOf(unlit({1, 0, 0})));
        for (const int side : {90, 200})
            QVERIFY(m_snapshotter->render({}, {side, side}, {.antialiasing = false}, StandardView::Iso));
        MW_COMPARE_COLOR(middleOf(squareOf(unlit({0, 1, 0}))), Qt::green);
    }

    void letsGoOfOldScenes()
    {
        Scene scene = squareOf({.baseColorMap = mapOf({1, 1}, "ffffffff")});
        const std::weak_ptr<const Mesh> mesh = scene.parts[0].mesh;
        const std::weak_ptr<const Image> image = scene.materials[0].baseColorMap.image;
        draw(std::exchange(scene, {}));
        QVERIFY(!mesh.expired());
        draw({});
        QVERIFY(mesh.expired() && image.expired());
    }

    void refusesImpossibleSizes()
    {
        QVERIFY(!m_snapshotter->render({}, {0, 10}, {}, StandardView::Iso));
        QVERIFY(!m_snapshotter->render({}, {100'000, 10}, {}, StandardView::Iso));
        QCOMPARE(m_snapshotter->render({}, {1, 1}, {}, StandardView::Iso)->size(), QSize(1, 1));
    }
};

MW_SUITE(SnapshotterTest)
#include "SnapshotterTest.moc"
