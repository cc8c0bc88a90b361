#include "scene/Picking.h"
#include "scene/Extent.h"
#include "scene/GroundShadow.h"
#include "support/Suite.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace mw;
using test::isNear;

class PickingTest : public QObject {
    Q_OBJECT

    /// From -1 to 1 in x and y, facing +Z, in `cells` by `cells` squares.
    static std::shared_ptr<Mesh> sheet(std::uint32_t cells = 1)
    {
        auto mesh = std::make_shared<Mesh>();
        for (std::uint32_t y = 0; y <= cells; ++y) {
            for (std::uint32_t x = 0; x <= cells; ++x) {
                const std::uint32_t at = y * (cells + 1) + x;
                mesh->positions.emplace_back(glm::vec2(x, y) * 2.0F / float(cells) - 1.0F, 0);
                if (x < cells && y < cells)
                    mesh->indices.insert(mesh->indices.end(),
                                         {at, at + 1, at + cells + 2, at, at + cells + 2, at + cells + 1});
            }
        }
        return mesh;
    }

    static glm::mat4 movedTo(const glm::vec3& position) { return glm::translate(glm::mat4(1), position); }
    static SceneIndex indexOf(const Scene& scene) { return SceneIndex(std::make_shared<Scene>(scene)); }

    /// The origin is at pixel (100, 100), and a unit at z = 0 is 50 pixels.
    static QString pickAt(const Scene& scene, const glm::vec2& pixel)
    {
        const auto isShown = [](const QString& overlay) { return overlay != "off"; };
        return pick(indexOf(scene), Camera::lookingAt({0, 0, 2}, {}, 90), pixel, {200, 200}, isShown).file;
    }

private Q_SLOTS:
    void rayFindsTheNearestPart()
    {
        const auto mesh = sheet(40);
        const SceneIndex index = indexOf({.parts = {{mesh, 0, movedTo({0, 0, -1})},
                                                    {mesh, 0, movedTo({1, 0, 1})},
                                                    {mesh, 0, movedTo({0, 0, 9})}}});
        for (float x = -0.975F; x < 2; x += 0.05F) {
            const std::optional<Hit> hit = index.cast({{x, x / 3, 5}, {0, 0, -1}});
            QVERIFY(hit);
            QCOMPARE(hit->part, x < 0 ? 0 : 1);
            QVERIFY(isNear(hit->position, {x, x / 3, x < 0 ? -1 : 1}));
        }
        QVERIFY(!index.cast({{2.1F, 0, 5}, {0, 0, -1}}));
    }

    void normalsSurviveUnevenAndMirroredScale()
    {
        const glm::mat4 turned = glm::rotate(glm::mat4(1), glm::radians(45.0F), {0, 1, 0});
        const SceneIndex index =
            indexOf({.parts = {{sheet(), 0, glm::scale(glm::mat4(1), {-2, 1, 1}) * turned}}});
        const std::optional<Hit> hit = index.cast({{0, 0, 5}, {0, 0, -1}});
        QVERIFY(hit && isNear(hit->normal, glm::normalize(glm::vec3(-1, 0, 2))));
    }

    void onlyDoubleSidedBacksAreHit()
    {
        const Ray fromBehind{{0, 0, -5}, {0, 0, 1}};
        QVERIFY(!indexOf({.materials = {{}}, .parts = {{sheet()}}}).cast(fromBehind));
        const auto hit =
            indexOf({.materials = {{.doubleSided = true}}, .parts = {{sheet()}}}).cast(fromBehind);
        QVERIFY(hit && isNear(hit->normal, {0, 0, -1}));
    }

    void markersBeatLinesBeatParts()
    {
        const Scene scene{.parts = {{.mesh = sheet(), .place = {"part"}}},
                          .markers = {{.position = {0, 0, -1}, .place = {"marker"}},
                                      {.position = {0, 0.6F, 0}, .overlay = "off", .place = {"hidden"}}},
                          .lines = {{.ends = {{-1, 0, 0}, {1, 0, 0}}, .place = {"line"}}}};
        QCOMPARE(pickAt(scene, {108, 100}), "marker");
        QCOMPARE(pickAt(scene, {130, 104}), "line");
        QCOMPARE(pickAt(scene, {130, 106}), "part");
        QCOMPARE(pickAt(scene, {100, 70}), "part");
        QCOMPARE(pickAt(scene, {160, 100}), "");
    }

    void picksALineThatPassesTheEye()
    {
        QCOMPARE(pickAt({.lines = {{.ends = {{1, 0, 0}, {1, 0, 9}}, .place = {"line"}}}}, {190, 100}),
                 "line");
    }

    void onlyOpaquePartsHideAPoint()
    {
        const Camera camera = Camera::lookingAt({0, 0, 2}, {}, 90);
        const SceneIndex wall = indexOf({.parts = {{sheet()}}});
        QVERIFY(isHidden(wall, camera, {0, 0, -0.5F}, {200, 200}));
        QVERIFY(!isHidden(wall, camera, {0.5F, 0, 0}, {200, 200}));
        QVERIFY(!isHidden(wall, camera, {3, 0, -0.5F}, {200, 200}));
        const SceneIndex glass =
            indexOf({.materials = {{.alphaMode = AlphaMode::Blend}}, .parts = {{sheet()}}});
        QVERIFY(!isHidden(glass, camera, {0, 0, -0.5F}, {200, 200}));
    }

    void framingTakesWhatIsShownOrSelected()
    {
        const SceneIndex index = indexOf({.parts = {{sheet()}},
                                          .markers = {{.position = {5, 0, 0}, .place = {"marker"}}},
                                          .lines = {{.ends = {{0, 0, 0}, {0, 9, 0}}, .overlay = "off"}}});
        const auto isShown = [](const QString& overlay) { return overlay != "off"; };
        Box all;
        for (const glm::vec3& point : pointsToFrame(index, isShown))
            all.add(point);
        QCOMPARE(all, (Box{{-1, -1, 0}, {5, 1, 0}}));
        const std::vector<Place> selection{{"marker"}};
        QCOMPARE(pointsToFrame(index, isShown, selection), (std::vector<glm::vec3>{{5, 0, 0}}));
    }

    void shadowFadesWithHeight()
    {
        const auto middleOfShadow = [](float height) {
            const glm::mat4 level = glm::rotate(movedTo({0, height, 0}), glm::radians(-90.0F), {1, 0, 0});
            const auto shadow = GroundShadow::of(indexOf({.parts = {{sheet(), 0, level}}, .ground = 0.0F}));
            constexpr int middle = GroundShadow::side / 2;
            return shadow && shadow->darkness.front() < 0.002F
                       ? shadow->darkness[middle * GroundShadow::side + middle]
                       : -1;
        };
        QVERIFY(middleOfShadow(0) > 0.9F);
        QVERIFY(middleOfShadow(2) > 0.3F && middleOfShadow(2) < 0.5F);
        QCOMPARE(middleOfShadow(-1), -1.0F);
    }
};

MW_SUITE(PickingTest)
#include "PickingTest.moc"
