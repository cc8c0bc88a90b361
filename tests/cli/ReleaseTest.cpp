#include "Answer.h"
#include "files/ZipLayer.h"
#include "support/Cases.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "support/Zip.h"

#include <QProcess>
#include <QXmlStreamReader>
#include <QtEndian>

using namespace mw;
using namespace mw::test;

/// The formats for CI, waivers, baselines, watching and packing.
class ReleaseTest : public QObject {
    Q_OBJECT

    static const std::vector<Answer>& lines()
    {
        // clang-format off
        static const std::vector<Answer> all{
            {"check bad --format github", 1, "^::error file=bad/specs/bikes/kite.json,line=6,col=15,title=bike.spec-value::physics.*%0A.*\nChecked"},
            {"check waived.zip --format github", 1, "^::error file=specs/bikes/kite.json,"},
            {"check odd --format junit", 0, "tests=\"1\" failures=\"0\"(?s).*<system-out>.*bike.seat-ignored"},
            {"check odd --format junit --strict", 1, "failures=\"1\"(?s).*<failure type=\"bike.seat-ignored\""},
            {"check good bad --format junit", 1, "tests=\"2\" failures=\"1\"(?s).*name=\"bike:kite@bad/specs"},
            {"check good bad --format json", 1, "\"overrides\": (?s).*\"bike:kite\""},
            {"check good --format sarif", 0, "\"results\": \\[]"},
            {"check absent --format sarif", 2, "^$", "absent"},
            {"check bad --color always", 1, "\x1b\\[1;31merror: (?s).*  6 \\| .*\x1b\\[1;31m1400"},
            {"check waived --strict", 0, "^Findings that are waived: 1\nChecked 1 asset: no problems\n$"},
            {"check waived --format json", 0, "\"findings\": \\[](?s).*\"waived\": .*\"reason\": \"A boss\""},
            {"check waived.zip", 1, "only with --trust-config:\n +Ignores specs \\(1 finding\\): A boss\n"},
            {"check waived.zip --trust-config", 0, "which count:\n.*A boss\n"},
            {"check bad --baseline absent.json", 2, "^$", "--write-baseline"},
            {"check bad --baseline newer.json", 1, "^$", "newer.json has format 2"},
            {"check bad --write-baseline bad/specs/bikes/kite.json", 1, "^$", "no baseline"},
            {"check bad --write-baseline a.json --watch", 2, "^$", "--watch"},
            {"waive waived", 0, "^modwright.json:1:\\d+: Ignores specs .*A boss\n$"},
            {"waive bad --rule bike.spec-value", 1, "^$", "reason"},
            {"waive bad --rule bike.spec-valu --reason r", 1, "^$", "Did you mean"},
            {"waive bad --asset bike:hawk --reason r", 1, "^$", "no asset"},
            {"waive waived.zip --path a --reason r", 1, "^$", "read-only"},
            {"pack good", 2, "^$", "--output"},
            {"pack bad -o new/a.zip", 1, "bike.spec-value", "--force"},
            {"pack waived.zip -o a.zip", 1, "bike.spec-value", "--force"},
            {"pack waived -o a.zip --dry-run", 0, "^Left out modwright.json: (?s).*Would write a.zip"},
            {"pack good -o good/specs/bikes/kite.json", 1, "^$", "zip or .vl2"},
            {"pack good/specs/bikes -o a.zip", 1, "^$", "whole folder"},
            {"pack waived.zip -o waived.zip", 1, "^$", "itself"},
            {"pack odd --base good -o good/a.zip", 1, "^$", "never written"},
        };
        // clang-format on
        return all;
    }

    static QByteArray heavySpec() { return TestBike().spec.replace("120", "1400"); }
    static QByteArray waivesSpecs() { return R"({"ignore": [{"path": "specs", "reason": "A boss"}]})"; }
    static void writeHeavy(const TestMod& mod, const QString& folder)
    {
        TestBike().writeTo(mod, folder);
        mod.write(folder + '/' + kiteSpec, heavySpec());
    }
    /// `line` is for a shell, in which `modwright` is this build's.
    static ProgramRun inShell(const QString& line, const TestMod& mod)
    {
        const QString path = QFileInfo(programPath("modwright")).path() + ':' + qEnvironmentVariable("PATH");
        return runProgram(
            "env",
            {"-u", "NO_COLOR", "-u", "SOURCE_DATE_EPOCH", "TERM=xterm", "PATH=" + path, "sh", "-c", line},
            mod.path());
    }

