#include "scene/HandleDrag.h"
#include "support/Suite.h"

#include <QTest>

using namespace mw;

class HandleDragTest : public QObject {
    Q_OBJECT

    using Kind = Grip::Kind;

    /// At z = 0, a metre is 100 pixels and the origin is at (200, 200).
    static gizmo::View headOn(bool orthographic = false)
    {
        gizmo::View view{Camera::lookingAt({0, 0, 2}, {0, 0, 0}, 90), {400, 400}};
        view.camera.orthographic = orthographic;
        return view;
    }

    static gizmo::View oblique() { return {Camera{}, {800, 600}}; }

    static Handle holding(const Volume& volume, const glm::vec3& degrees = {})
    {
        return {{"a.glb", "/nodes/1"}, {glm::vec3(0), fromEulerDegrees(degrees)}, volume};
    }

    static Handle box(const glm::vec3& degrees = {})
    {
        return holding({Shape::Box, {0.5F, 0.25F, 1}}, degrees);
    }

    /// The pointer passes over these points of the scene.
    static gizmo::Dragged drag(const Handle& handle, Grip grip, const gizmo::View& view,
                               const std::vector<glm::vec3>& path, gizmo::DragOptions options = {})
    {
        gizmo::HandleDrag drag(handle, grip, view);
        for (const glm::vec3& point : path)
            drag.moveTo(*view.project(point), options);
        return drag.result(options);
    }

    static QString spelt(const glm::vec3& vector) { return roundedVector(vector, 3).toJson(); }
    static QString positionOf(const gizmo::Dragged& dragged) { return spelt(dragged.handle.frame.position); }
    static QString sizeOf(const gizmo::Dragged& dragged) { return spelt(dragged.handle.volume->halfExtents); }

private Q_SLOTS:
    void movesStayUnderThePointer()
    {
        QCOMPARE(positionOf(drag(box(), {Kind::Arrow, 2}, oblique(), {{0, 0, 0.2}, {0, 0, 0.9}})),
                 spelt({0, 0, 0.7}));
        QCOMPARE(positionOf(drag(box(), {Kind::Arrow, 0}, headOn(), {{0.5, 0, 0}, {0.2, 1, 0}})),
                 spelt({-0.3, 0, 0}));
        QCOMPARE(positionOf(drag(box(), {Kind::Plane, 1}, oblique(), {{0.1, 0, 0.1}, {0.5, 0, -0.7}})),
                 spelt({0.4, 0, -0.8}));
        QCOMPARE(positionOf(drag(box(), {Kind::Centre}, headOn(true), {{0, 0, 0}, {0.5, -1, 0}})),
                 spelt({0.5, -1, 0}));
    }

    void snapsOnlyTheAxesThatMove()
    {
        Handle handle = box();
        handle.frame.position = {0.012F, 0.033F, 0.077F};
        const std::vector<glm::vec3> path{{0, 0, 0}, {0.26, 0.46, 0}};
        QCOMPARE(positionOf(drag(handle, {Kind::Arrow, 0}, headOn(true), path, {.snaps = true})),
                 spelt({0.3, 0.033, 0.077}));
        QCOMPARE(positionOf(drag(handle, {Kind::Centre}, headOn(true), path, {.snaps = true})),
                 spelt({0.3, 0.5, 0.077}));
        QCOMPARE(gizmo::snapStep(0.004F), 0.05);
    }

    void fineMotionIsATenth()
    {
        QCOMPARE(
            positionOf(drag(box(), {Kind::Arrow, 1}, headOn(), {{0, 0, 0}, {0, 1, 0}}, {.isFine = true})),
            spelt({0, 0.1, 0}));
    }

    void anAxisThatPointsAtTheCameraHasNoGripAndFollowsUpAndDown()
    {
        for (const gizmo::GripShape& shape : gizmo::moveGrips(box(), headOn()))
            QVERIFY(shape.grip.kind == Kind::Plane ? shape.grip.axis == 2 : shape.grip.axis != 2);
        QCOMPARE(positionOf(drag(box(), {Kind::Arrow, 2}, headOn(), {{0, 0, 0}, {1, 0.5, 0}})),
                 spelt({0, 0, 0.5}));
    }

    void stopsAtTheHorizon()
    {
        const gizmo::View view{Camera::lookingAt({0, 1, 2}, {0, 0, 0}, 90), {400, 400}};
        for (const Grip grip : {Grip{Kind::Plane, 1}, Grip{Kind::Arrow, 2}})
            QCOMPARE(positionOf(drag(box(), grip, view, {{0, 0, 0}, {0, 0, -3}, {0, 2, -3}})),
                     spelt({0, 0, -3}));
    }

