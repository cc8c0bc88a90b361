#include "Answer.h"
#include "support/Cases.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "support/Zip.h"

#include <QCryptographicHash>
#include <QStandardPaths>

using namespace mw;
using namespace mw::test;

/// One run each, none of which may change a file.
class CommandsTest : public QObject {
    Q_OBJECT

    static const std::vector<Answer>& lines()
    {
        // clang-format off
        static const std::vector<Answer> all{
            {"--version", 0, "^modwright \\d+\\.\\d+\\.\\d+\n$"},
            {"paint", 2, "^$", "paint.*--help"},
            {"check", 2, "^$", "PATH"},
            {"check absent", 2, "^$", "absent.*does not exist"},
            {"check absent --format json", 2, "\"format\": 1,\\s+\"error\": ", "absent"},
            {"check good --base absent", 2, "^$", "absent"},
            {"check good --format yaml", 2, "^$", "yaml"},
            {"check good --jobs 0", 2, "^$", "--jobs"},
            {"check cut.zip", 2, "^$", "cut.zip"},
            {"open absent", 2, "^$", "absent"},
            {"check good --strict", 0, "^Checked 1 asset: no problems\n$"},
            {"check good.zip", 0, "1 asset: no problems"},
            {"check empty", 1, "^\\.: error: .* \\[file.nothing-found]\n"},
            {"check bad", 1, "^specs/bikes/kite.json:6:15: error: .*1400.* \\[bike.spec-value]\n"},
            {"check bad/specs/bikes/kite.json", 1, "^kite.json:6:15: error: "},
            {"check odd", 0, "^public/assets/bikes/kite.glb: warning: .* \\[bike.seat-ignored]\n"},
            {"check odd --strict", 1, "0 errors, 1 warning, 0 notes"},
            {"check odd/specs/bikes/kite.json", 0, "^../../public/assets/bikes/kite.glb: warning: "},
            {"check unbuilt --strict", 0, ": note: "},
            {"check unbuilt --base good", 0, "no problems"},
            {"check good unbuilt", 0, "2 assets: no problems"},
            {"check good bad", 1, "^bad/specs/bikes/kite.json:6:15: "},
            {"check good odd/specs/bikes/kite.json", 0, "^odd/public/assets/bikes/kite.glb: warning: "},
            {"check repeats.gltf", 1, "^repeats.gltf:1:.*\n.*\n +And 6 more .*\nChecked 1 asset: 7 errors"},
            {"info bad", 0, "^bike:kite (?s).*physics.massKg: 1400.*triangles: 12"},
            {"info good --asset bike:kit", 1, "^$", "Did you mean \"bike:kite\""},
            {"info . --asset bike:kite", 1, "^$", "ambiguous"},
            {"set good --asset bike:kite physics.massKg=120", 0, "^Nothing to change\n$"},
            {"set good --asset bike:kite displayName=A physics.massKg=0", 1, "^$", "above 0 and at most 1000 kg"},
            {"set good --asset bike:kite massKg=1", 1, "^$", "Did you mean \"physics.massKg\""},
            {"set good --asset bike:kite sockets.seat=1,2", 1, "^$", "three numbers"},
            {"set good --asset bike:kite displayName", 2, "^$", "NAME=VALUE"},
            {"set good.zip --asset bike:kite displayName=A", 1, "^$", "read-only"},
            {"set unbuilt --base good --asset bike:kite sockets.seat=0,0,0", 1, "^$", "base game"},
            {"do good", 0, "add-socket: (?s).*apply-spec: "},
            {"do good paint", 1, "^$", "no action \"paint\""},
            {"do good add-socket", 1, "^$", "needs slot"},
            {"do good add-socket slot=a size=1", 1, "^$", "no argument \"size\""},
            {"fix good", 0, "^Fixed 0"},
            {"fix bad", 1, "Errors left: 1"},
            {"fix odd", 0, "Warnings left: 1", "--suggested"},
            {"fix odd --suggested --dry-run", 0, "^--- a/public(?s).*\n-[^\n]*0.55[^\n]*\n\\+[^\n]*0.25", "Would fix 1"},
            {"fix slip --dry-run", 0, "\n- +\"hoverHeight\": 1,2\n\\+ +\"hoverHeight\": 1.2\n", "Would fix 1"},
            {"fix slip --rule json.comment", 1, "^Fixed 0"},
            {"fix slip --rule json.coment", 1, "^$", "Did you mean \"json.comment\""},
            {"rules", 0, "(?m)^bike.socket-missing +error "},
            {"rules bike.collider-axes", 0, "^bike.collider-axes .*\n\n.*x, z, y.*\n$"},
            {"rules bike.nothing", 1, "^$", "no rule"},
            {"new", 2, "^$", "--help"},
            {"new bike fresh", 2, "^$", "--id"},
            {"new bike fresh --id Falcon", 1, "^$", "lower-case"},
            {"new bike good --id kite", 1, "^$", "already"},
            {"new bike good --id hawk --from scout", 1, "^$", "one of kite"},
            {"render good", 2, "^$", "--output"},
            {"render good -o a.png --size 0x5", 2, "^$", "--size"},
        };
        // clang-format on
        return all;
    }

