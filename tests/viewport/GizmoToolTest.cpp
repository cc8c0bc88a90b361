#include "viewport/GizmoTool.h"
#include "Scenes.h"
#include "support/Suite.h"
#include "viewport/Viewport.h"

#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

using namespace mw;
using namespace mw::test;

class GizmoToolTest : public QObject {
    Q_OBJECT

    using Kind = Grip::Kind;

    /// A square at z = -1, and a socket and a box at the origin.
    Scene rigged() const
    {
        Scene scene = squareOf(unlit({0.2F, 0.2F, 0.2F}), shifted({0, 0, -1}));
        const Volume box{Shape::Box, {1, 0.5F, 0.25F}};
        scene.markers = {{.position = glm::vec3(0), .place = m_socket}};
        scene.lines = {{.ends = box.outline(), .place = m_collider}};
        scene.handles = {{m_socket, {}, {}, {"at", "turn"}},
                         {m_collider, {}, box, {"centre", "turn", "half"}}};
        return scene;
    }

    void show(const Scene& scene)
    {
        m_view->setScene(std::make_shared<Scene>(scene), Viewport::Framing::Keep);
    }
    QWindow* window() { return m_view->windowHandle(); }
    float markerX() const { return float(rounded(m_view->scene()->markers[0].position.x, 4)); }

    void press(Grip grip)
    {
        m_held = m_tool->gripPosition(grip).value().toPoint();
        QTest::mousePress(window(), Qt::LeftButton, {}, m_held);
    }

    void moveBy(const QPoint& by) { QTest::mouseMove(window(), m_held += by); }
    void release(Qt::KeyboardModifiers held = {})
    {
        QTest::mouseRelease(window(), Qt::LeftButton, held, m_held);
    }

    void type(const QByteArray& keys)
    {
        for (const char key : keys)
            QTest::keyClick(window(), key);
    }

    const Place m_socket{"a.glb", "/nodes/1"};
    const Place m_collider{"a.glb", "/nodes/2"};
    std::unique_ptr<Viewport> m_view;
    GizmoTool* m_tool = nullptr;
    QPoint m_held;
    QStringList m_edits;

private Q_SLOTS:
    /// At z = 0, a metre is 100 points and the origin is at (250, 200).
    void init()
    {
        m_view = std::make_unique<Viewport>();
        m_view->resize(500, 400);
        show(rigged());
        m_view->setCamera(headOn());
        m_tool = new GizmoTool(*m_view);
        m_tool->setTarget(m_socket);
        m_edits.clear();
        connect(m_tool, &GizmoTool::edited, this, [this](const Assignments& assignments) {
            QStringList parts;
            for (const Assignment& assignment : assignments)
                parts += assignment.key + '=' + assignment.value.toJson().remove(' ');
            m_edits += parts.join(' ');
        });
        m_view->show();
        m_view->activateWindow();
        m_view->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
    }

    void cleanup() { m_view.reset(); }

    void aDragIsOneEditThatStaysOnShowUntilReverted()
    {
        const auto before = m_view->scene();
        press({Kind::Arrow, 0});
        moveBy({20, 30});
        moveBy({30, 0});
        QCOMPARE(markerX(), 0.5F);
        QVERIFY(m_edits.isEmpty());
        release();
        QCOMPARE(m_edits, QStringList{"at=[0.5,0,0]"});
        QCOMPARE(markerX(), 0.5F);
        QCOMPARE(m_view->camera(), headOn());
        m_tool->revert();
        QCOMPARE(m_view->scene(), before);
    }

    void revertLeavesANewerSceneAlone()
    {
        type("g1\r");
        show(rigged());
        const auto newer = m_view->scene();
        m_tool->revert();
        QCOMPARE(m_view->scene(), newer);
    }

    void aFaceDragWritesTheCentreAndTheSize()
    {
        m_tool->setTarget(m_collider);
        m_tool->setMode(GizmoTool::Mode::Resize);
        press({Kind::Face, 0, -1});
        moveBy({-40, 0});
        release();
        QCOMPARE(m_edits, QStringList{"centre=[-0.2,0,0] half=[1.2,0.5,0.25]"});
        QCOMPARE(
            std::ranges::min(m_view->scene()->lines[0].ends, {}, [](const glm::vec3& end) { return end.x; })
                .x,
            -1.4F);
    }

