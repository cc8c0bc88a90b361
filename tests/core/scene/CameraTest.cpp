#include "scene/Camera.h"
#include "support/Suite.h"

using namespace mw;
using test::isNear;

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec2 size{400, 200};

    static bool landsAt(const Camera& camera, const glm::vec3& point, const glm::vec2& pixel)
    {
        const std::optional<glm::vec2> projected = camera.project(point, size);
        return projected && glm::distance(*projected, pixel) < 0.01F;
    }

private Q_SLOTS:
    void standardViewsLookAtTheirFaces()
    {
        Camera camera{.distance = 2};
        camera.setView(StandardView::Front);
        QVERIFY(camera.orthographic && isNear(camera.eye(), {0, 0, 2}));
        camera.setView(StandardView::Side);
        QVERIFY(camera.orthographic && isNear(camera.eye(), {2, 0, 0}));
        camera.setView(StandardView::Top);
        QVERIFY(camera.orthographic && isNear(camera.eye(), {0, 2, 0}));
        QVERIFY(isNear(camera.axes()[1], {0, 0, -1}));
        camera.setView(StandardView::Iso);
        QVERIFY(!camera.orthographic && glm::all(glm::greaterThan(camera.eye(), glm::vec3(0.5F))));
    }

    void looksFromAGivenEye()
    {
        const Camera camera = Camera::lookingAt({-2, 6, 15}, {1, 2, 3}, 50);
        QCOMPARE(camera.distance, 13.0F);
        QVERIFY(isNear(camera.eye(), {-2, 6, 15}));
    }

    void projectsAndCastsRays()
    {
        Camera camera = Camera::lookingAt({0, 0, 2}, {0, 0, 0}, 90);
        QVERIFY(landsAt(camera, {1, 1, 0}, {250, 50}));
        QVERIFY(landsAt(camera, {1, 1, 1}, {300, 0}));
        QVERIFY(!camera.project({0, 0, 3}, size));
        QVERIFY(isNear(camera.ray({250, 50}, size).at(std::sqrt(6.0F)), {1, 1, 0}));

        camera.orthographic = true;
        QVERIFY(landsAt(camera, {1, 1, 3}, {250, 50}));
        QVERIFY(isNear(camera.ray({250, 50}, size).at(2), {1, 1, 0}));
    }

    void matricesAgreeWithProjectionAndHoldTheContent()
    {
        const Box box{{-1, 0, -3}, {2, 1, 1}};
        for (const bool orthographic : {false, true}) {
            const Camera camera{.target = {1, 0, 0}, .distance = 9, .orthographic = orthographic};
            for (int corner = 0; corner < 8; ++corner) {
                const glm::vec4 clip =
                    camera.projectionMatrix(2, box) * camera.viewMatrix() * glm::vec4(box.corner(corner), 1);
                QVERIFY(std::abs(clip.z) < clip.w);
                QVERIFY(landsAt(camera, box.corner(corner),
                                (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * size / 2.0F));
            }
        }
    }

    void orbitStopsAtThePoles()
    {
        Camera camera{.yaw = 170, .pitch = 80};
        camera.orbit(20, 30);
        QCOMPARE(camera.yaw, -170.0F);
        QCOMPARE(camera.pitch, 90.0F);
    }

    void panDragsTheTarget()
    {
        Camera camera;
        camera.pan({30, -10}, size);
        QVERIFY(landsAt(camera, {0, 0, 0}, {230, 90}));
    }

    void zoomHoldsItsPointStill()
    {
        for (const bool orthographic : {false, true}) {
            Camera camera{.distance = 8, .orthographic = orthographic};
            const glm::vec3 point{1, 0.5F, -1};
            const glm::vec2 before = *camera.project(point, size);
            camera.zoom(0.25F, point);
            QCOMPARE(camera.distance, 2.0F);
            QVERIFY(landsAt(camera, point, before));
        }
    }

    void framesTightlyAtAnyScale()
    {
        for (const float scale : {1e-3F, 1.0F, 1e4F}) {
            Camera camera = Camera::lookingAt({0, 0, 1}, {0, 0, 0}, 90);
            camera.frame(Box{glm::vec3(4, -1, -1) * scale, glm::vec3(6, 1, 1) * scale}, 2, 1);
            QVERIFY(isNear(camera.eye() / scale, {5, 0, 2}));
        }
    }

    void framesAFlatBoxByItsWidth()
    {
        Camera camera;
        camera.setView(StandardView::Top);
        camera.frame(Box{{0, 3, 0}, {10, 3, 1}}, 2, 0.5F);
        QVERIFY(landsAt(camera, {0, 3, 0}, {100, 90}));
    }

    void framingAPointOnlyCentresIt()
    {
        Camera camera{.distance = 7};
        camera.frame(Box{}, 1);
        QCOMPARE(camera, Camera{.distance = 7});
        const std::vector<glm::vec3> points{{NAN, 0, 0}, {1, 2, 3}, {0, INFINITY, 0}};
        camera.frame(points, 1);
        QCOMPARE(camera, (Camera{.target = {1, 2, 3}, .distance = 7}));
    }
};

MW_SUITE(CameraTest)
#include "CameraTest.moc"