    static bool matches(const QString& text, const char* pattern)
    {
        return text.contains(QRegularExpression(pattern));
    }

    TestMod m_top;

private Q_SLOTS:
    void initTestCase()
    {
        TestBike bike;
        bike.writeTo(m_top, "good");
        m_top.write("good.zip", zipOf({{kiteSpec, bike.spec}, {kiteModel, bike.glb()}}));
        m_top.write("cut.zip", "PK");
        m_top.write("empty/readme.txt", "");
        m_top.write("unbuilt/" + kiteSpec, bike.spec);
        m_top.write("repeats.gltf",
                    "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [1, 2, 3, 4, 5, 6, 7]}]}");
        bike.writeTo(m_top, "bad");
        m_top.write("bad/" + kiteSpec, TestBike().spec.replace("120", "1400"));
        bike.writeTo(m_top, "slip");
        m_top.write("slip/" + kiteSpec, TestBike().spec.replace("1.2", "1,2"));
        bike.node("socket_seat").translation.y = 0.55F;
        bike.writeTo(m_top, "odd");
    }

    void answers_data() { addCases(lines()); }
    void answers() { currentCase(lines()).verifyIn(m_top); }

    void everyCommandHasHelp()
    {
        const QString overview = modwright("--help").out;
        for (const QString command :
             {"open", "check", "info", "render", "set", "do", "fix", "new examples", "new bike", "rules",
              "import", "extract", "projectile guid", "projectile waves"}) {
            QVERIFY(overview.contains("\n  " + command.section(' ', 0, 0) + ' '));
            const ProgramRun run = modwright(command + " --help");
            QCOMPARE(run.status, 0);
            QVERIFY2(run.out.contains("Usage: modwright " + command) && run.out.contains("--base"),
                     qPrintable(run.out));
            QVERIFY2(command == "open" || run.out.contains("--format"), qPrintable(run.out));
        }
    }

    void checkPrintsTheAgreedJson()
    {
        const ProgramRun run = modwright("check bad --format json", m_top.path());
        QCOMPARE(run.json("/format").toJson(), "1");
        QCOMPARE(run.json("/summary").toJson(),
                 "{\"assets\": 1, \"errors\": 1, \"warnings\": 0, \"notes\": 0}");
        const QString finding = run.json("/findings/0").toJson().replace('"', '\'');
        QVERIFY2(
            matches(finding,
                    "^\\{'rule': 'bike.spec-value', 'severity': 'error', 'asset': 'bike:kite', "
                    "'file': 'specs/bikes/kite.json', 'pointer': '/physics/massKg', 'line': 6, 'column': 15, "
                    "'message': '.+', 'hint': '.+', 'fixable': false"),
            qPrintable(finding));
        QVERIFY(modwright("check odd --format json", m_top.path())
                    .json("/findings/0")
                    .toJson()
                    .contains("\"pointer\": \"/nodes/3\", \"line\": null, \"column\": null"));
        const ProgramRun repeats = modwright("check repeats.gltf --format json", m_top.path());
        QCOMPARE(repeats.json("/findings/6/khronos").toDisplay(), "UNRESOLVED_REFERENCE");
    }

