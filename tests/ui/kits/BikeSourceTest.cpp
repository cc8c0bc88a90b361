#include "Studio.h"
#include "kits/bikes/blender/Blender.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

using namespace mw;

/// With a shell script in Blender's place.
class BikeSourceTest : public QObject {
    Q_OBJECT

    const QString m_glb = "public/assets/bikes/falcon.glb";
    std::optional<test::Studio> m_studio;
    std::optional<QTemporaryDir> m_tools;
    QByteArray m_exported;

    QString banner(const QString& id)
    {
        QString text;
        if (const auto* frame = m_studio->find<QWidget>(id)) {
            for (const QLabel* label : frame->findChildren<QLabel*>())
                text += label->text();
        }
        return text;
    }

    void reload()
    {
        m_studio->session().refresh();
        m_studio->settle();
    }

    void moveSeatAndSave()
    {
        m_studio->type("sockets.seat", "0.125", 1);
        m_studio->press(QKeySequence::Save);
    }

    Value seatHeight() { return m_studio->field("sockets.seat").list()->at(1); }

    /// In `body`, `$out` is where the GLB should go.
    QString standIn(const QByteArray& body)
    {
        QFile program(m_tools->filePath("blender"));
        if (program.open(QIODevice::WriteOnly))
            program.write("#!/bin/sh\nfor out; do :; done\n" + body + '\n');
        program.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return program.fileName();
    }

private Q_SLOTS:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("Needs a shell, and settings that follow XDG_CONFIG_HOME");
#endif
        m_tools.emplace();
        m_studio.emplace(ExampleSet::Sound);
        m_exported = m_studio->onDisk(m_glb);
        QVERIFY(QFile::copy(m_studio->path(m_glb), m_tools->filePath("export.glb")));
        m_studio->write("bikes-src/falcon.blend", "BLENDER");
        reload();
        m_studio->show("bike:falcon");
    }

    void cleanup()
    {
        m_studio.reset();
        bikes::chooseBlender({});
    }

    void warnsOnceTheModelIsEdited()
    {
        QCOMPARE(banner("bike-overwrite"), "");
        m_studio->type("sockets.seat", "0.125", 1);
        QVERIFY(banner("bike-overwrite").contains("bikes-src/falcon.blend"));
        QVERIFY(m_studio->chooseAction("copyBlenderScript"));
        QVERIFY(QApplication::clipboard()->text().contains("place(\"socket_seat\""));
        m_studio->session().draft().history().undo();
        m_studio->settle();
        QCOMPARE(banner("bike-overwrite"), "");

        m_studio->show("bike:wasp");
        m_studio->type("sockets.seat", "0.125", 1);
        QCOMPARE(banner("bike-overwrite"), "");
        QVERIFY(!m_studio->chooseAction("buildWithBlender"));
    }

    void offersWhatAnExportDropped()
    {
        moveSeatAndSave();
        m_studio->write(m_glb, m_exported);
        reload();
        QVERIFY(banner("bike-dropped").contains("socket_seat"));
        QVERIFY(m_studio->clickButton("Copy as Blender script"));
        QVERIFY(QApplication::clipboard()->text().contains("0.125"));
        QVERIFY(m_studio->clickButton("Reapply"));
        QCOMPARE(seatHeight(), Value(0.125));
        QCOMPARE(banner("bike-dropped"), "");

        m_studio->session().draft().history().undo();
        m_studio->settle();
        QVERIFY(m_studio->clickButton("Forget"));
        m_studio->open();
        m_studio->show("bike:falcon");
        QCOMPARE(banner("bike-dropped") + banner("bike-overwrite"), "");
    }

    void buildsAsOneUndoStep()
    {
        moveSeatAndSave();
        bikes::chooseBlender(standIn("cp '" + m_tools->filePath("export.glb").toUtf8() + "' \"$out\""));
        QVERIFY(m_studio->chooseAction("buildWithBlender"));
        QVERIFY(seatHeight() != Value(0.125));
        QVERIFY(banner("bike-dropped").contains("socket_seat"));
        m_studio->press(QKeySequence::Save);
        QVERIFY(banner("bike-dropped").contains("socket_seat"));
        m_studio->session().draft().history().undo();
        m_studio->settle();
        QCOMPARE(seatHeight(), Value(0.125));
    }

    void asksBeforeBuildingOverUnsavedEdits()
    {
        m_studio->type("sockets.seat", "0.125", 1);
        bikes::chooseBlender(standIn("cp '" + m_tools->filePath("export.glb").toUtf8() + "' \"$out\""));
        QVERIFY(m_studio->chooseAction("buildWithBlender"));
        QCOMPARE(seatHeight(), Value(0.125));

        QVERIFY(m_studio->clickButton("Save and build"));
        QVERIFY(m_studio->clickButton("Reapply"));
        QCOMPARE(seatHeight(), Value(0.125));
    }

    void showsBlendersMessage()
    {
        const QString program = standIn("echo 'Error: <b>no luck'; exit 1");
        m_studio->window().findChild<QAction*>("chooseBlender")->trigger();
        auto* dialog = m_studio->window().findChild<QFileDialog*>();
        dialog->selectFile(program);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(program);
        QMetaObject::invokeMethod(dialog, "accept");
        QCOMPARE(bikes::chosenBlender(), program);

        QVERIFY(m_studio->chooseAction("buildWithBlender"));
        QVERIFY(banner("bike-build").contains("no luck"));
        QCOMPARE(m_studio->inDraft(m_glb), m_exported);
    }

    void cancelsABuild()
    {
        const QString started = m_tools->filePath("started");
        bikes::chooseBlender(standIn("touch '" + started.toUtf8() + "'; exec sleep 600"));
        m_studio->window().findChild<QAction*>("buildWithBlender")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(m_studio->find<QToolButton>("cancel") != nullptr, 60'000);
        QVERIFY(m_studio->clickButton("Cancel"));
        QVERIFY(!m_studio->session().isRunningTask());
        QCOMPARE(banner("bike-build"), "");
        QCOMPARE(m_studio->inDraft(m_glb), m_exported);
    }
};

MW_SUITE(BikeSourceTest)
#include "BikeSourceTest.moc"
