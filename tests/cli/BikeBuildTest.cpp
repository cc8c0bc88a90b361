#include "BlenderMod.h"

using namespace mw;
using test::BlenderMod;

/// With shell scripts in Blender's place. `BlenderTest` runs the real one.
class BikeBuildTest : public QObject {
    Q_OBJECT

    std::optional<BlenderMod> m_mod;
    QByteArray m_original;

    QString glb() const { return m_mod->path("public/assets/bikes/kite.glb"); }
    QString blend() const { return m_mod->path("bikes-src/kite.blend"); }

    /// In `body`, `$out` is where the GLB should go and `$here` is the folder beside the mod.
    void standIn(const QString& name, const QByteArray& body) const
    {
        BlenderMod::write(m_mod->beside(name), "#!/bin/sh\nfor out; do :; done\nhere='" +
                                                   m_mod->beside("").toUtf8() + "'\n" + body + '\n');
        QFile::setPermissions(m_mod->beside(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void verifyRefused(const QString& options, const QString& said) const
    {
        const auto run = m_mod->modwright("bike build mod" + options);
        QVERIFY2((run.out + run.err).contains(said), qPrintable(run.out + run.err));
        QCOMPARE(run.status, 1);
        QCOMPARE(BlenderMod::read(glb()), m_original);
    }

private Q_SLOTS:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("Needs a shell, and settings that follow XDG_CONFIG_HOME");
#endif
        m_mod.emplace();
        QCOMPARE(m_mod->modwright("new bike mod --id kite").status, 0);
        m_original = BlenderMod::read(glb());
        BlenderMod::write(blend(), "BLENDER");
        BlenderMod::write(m_mod->beside("export.glb"), m_original);
        standIn("good", R"(echo "$PWD $*" > "$here/call"; /bin/cp "$here/export.glb" "$out")");
        m_mod->environment.insert("PATH", m_mod->beside("bin"));
    }

    void appliesTheSpecWithoutBlender()
    {
        const QString spec = m_mod->path("specs/bikes/kite.json");
        const auto setMass = [&](const QString& mass) {
            BlenderMod::write(spec,
                              QString(BlenderMod::read(spec))
                                  .replace(QRegularExpression("\"massKg\": \\d+"), "\"massKg\": " + mass)
                                  .toUtf8());
        };
        setMass("1400");
        verifyRefused(" --spec-only", "bike.spec-value");

        setMass("321");
        QCOMPARE(m_mod->modwright("bike build mod --spec-only").status, 0);
        QVERIFY(
            QString::fromLatin1(BlenderMod::read(glb())).contains(QRegularExpression("\"mass_kg\": ?321")));

        setMass("322");
        QVERIFY(QFile::remove(blend()));
        QCOMPARE(m_mod->modwright("bike build mod --format json").json("/changed/0").toDisplay(),
                 "public/assets/bikes/kite.glb");
        QVERIFY(m_mod->modwright("bike build mod").out.contains("up to date"));
    }

    void runsBlenderSafely()
    {
        QCOMPARE(m_mod->modwright("bike build mod --blender ./good").status, 0);
        const QString call = BlenderMod::read(m_mod->beside("call"));
        QVERIFY(call.contains(" --background --factory-startup --disable-autoexec " + blend()));
        QCOMPARE(call.count(m_mod->path().chopped(1)), 1);
    }

    void findsBlenderInOrder()
    {
        verifyRefused("", "Blender was not found on PATH");
        standIn("bin/blender", "echo from the path; exit 1");
        verifyRefused("", "from the path");
        standIn("chosen", "echo from the settings; exit 1");
        BlenderMod::write(m_mod->beside("config/Modwright/Modwright.conf"),
                          "[blender]\nprogram=" + m_mod->beside("chosen").toUtf8());
        verifyRefused("", "from the settings");
        verifyRefused(" --blender ./absent", "not a program");
    }

    void ignoresRelativeFoldersOnPath()
    {
        standIn("blender", "exit 0");
        m_mod->environment.insert("PATH", ".:");
        verifyRefused("", "Blender was not found on PATH");
    }

    void keepsTheOldModelOnFailure()
    {
        standIn("failing", "echo Error: out of luck >&2; exit 3");
        verifyRefused(" --blender ./failing", "out of luck");
        standIn("idle", "");
        verifyRefused(" --blender ./idle", "without writing a GLB");
        standIn("stuck", "exec /bin/sleep 600");
        verifyRefused(" --blender ./stuck --timeout 1", "time limit of 1 s");
        BlenderMod::write(m_mod->beside("export.glb"),
                          QByteArray(m_original).replace("\"seat\"", "\"sofa\""));
        verifyRefused(" --blender ./good", "bike.socket-missing");
        BlenderMod::write(m_mod->beside("export.glb"), m_original.left(500));
        verifyRefused(" --blender ./good", "gltf.container");
        verifyRefused(" --asset bike:nobody", "bike:nobody");
    }

    void refusesASourceThatIsNotThere()
    {
        BlenderMod::write(blend(), "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
        verifyRefused(" --blender ./good", "git lfs pull");
        QVERIFY(QFile::remove(blend()) && QFile::link(m_mod->beside("export.glb"), blend()));
        verifyRefused(" --blender ./good", "outside the mod");
        QVERIFY(!QFile::exists(m_mod->beside("call")));
    }

    void anIdenticalExportIsNoLongerOutdated()
    {
        QCOMPARE(m_mod->modwright("bike build mod --spec-only").status, 0);
        QFile model(glb());
        QVERIFY(model.open(QIODevice::Append));
        QVERIFY(
            model.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime));
        QVERIFY(m_mod->modwright("check mod").out.contains("bike.model-outdated"));
        QVERIFY(m_mod->modwright("bike build mod --blender ./good").out.contains("up to date"));
        QCOMPARE(m_mod->modwright("check mod --strict").status, 0);
    }

    void buildsASourceThatHasNothingElseYet()
    {
        QVERIFY(QFile::remove(glb()) && QFile::remove(m_mod->path("specs/bikes/kite.json")));
        QCOMPARE(m_mod->modwright("bike build mod --blender ./good").status, 0);
        QCOMPARE(BlenderMod::read(glb()), m_original);
    }

    void offersDroppedEditsAgain()
    {
        QVERIFY(m_mod->modwright("set mod sockets.seat=0,0.125,0").err.contains("would overwrite"));
        QVERIFY(m_mod->modwright("bike build mod --blender ./good").err.contains("socket_seat"));
        QCOMPARE(m_mod->modwright("bike reapply mod").status, 0);
        QCOMPARE(m_mod->modwright("info mod --format json").json("/assets/0/facts/sockets/seat").toJson(),
                 "[0, 0.125, 0]");

        const QFileInfoList kept =
            QDir(m_mod->beside("data/Modwright/bike-edits")).entryInfoList(QDir::Files);
        QCOMPARE(kept.size(), 1);
        const QByteArray record = BlenderMod::read(kept.first().filePath());
        BlenderMod::write(kept.first().filePath(),
                          QByteArray(record).replace("\"format\": 1", "\"format\": 2"));
        QVERIFY(m_mod->modwright("bike script mod").err.contains("newer Modwright"));
        BlenderMod::write(kept.first().filePath(), record);
        QCOMPARE(m_mod->modwright("bike forget mod").status, 0);
        QCOMPARE(m_mod->modwright("bike script mod").status, 1);
    }

    void aNewBikeReachesTheGarageThroughFix()
    {
        QCOMPARE(m_mod->modwright("new examples ex").status, 0);
        QCOMPARE(m_mod->modwright("new bike ex/bikes --id red-kite --from wasp").status, 0);
        const QString before = m_mod->modwright("check ex/bikes").out;
        QVERIFY(before.contains("bike.manifest-missing") && before.contains("bike.variant-missing"));
        QCOMPARE(m_mod->modwright("fix ex/bikes").status, 0);
        QCOMPARE(m_mod->modwright("check ex/bikes --format json").json("/findings").toJson(), "[]");
    }
};

MW_SUITE(BikeBuildTest)
#include "BikeBuildTest.moc"
