#include "files/Save.h"
#include "kits/AllKits.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "support/Zip.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

using namespace mw;
using namespace mw::test;

/// Full disks, kills, and input that is past a limit.
class DisasterTest : public QObject {
    Q_OBJECT

    /// Runs `modwright` after a line of shell, which sets its limits.
    static ProgramRun confined(const QString& limits, const QString& line, const TestMod& mod)
    {
        return runProgram("sh",
                          QStringList{"-c", limits + " \"$0\" \"$@\"", programPath("modwright")} +
                              QProcess::splitCommand(line),
                          mod.path());
    }

    /// Whether the process has a file open for writing in `folder`.
    static bool isSaving(const QProcess& process, const QString& folder)
    {
        const QDir descriptors(QString("/proc/%1/fd").arg(process.processId()));
        return std::ranges::any_of(
            descriptors.entryInfoList(QDir::Files | QDir::System), [&](const QFileInfo& open) {
                const QString target = open.symLinkTarget();
                return target.startsWith(folder) && !target.endsWith(".glb") && !target.endsWith(".json");
            });
    }

private Q_SLOTS:
    void aFullDiskChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        for (const QString line :
             {"fix . --suggested",
              "new examples fresh",
              "new bike bikes --id fresh",
              "new dart darts --id fresh",
              "new effect effects --id Fresh",
              "new munition projectiles --id fresh",
              "new library library --id fresh",
              "set effects --asset datablock:Smoke thetaMax=25",
              "set darts --asset dart:meteor barrel.length=48",
              "set projectiles --asset munition:spear size=2",
              "set library --asset library-item:village/well name=Pit",
              "do bikes --asset bike:wasp add-socket slot=fresh",
              "dart assemble darts/darts/meteor.dart.json -o old.glb",
              "effect export effects --asset datablock:Smoke -o out/a.cs",
              "import projectiles/munitions/spear.glb -o old.glb",
              "projectile prepare projectiles/munitions/spear.munition.json -o out",
              "library generate library",
              "library add library projectiles/munitions/spear.glb --pack village --license CC0-1.0",
              "library export library village/well -o old.glb",
              "library rename library village/well pit",
              "report effects -o old.html",
              "pack effects -o old.zip",
              "pack effects -o out/new.vl2",
              "waive effects --rule effect.wraps --reason Meant",
              "waive waived --path drafts --remove",
              "extract old.zip -o fresh",
              "extract old.zip -o out/deep/fresh"})
            QTest::newRow(qPrintable(line)) << line;
    }

    void aFullDiskChangesNothing()
    {
        QFETCH(QString, line);
        static const Change examples = examplesOf(allKits(), ExampleSet::Sound);
        const TestMod mod;
        QVERIFY(save(mod.path(), examples));
        mod.write("bikes/specs/bikes/falcon.json",
                  mod.read("bikes/specs/bikes/falcon.json").replace("}\n", ",}\n"));
        mod.write("old.glb", TestBike().glb());
        mod.write("old.html", "Last week's");
        mod.write("old.zip", zipOf({{"a/b.txt", "Last week"}}));
        mod.write("waived/modwright.json", R"({"ignore": [{"path": "drafts", "reason": "Unfinished"}]})");
        const auto before = mod.everything();
        const ProgramRun run = confined("trap '' XFSZ; ulimit -f 0; LC_ALL=C exec", line, mod);
        QVERIFY2(run.status == 1 && run.err.contains("too large"), qPrintable(run.err));
        QCOMPARE(mod.everything().keys(), before.keys());
        QVERIFY(mod.everything() == before);
    }

    void twoHundredKillsDuringSavesDamageNoFile()
    {
        if (!QFileInfo::exists("/proc/self/fd"))
            QSKIP("This system does not say which files a process has open");
        const auto heavy = [](const TestBike& bike) {
            return packGlb(jsonChunkOf(bike.glb()),
                           bytesAfterJson(bike.glb()).mid(8) + QByteArray(4 << 20, 'x'));
        };
        TestBike moved;
        moved.node("socket_seat").translation.y = 0.1F;
        const QByteArrayList models{heavy(TestBike()), heavy(moved)};
        const QByteArrayList specs{TestBike().spec, TestBike().spec.replace("Kite", "A")};
        const TestMod mod;
        const QString folder = QDir(mod.path()).canonicalPath();
        QRandomGenerator random(200);
        int kills = 0;
        for (int attempt = 0; kills < 200; ++attempt) {
            QVERIFY2(attempt < 3000, "The saves cannot be caught in the act");
            mod.write(kiteModel, models[0]);
            mod.write(kiteSpec, specs[0]);
            QProcess process;
            process.start(programPath("modwright"),
                          {"set", folder, "displayName=A", "sockets.seat=0,0.1,-0.1"});
            QVERIFY(process.waitForStarted());
            while (!isSaving(process, folder) && !process.waitForFinished(1)) {
            }
            QThread::usleep(random.bounded(3000));
            process.kill();
            process.waitForFinished();
            kills += int(process.exitStatus() == QProcess::CrashExit);
            QVERIFY(models.contains(mod.read(kiteModel)) && specs.contains(mod.read(kiteSpec)));
        }
        QCOMPARE(mod.findings(), "warning gltf.buffer"); // For the bytes that make the model heavy.
    }

    void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("named");
        const auto model = [](const QByteArray& changes) { return patched(TestBike().glb(), changes); };
        QByteArray bomb = zipOf({{"a", ""}, {"b", ""}, {"c", ""}, {"d", ""}, {"e", ""}});
        for (qsizetype at = 0; (at = bomb.indexOf("PK\1\2", at + 1)) > 0;)
            bomb.replace(at + 24, 4, "\0\0\0\xF0", 4);
        const QByteArray hugePng =
            QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000186a0000186a00806000000a8520bc8"
                                "0000000049444154"
                                "35af061e0000000049454e44ae426082");
        const QByteArray emitter = "datablock ParticleData(P) {}; ";

        QTest::newRow("unpacked size") << "a.zip" << bomb << "16 GiB";
        QTest::newRow("JSON depth") << "a.gltf" << QByteArray(10'000'000, '[') << "256";
        QTest::newRow("JSON values") << "a.gltf" << '[' + QByteArray("0,").repeated(20'000'001) << "values";
        QTest::newRow("elements") << "a.glb"
                                  << model(R"({"/accessors/0/bufferView": null, "/accessors/0/count": 1e11})")
                                  << "limit";
        QTest::newRow("node loop") << "a.glb" << model(R"({"/nodes/1/children": [0]})") << "gltf.";
        QTest::newRow("image size") << "a.glb"
                                    << model("{\"/images\": [{\"uri\": \"data:image/png;base64," +
                                             hugePng.toBase64() +
                                             "\"}], \"/textures\": [{\"source\": 0}], "
                                             "\"/materials/0/emissiveTexture\": {\"index\": 0}}")
                                    << "384";
        QTest::newRow("script depth") << "a.cs" << emitter + "$a = " + QByteArray(1'000'000, '(') << "200";
        QTest::newRow("script size") << "a.cs" << emitter + QByteArray(17 << 20, ' ') << "16 MiB";
    }

    void refusesWhatIsPastALimit()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, named);
        const TestMod mod;
        mod.write(file, bytes);
        // A sanitizer reserves terabytes of addresses.
        const QString memory = qEnvironmentVariableIsSet("ASAN_OPTIONS") ? "" : "ulimit -v 2500000; ";
        const ProgramRun run = confined(memory + "ulimit -t 60; exec", "check --jobs 1 " + file, mod);
        QVERIFY2(run.status > 0 && (run.out + run.err).contains(named), qPrintable(run.out + run.err));
    }

    void writesPointsUnderADecimalCommaLocale()
    {
        const TestMod locales;
        if (runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.path("de_DE.UTF-8")}, {}).status !=
            0) {
            QVERIFY(qEnvironmentVariableIsEmpty("CI"));
            QSKIP("The German locale cannot be made here");
        }
        // The words may follow the locale; the numbers may not.
        const QString german = "LOCPATH=" + locales.path() + " LC_ALL= LC_NUMERIC=de_DE.UTF-8";
        QCOMPARE(runProgram("sh", {"-c", german + " env printf %.1f 1"}, {}).out, "1,0");

        const std::array<TestMod, 2> mods;
        for (const TestMod& mod : mods) {
            mod.write("fin.obj", "v 0 0 0\nv 1.5 0 0\nv 0 0.25 0\nf 1 2 3\n");
            for (const char* line :
                 {"new examples .", "set bikes --asset bike:wasp physics.massKg=95.5 sockets.seat=0,0.25,0",
                  "set effects --asset datablock:Smoke thetaMax=22.5",
                  "import fin.obj -o fin.glb --scale 0.5",
                  "dart assemble darts/darts/meteor.dart.json -o dart.glb", "library generate library",
                  "projectile prepare projectiles/munitions/spear.munition.json -o out"}) {
                const ProgramRun run =
                    confined((&mod == mods.data() ? german : "LC_ALL=C") + " exec", line, mod);
                QVERIFY2(run.status == 0, qPrintable(line + run.err));
            }
        }
        QVERIFY(mods[0].read("bikes/specs/bikes/wasp.json").contains("95.5"));
        for (const QString& file : mods[1].everything().keys())
            QVERIFY2(mods[0].read(file).replace(mods[0].path().toUtf8(), mods[1].path().toUtf8()) ==
                         mods[1].read(file),
                     qPrintable(file));
    }
};

MW_SUITE(DisasterTest)
#include "DisasterTest.moc"