    TestMod m_top;

private Q_SLOTS:
    void initTestCase()
    {
        TestBike bike;
        bike.writeTo(m_top, "good");
        writeHeavy(m_top, "bad");
        writeHeavy(m_top, "waived");
        m_top.write("waived/modwright.json", waivesSpecs());
        m_top.write(
            "waived.zip",
            zipOf({{kiteSpec, heavySpec()}, {kiteModel, bike.glb()}, {"modwright.json", waivesSpecs()}}));
        m_top.write("newer.json", R"({"format": 2})");
        bike.node("socket_seat").translation.y = 0.55F;
        bike.writeTo(m_top, "odd");
    }

    void answers_data() { addCases(lines()); }
    void answers() { currentCase(lines()).verifyIn(m_top); }

    void writesSarif()
    {
        const ProgramRun run = modwright("check bad --format sarif", m_top.path());
        QCOMPARE(run.json("/version").toDisplay(), "2.1.0");
        QCOMPARE(run.json("/runs/0/tool/driver/rules/0/id").toDisplay(), "bike.spec-value");
        QCOMPARE(run.json("/runs/0/results/0/level").toDisplay(), "error");
        QCOMPARE(run.json("/runs/0/results/0/locations/0/physicalLocation").toJson(),
                 R"({"artifactLocation": {"uri": "bad/specs/bikes/kite.json"}, )"
                 R"("region": {"startLine": 6, "startColumn": 15}})");
    }

    void coloursOnlyATerminal()
    {
        const auto onTerminal = [&](const QString& start) {
            return inShell(start + "script -qec 'modwright check bad' /dev/null", m_top).out;
        };
        QVERIFY(onTerminal("").contains("\x1b[1;31m^^^^\x1b[0m"));
        const QString plain = onTerminal("NO_COLOR=1 ");
        QVERIFY(!plain.contains('\x1b'));
        QVERIFY2(plain.contains("\"massKg\": 1400,\r\n        | " + QString(14, ' ') + "^^^^\r\n"),
                 qPrintable(plain));
        QVERIFY(!inShell("modwright check bad", m_top).out.contains(QRegularExpression("[\x1b^]")));
    }