    void severalPathsNameTheirRoots()
    {
        const Value finding = modwright("check good bad --format json", m_top.path()).json("/findings/0");
        QCOMPARE(finding["root"].toDisplay(), "bad");
        QCOMPARE(finding["file"].toDisplay(), kiteSpec);
        QCOMPARE(finding["asset"].toDisplay(), "bike:kite@bad/" + kiteSpec);
    }

    void infoPrintsTheAgreedJson()
    {
        const Value asset = modwright("info good --format json", m_top.path()).json("/assets/0");
        QCOMPARE(asset["id"].toDisplay() + ' ' + asset["kind"].toDisplay() + ' ' + asset["file"].toDisplay(),
                 "bike:kite bike " + kiteSpec);
        QCOMPARE(asset["fields"]["physics.massKg"].toJson(), "120");
        QCOMPARE(asset["facts"]["max"].toJson(), "[0.3, 0.4, 1.25]");
        QCOMPARE(asset["facts"]["sha256"].toDisplay(),
                 QCryptographicHash::hash(TestBike().glb(), QCryptographicHash::Sha256).toHex());
    }

    void resultsDoNotDependOnJobs()
    {
        const ProgramRun alone = modwright("check . --format json --jobs 1", m_top.path());
        QCOMPARE(alone.json("/summary/assets").toJson(), "6");
        for (const QString jobs : {"2", "3", "16"})
            QCOMPARE(modwright("check . --format json --jobs " + jobs, m_top.path()).out, alone.out);
    }

    void aDryRunAppliesWithPatch()
    {
        if (QStandardPaths::findExecutable("patch").isEmpty())
            QSKIP("There is no patch program");
        const std::array<TestMod, 2> mods;
        const QByteArray slip = "\xEF\xBB\xBF// A bike\n" + TestBike().spec.replace("1.2", "1,2");
        for (const TestMod& mod : mods) {
            mod.write("my bikes/" + kiteSpec, QByteArray(slip).replace("\n", "\r\n"));
            mod.write("scripts/a.cs",
                      "// caf\xE9\r\ndatablock ParticleData(P) { colors = \"255 51 0 0.5\"; };");
        }
        const auto before = mods[0].everything();
        const ProgramRun run = runProgram(
            "sh", {"-c", "$0 fix . --suggested --dry-run | patch --binary -p1", programPath("modwright")},
            mods[0].path());
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        mods[1].fix(FixKind::Suggested);
        QVERIFY(mods[0].everything() == mods[1].everything());
        for (const QString& file : {QString("my bikes/" + kiteSpec), QString("scripts/a.cs")})
            QVERIFY2(mods[0].read(file) != before[file], qPrintable(file));
    }

    void terminalEscapesAreInert()
    {
        const QString name = QString("a\x1b[2J\r\n") + QChar(0x9b) + QChar(0x202e);
        TestBike bike;
        bike.root().name = name;
        bike.tag(name, "display_name", name);
        const TestMod mod;
        mod.write("\x1b[1m.glb", bike.glb());
        for (const char* line :
             {"check .", "info .", "do .", "fix . --dry-run", "check . --format json", "set . \x1b=1"}) {
            const ProgramRun run = modwright(line, mod.path());
            QVERIFY2(matches(run.out + run.err, "\\\\u001b"), line);
            QVERIFY2(!matches(run.out + run.err, "[\\x{1b}\\r\\x{9b}\\x{202e}]"), line);
        }
        QCOMPARE(
            modwright("info . --format json", mod.path()).json("/assets/0/fields/displayName").toDisplay(),
            name);
    }
};

MW_SUITE(CommandsTest)
#include "CommandsTest.moc"