    void turnsCountPastAHalfTurn()
    {
        const auto turned =
            drag(box(), {Kind::Ring, 1}, oblique(), {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}});
        QCOMPARE(rounded(turned.value, 2), 270.0);
        QCOMPARE(spelt(turned.handle.frame.rotation * glm::vec3(0, 0, 1)), spelt({-1, 0, 0}));
    }

    void turnsSnapToFifteenDegrees()
    {
        // atan(0.5) is 26.6 degrees.
        QCOMPARE(drag(box(), {Kind::Roll}, headOn(), {{1, 0, 0}, {1, 0.5, 0}}, {.snaps = true}).value, 30.0F);
    }

    void aRingSeenEdgeOnRollsLikeAWheel()
    {
        const auto turned =
            drag(box(), {Kind::Ring, 1}, headOn(true), {{0, 0, 0}, {gizmo::ringRadius / 100, 0, 0}});
        QCOMPARE(rounded(turned.value, 1), 57.3);
    }

    void aFaceOfATurnedBoxLeavesItsOpposite()
    {
        // The box's -X face looks along the scene's +Z, from z = 0.5.
        const auto pulled = drag(box({0, 90, 0}), {Kind::Face, 0, -1}, oblique(), {{0, 0, 0.5}, {0, 0, 0.9}});
        QCOMPARE(sizeOf(pulled), spelt({0.7, 0.25, 1}));
        QCOMPARE(positionOf(pulled), spelt({0, 0, 0.2}));
    }

    void aFaceStopsShortOfItsOpposite()
    {
        const auto crushed = drag(box(), {Kind::Face, 0}, headOn(), {{0.5, 0, 0}, {-1.5, 0, 0}});
        QCOMPARE(sizeOf(crushed), spelt({0.001, 0.25, 1}));
        QCOMPARE(positionOf(crushed), spelt({-0.499, 0, 0}));
    }

    void roundShapesKeepWhatIsNotDragged()
    {
        const Handle capsule = holding(Volume::round(Shape::Capsule, 0.25F, 1));
        const auto longer = drag(capsule, {Kind::Face, 1}, headOn(), {{0, 0.75, 0}, {0, 1.25, 0}});
        QCOMPARE(sizeOf(longer), spelt({0.25, 1, 0.25}));
        QCOMPARE(positionOf(longer), spelt({0, 0.25, 0}));

        const auto wider = drag(capsule, {Kind::Radius, 0, -1}, headOn(), {{-0.25, 0, 0}, {-0.5, 0, 0}});
        QCOMPARE(sizeOf(wider), spelt({0.5, 1, 0.5}));
        QCOMPARE(positionOf(wider), spelt({0, 0, 0}));

        const auto ball = drag(holding(Volume::round(Shape::Sphere, 0.5F, 0)), {Kind::Radius, 1}, headOn(),
                               {{0, 0.5, 0}, {0, 0.2, 0}});
        QCOMPARE(sizeOf(ball), spelt(glm::vec3(0.2F)));
    }

    void scalingFollowsTheDistanceFromTheCentre()
    {
        const std::vector<glm::vec3> path{{0.5, 0, 0}, {0, 1, 0}};
        QCOMPARE(sizeOf(drag(box(), {Kind::Scale}, headOn(), path)), spelt({1, 0.5, 2}));
        QCOMPARE(sizeOf(drag(box(), {Kind::Stretch, 2}, headOn(), path)), spelt({0.5, 0.25, 2}));
        QCOMPARE(sizeOf(drag(holding(Volume::round(Shape::Cylinder, 0.25F, 1)), {Kind::Stretch, 2}, headOn(),
                             path)),
                 spelt({0.5, 0.5, 0.5}));
    }

    void everyGripCanBeTakenWhereItSaysItIs()
    {
        const Handle handle = box({10, 20, 30});
        QCOMPARE(gizmo::resizeGrips(handle, oblique()).size(), 6U);
        for (const auto layout : {gizmo::moveGrips, gizmo::rotateGrips, gizmo::resizeGrips}) {
            const gizmo::GripShapes shapes = layout(handle, oblique());
            QVERIFY(shapes.size() >= 3);
            for (const gizmo::GripShape& shape : shapes)
                QVERIFY(gizmo::gripAt(shapes, shape.position) == shape.grip);
            QVERIFY(!gizmo::gripAt(shapes, {1, 1}));
        }
    }

    void arrowsKeepTheirLengthOnScreen()
    {
        for (const float distance : {0.01F, 500.0F}) {
            gizmo::View view = headOn();
            view.camera.distance = distance;
            const gizmo::GripShapes shapes = gizmo::moveGrips({}, view);
            const auto arrow = std::ranges::find(shapes, Grip{Kind::Arrow, 0}, &gizmo::GripShape::grip);
            QCOMPARE(arrow->outline.back().x, 200 + gizmo::arrowLength);
        }
    }
};

MW_SUITE(HandleDragTest)
#include "HandleDragTest.moc"