    void keepsNamesInert()
    {
        const TestMod mod;
        const QString name = "<b>&]]>\n::error::x,%0A\x1b[2J\u009b\u202e{0}[a](b)";
        const QString quoted = Value(name).toJson();
        mod.write("m/" + name + ".gltf",
                  (R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 3}], "extensionsRequired": [)" +
                   quoted + "]} \x1b[2J")
                      .toUtf8());
        mod.write("m/" + name + ".tmp", "");
        TestBike().writeTo(mod, "m");
        mod.write("m/" + kiteSpec, TestBike().spec.replace("120", quoted.toUtf8()));
        mod.write("m/modwright.json",
                  (R"({"waivers": [{"path": )" + quoted + R"(, "reason": )" + quoted + "}]}").toUtf8());
        const auto printed = [&](const QString& line) { return modwright(line, mod.path()).out; };
        const QRegularExpression steering("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\x{202e}]|\n::error::");
        for (const char* line :
             {"check m", "check m --format json", "check m --format sarif", "check m --format junit",
              "check m --format github", "check m --color always", "waive m", "pack m -o a.zip"}) {
            const QString out = printed(line).remove(QRegularExpression("\x1b\\[[\\d;]+m"));
            QVERIFY2(out.contains("::error::x") && !out.contains(steering), qPrintable(line + ('\n' + out)));
        }

        QCOMPARE(modwright("check m --format json", mod.path()).json("/findings/0/file").toDisplay(),
                 name + ".gltf");
        const ProgramRun sarif = modwright("check m --format sarif", mod.path());
        QVERIFY(sarif.out.contains("\"m/%3Cb%3E%26%5D%5D%3E%0A%3A%3Aerror%3A%3Ax%2C%250A%1B"));
        QVERIFY(sarif.out.contains("{{0}}[a] (b)"));
        const QStringList commands = printed("check m --format github").trimmed().split('\n');
        QCOMPARE(commands.size(), std::ssize(*sarif.json("/runs/0/results").list()) + 1);
        QVERIFY2(commands[0].startsWith("::error file=m/<b>&]]>%0A%3A%3Aerror%3A%3Ax%2C%250A\\u001b"),
                 qPrintable(commands[0]));
        QXmlStreamReader xml(printed("check m --format junit").toUtf8());
        QStringList names;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                names += xml.attributes().value("name").toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(names.filter("model:<b>&]]>\\u000a").size(), 1);
    }

    void aBaselineFailsOnlyOnWhatIsNew()
    {
        const TestMod mod;
        TestBike bike;
        bike.spec = heavySpec();
        const gltf::NewNode exhaust = bike.take("socket_fx_exhaust");
        bike.writeTo(mod);
        const auto writeScene = [&](const QByteArray& nodes) {
            mod.write("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + "]}");
        };
        writeScene(R"({"mesh": 7})");
        const auto news = [&] {
            return modwright("check . --baseline known.json --format json", mod.path());
        };
        QCOMPARE(modwright("check . --write-baseline known.json", mod.path()).status, 0);
        const QByteArray written =
            mod.read("known.json").replace("\"format\": 1,", "\"format\": 1, \"by\": \"QA\",");
        mod.write("known.json", written);

        mod.write(kiteSpec, "\n\n  " + heavySpec());
        QCOMPARE(modwright("check . --write-baseline known.json", mod.path()).status, 0);
        QCOMPARE(mod.read("known.json"), written);
        writeScene("{},\n{\"mesh\": 7}");
        QCOMPARE(news().status, 0);
        QCOMPARE(news().json("/baselined").list()->size(), 3U);

        writeScene(R"({"mesh": 7}, {"mesh": 7})");
        QCOMPARE(news().status, 1);
        QCOMPARE(news().json("/summary/errors").toDisplay(), "1");
        QCOMPARE(news().json("/findings/0/pointer").toDisplay(), "/nodes/1/mesh");

        // One fault mended, and another of the same rule made in the same place.
        writeScene(R"({"mesh": 7})");
        bike.add(exhaust);
        bike.take("socket_nose_cam");
        bike.writeTo(mod);
        QCOMPARE(news().json("/findings/0/rule").toDisplay(), "bike.socket-missing");
        QVERIFY(news().err.contains("gone: 1"));

        mod.write("empty/a.txt", "");
        QCOMPARE(modwright("check empty --write-baseline none.json", mod.path()).status, 1);
    }

    void aBaselineSeesThroughAWrappingFolder()
    {
        const TestMod mod;
        mod.write("1.zip", zipOf({{"Mod 1/" + kiteSpec, heavySpec()}}));
        mod.write("2.zip", zipOf({{"Mod 2/" + kiteSpec, heavySpec()}}));
        mod.write("plain/" + kiteSpec, heavySpec());
        mod.write("twice.zip",
                  zipOf({{"Mod 1/" + kiteSpec, heavySpec()}, {"Copy/" + kiteSpec, heavySpec()}}));
        QCOMPARE(modwright("check 1.zip --write-baseline known.json", mod.path()).status, 0);
        QCOMPARE(modwright("check 2.zip --baseline known.json", mod.path()).status, 0);
        QCOMPARE(modwright("check plain --baseline known.json", mod.path()).status, 0);
        QCOMPARE(modwright("check twice.zip --baseline known.json", mod.path()).status, 1);
    }

    void aBaselineSurvivesMovedLinesInEveryKit()
    {
        const TestMod mod;
        QCOMPARE(
            inShell("modwright new examples a --broken && modwright check a --write-baseline known.json", mod)
                .status,
            0);
        const auto files = mod.everything();
        for (const QString& file : files.keys().filter(QRegularExpression("^a/.*\\.(json|cs|cfg)$")))
            mod.write(file, "\n\n\n" + files[file]);
        QVERIFY(QDir(mod.path()).rename("a", "elsewhere"));
        const ProgramRun run = modwright("check elsewhere --baseline known.json --strict", mod.path());
        QVERIFY2(run.out.endsWith("no problems\n") && !run.err.contains("gone"),
                 qPrintable(run.out + run.err));
    }

    void waivesAndTakesItBack()
    {
        const TestMod mod;
        writeHeavy(mod, ".");
        const QString waive = "waive . --rule bike.spec-value --asset bike:kite ";
        QCOMPARE(modwright(waive + "--severity note --reason Boss", mod.path()).out,
                 "Created modwright.json\n");
        QCOMPARE(mod.findings(), "note bike.spec-value");
        QCOMPARE(modwright(waive + "--remove", mod.path()).status, 0);
        QCOMPARE(mod.findings(), "error bike.spec-value");
    }

    void watches()
    {
        const TestMod mod;
        TestBike().writeTo(mod);
        QProcess watcher;
        const auto stop = qScopeGuard([&] {
            watcher.kill();
            watcher.waitForFinished();
        });
        watcher.start(programPath("modwright"), {"check", mod.path(), "--watch"});
        const auto prints = [&](const char* words) {
            QByteArray out;
            return QTest::qWaitFor([&] { return (out += watcher.readAllStandardOutput()).contains(words); },
                                   60'000);
        };
        QVERIFY(prints("1 asset: no problems"));
        mod.write(kiteSpec, heavySpec());
        QVERIFY(prints("1 asset: 1 error"));
        mod.write("modwright.json", waivesSpecs());
        QVERIFY(prints("waived: 1"));
        mod.write("new/deep/a.glb", "glTF");
        QVERIFY(prints("2 assets: 1 error"));
    }

    void packsOnlyWhatShips()
    {
        const TestMod mod;
        TestBike bike;
        bike.spec = heavySpec();
        bike.modelChanges = R"({"/asset/copyright": "Ada, CC-BY-4.0"})";
        bike.writeTo(mod, "m");
        mod.write("m/modwright.json", waivesSpecs());
        const QStringList leftOut{".git/",      "Thumbs.db", "a.cs.dso",       "a.zip", "kite.blend",
                                  "known.json", "link",      "modwright.json", "x.txt~"};
        for (const char* file :
             {".git/HEAD", "Thumbs.db", "a.cs", "a.cs.dso", "b.cs.dso", "kite.blend", "x.txt~", "é.txt"})
            mod.write(QString("m/") + file, "");
        mod.write("m/credits.txt", "Music by Bo\n");
        mod.write("secret", "");
        QVERIFY(QFile::link(mod.path("secret"), mod.path("m/link")));
        QCOMPARE(
            inShell("modwright check m --write-baseline m/known.json && modwright pack m -o m/a.zip", mod)
                .status,
            0);
        const ProgramRun run = modwright("pack m -o m/a.zip --format json", mod.path());
        QStringList omitted;
        const Value rows = run.json("/leftOut");
        for (const Value& row : *rows.list())
            omitted += row["path"].toDisplay();
        QCOMPARE(omitted, leftOut);

        const Files zip(ZipLayer::open(mod.path("m/a.zip")).value());
        QCOMPARE(zip.list({}), (QStringList{"CREDITS-2.txt", "a.cs", "b.cs.dso", "credits.txt", "public/",
                                            "specs/", "é.txt"}));
        QCOMPARE(*zip.contents(kiteModel), bike.glb());
        QCOMPARE(*zip.contents("credits.txt"), "Music by Bo\n");
        QCOMPARE(*zip.contents("CREDITS-2.txt"), "Ada, CC-BY-4.0\n  " + kiteModel.toUtf8() + '\n');
        // In a local header, the flags lie 24 bytes before the name, and bit 11 says UTF-8.
        const QByteArray bytes = mod.read("m/a.zip");
        QVERIFY(qFromLittleEndian<quint16>(bytes.constData() + bytes.indexOf("é.txt") - 24) & 0x800);
    }

    void packsTheSameBytes()
    {
        const TestMod mod;
        TestBike().writeTo(mod, "a");
        TestBike().writeTo(mod, "b");
        mod.write("a/.DS_Store", "");
        // 1711852200 is 02:30 UTC on 31 March 2024, a time that clocks in central Europe skipped.
        QCOMPARE(inShell("touch -d @1000000000 a/specs/*/* && touch -d @1711852200 a/public/*/*/* && chmod "
                         "+x b/specs/*/*"
                         " && TZ=CET-1CEST,M3.5.0,M10.5.0/3 modwright pack a -o a.zip"
                         " && TZ=JST-9 SOURCE_DATE_EPOCH=1711852200 modwright pack b -o new/b.vl2",
                         mod)
                     .status,
                 0);
        const QByteArray bytes = mod.read("a.zip");
        QVERIFY(bytes == mod.read("new/b.vl2"));
        QCOMPARE(qFromLittleEndian<quint16>(bytes.constData() + 10), 2 * 2048 + 30 * 32);
        QCOMPARE(qFromLittleEndian<quint16>(bytes.constData() + 12), (2024 - 1980) * 512 + 3 * 32 + 31);
        QVERIFY(inShell("SOURCE_DATE_EPOCH=0 modwright pack a -o c.zip --format json", mod)
                    .out.contains("1980-01-01T"));
        QCOMPARE(inShell("SOURCE_DATE_EPOCH=soon modwright pack a -o c.zip", mod).status, 1);
    }

    void checksTheArchiveThatItMade()
    {
        const TestMod mod;
        mod.write("m/a.gltf",
                  R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 1, "type": "VEC3",
                           "min": [0, 0, 0], "max": [0, 0, 0]}],
            "bufferViews": [{"buffer": 0, "byteLength": 12}], "buffers": [{"uri": "a.tmp", "byteLength": 12}]})");
        mod.write("m/a.tmp", QByteArray(12, 0));
        mod.write("a.zip", "last week's");
        QCOMPARE(modwright("check m", mod.path()).status, 0);
        const ProgramRun refused = modwright("pack m -o a.zip --format json", mod.path());
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.out.contains("\"file.missing\""), qPrintable(refused.out));
        QCOMPARE(mod.read("a.zip"), "last week's");

        mod.write("game/a.tmp", QByteArray(12, 0));
        QCOMPARE(modwright("pack m --base game -o based.zip", mod.path()).status, 0);
        QCOMPARE(modwright("pack m -o a.zip --force", mod.path()).status, 0);
        QVERIFY(mod.read("a.zip") == mod.read("based.zip"));
    }
};

MW_SUITE(ReleaseTest)
#include "ReleaseTest.moc"