    void aRingTurnsWithThePointer()
    {
        m_tool->setMode(GizmoTool::Mode::Rotate);
        press({Kind::Ring, 2});
        const QPoint spoke = m_held - QPoint(250, 200);
        moveBy(QPoint(spoke.y(), -spoke.x()) - spoke);
        release();
        QCOMPARE(m_edits, QStringList{"turn=[0,0,90]"});
    }

    void escapeAndRightClickCancel()
    {
        const auto before = m_view->scene();
        for (const bool byKey : {true, false}) {
            press({Kind::Centre});
            moveBy({40, 0});
            QVERIFY(m_tool->isDragging());
            if (byKey)
                QTest::keyClick(window(), Qt::Key_Escape);
            else
                QTest::mouseClick(window(), Qt::RightButton, {}, m_held);
            release();
            QCOMPARE(m_view->scene(), before);
        }
        QVERIFY(m_edits.isEmpty());
    }

    void controlTogglesSnapping()
    {
        press({Kind::Arrow, 0});
        moveBy({33, 0});
        release(Qt::ControlModifier);
        m_tool->setSnapping(true);
        press({Kind::Arrow, 0});
        moveBy({33, 0});
        release(Qt::ControlModifier);
        press({Kind::Arrow, 0});
        release();
        QCOMPARE(m_edits, QStringList({"at=[0.3,0,0]", "at=[0.63,0,0]"}));
    }

    void keysBeatTheWindowsShortcutsOnlyDuringADrag()
    {
        int triggered = 0;
        for (const Qt::Key key : {Qt::Key_G, Qt::Key_Z, Qt::Key_2, Qt::Key_Escape})
            connect(new QShortcut(key, m_view.get()), &QShortcut::activated, this, [&] { ++triggered; });
        type("gz-.25\r");
        type("g2\x1b");
        type("ry90\r");
        m_tool->setTarget(m_collider);
        type("sx2\r");
        QCOMPARE(m_edits, QStringList({"at=[0,0,-0.25]", "turn=[0,90,0]", "half=[2,0.5,0.25]"}));
        QCOMPARE(triggered, 0);
        type("2");
        QCOMPARE(triggered, 1);
    }

    void carriesOnInANewScene()
    {
        press({Kind::Arrow, 0});
        moveBy({30, 0});
        Scene renamed = rigged();
        renamed.handles[0].keys.position = "renamed";
        show(renamed);
        QCOMPARE(markerX(), 0.3F);
        moveBy({10, 0});
        release();
        QCOMPARE(m_edits, QStringList{"renamed=[0.4,0,0]"});
    }

    void stopsWhenTheTargetGoes()
    {
        press({Kind::Arrow, 0});
        moveBy({30, 0});
        show({});
        QVERIFY(!m_tool->isDragging());
        release();
        QVERIFY(m_edits.isEmpty() && m_view->scene()->markers.empty());
    }

    void dropsOnTheModelAndNotOnScenery()
    {
        Scene scene = rigged();
        scene.parts.push_back({square(), 0, shifted({0, 0, 0.5F})});
        scene.parts.push_back({square(), 0, glm::mat4(1), m_socket});
        show(scene);
        const QSignalSpy picks(m_view.get(), &Viewport::picked);
        m_tool->beginDrop();
        // The square is half as far again from the eye as z = 0.
        QTest::mouseClick(window(), Qt::LeftButton, {}, {290, 180});
        QCOMPARE(m_edits, QStringList{"at=[0.6,0.3,-1]"});
        QVERIFY(picks.isEmpty());
    }

    void lightsTheGripUnderThePointer()
    {
        const QSignalSpy hints(m_tool, &GizmoTool::hintChanged);
        QTest::mouseMove(window(), {20, 20});
        const QImage plain = m_view->grab().toImage();
        QTest::mouseMove(window(), m_tool->gripPosition({Kind::Arrow, 1})->toPoint());
        QVERIFY(m_view->grab().toImage() != plain);
        QCOMPARE(hints.last().first().toString(), "Drag to move");
        m_tool->setMode(GizmoTool::Mode::Select);
        QVERIFY(!m_tool->gripPosition({Kind::Centre}));
    }

    void eitherMayBeDeletedDuringADrag()
    {
        type("g1");
        delete m_tool;
        QTest::keyClick(window(), Qt::Key_Left);
        QVERIFY(m_view->camera() != headOn());
        m_tool = new GizmoTool(*m_view);
        m_tool->setTarget(m_socket);
        type("g1");
        QVERIFY(m_tool->isDragging());
    }
};

MW_SUITE(GizmoToolTest)
#include "GizmoToolTest.moc"
