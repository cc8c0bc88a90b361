#include "support/Cases.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QRegularExpression>

using namespace mw;
using namespace mw::test;

/// Completion, and the man page.
class ShellTest : public QObject {
    Q_OBJECT

    TestMod m_mod;

    struct Offer {
        const char* name; ///< The line after "modwright ".
        const char* words;
    };

    static const std::vector<Offer>& offers()
    {
        static const std::vector<Offer> all{
            {"ch", "nothing check"},
            {"ma", "nothing mark"},
            {"dart ", "nothing assemble match"},
            {"check ", "files"},
            {"check a b --format ", "nothing text json sarif junit github"},
            {"check --strict --format=s", "nothing --format=sarif"},
            {"check --nonsense --wr", "nothing --write-baseline"},
            {"info --language d", "nothing de"},
            {"check --jobs ", "nothing"},
            {"info bikes --contract un", "files unreal"},
            {"extract a.zip -o ", "folders"},
            {"extract a.zip --ou", "nothing --output"},
            {"rules json.trai", "nothing json.trailing-comma"},
            {"fix bikes --rule bike.socket-mi", "nothing bike.socket-missing"},
            {"info --base darts 'bikes' --asset bike:", "nothing bike:bulwark bike:falcon bike:wasp"},
            {"info absent --asset ", "nothing"},
            {"info --asset ", "nothing"},
            {"set bikes --asset=bike:wasp physics.hoverHeight=1 physics.ma", "nothing physics.massKg="},
            {"set bikes physics.ma", "nothing"},
            {"do bikes --asset bike:wasp add-so", "nothing add-socket"},
            {"do bikes --asset bike:wasp add-socket sl", "nothing slot="},
            {"unknown \"a \\", "nothing"},
        };
        return all;
    }

    static QString help(const QString& command) { return modwright(command + " --help").out; }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(modwright("new examples .", m_mod.path()).status, 0);
        for (const char* name : {"odd mod/a $(b).glb", "odd mod/c d.glb"})
            m_mod.write(name, m_mod.read("models/props/barrier.glb"));
    }

    void offersWhatMayFollow_data() { addCases(offers()); }
    void offersWhatMayFollow()
    {
        const Offer& offer = currentCase(offers());
        ProgramRun run = runProgram(programPath("modwright"),
                                    {"complete", "--line", QString("modwright ") + offer.name}, m_mod.path());
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.remove(QRegularExpression("\t.*")).simplified(), offer.words);
    }

    void completesInAShell_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("setUp");
        QTest::newRow("bash") << "bash --norc" << "source $SCRIPTS/modwright.bash";
        QTest::newRow("zsh") << "zsh -f"
                             << "bindkey -e; autoload compinit; compinit -uD; ln -sf $SCRIPTS/modwright.zsh "
                                "_modwright; fpath+=$PWD; autoload _modwright; compdef _modwright modwright";
        QTest::newRow("fish") << "fish --no-config" << "source $SCRIPTS/modwright.fish";
    }

    /// Presses Tab in the real shell on a terminal, then has it write down the words of the line.
    void completesInAShell()
    {
        QFETCH(QString, shell);
        QFETCH(QString, setUp);
        const std::vector<std::pair<QString, QString>> lines{
            {"chec\t--form\tsar\t", "check|--format|sarif"},
            {"check --format=ju\t", "check|--format=junit"},
            {"check --baseline=models/kart.c\t", "check|--baseline=models/kart.contract.json"},
            {"check models/pro\tb\t", "check|models/props/barrier.glb"},
            {"extract a.zip -o models/k\tx", "extract|a.zip|-o|models/karts/x"},
            {"set bikes --asset bike:f\tphysics.ma\t130", "set|bikes|--asset|bike:falcon|physics.massKg=130"},
            {"info 'odd mod' --asset 'model:c\t", "info|odd mod|--asset|model:c d.glb"},
            {"info odd\\ mod --asset model:a\t", "info|odd mod|--asset|model:a $(b).glb"},
        };
        QString keys = setUp + '\n';
        QString expected;
        for (const auto& [typed, words] : lines) {
            keys += "modwright " + typed + "\x01printf >>words '%s|' \n";
            expected += "modwright|" + words + '|';
        }
        m_mod.write("keys", keys.toUtf8() + "exit\n");
        m_mod.write("words", "");
        const ProgramRun run = runProgram(
            "env",
            {"HOME=" + m_mod.path(), "TERM=xterm", "SHELL=/bin/sh",
             "PATH=" + QFileInfo(programPath("modwright")).path() + ':' + qEnvironmentVariable("PATH"),
             "SCRIPTS=" + QFINDTESTDATA("../../packaging/completions"), "sh", "-c",
             "timeout 120 script -qec '" + shell + "' /dev/null <keys"},
            m_mod.path());
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QCOMPARE(m_mod.read("words"), expected.toUtf8());
    }

    void manPageHasAllOfTheHelp()
    {
        m_mod.write("modwright.1", modwright("man").out.toUtf8());
        const ProgramRun shown = runProgram(
            "env", {"MANWIDTH=80", "LC_ALL=C.UTF-8", "man", "--warnings", "-l", "modwright.1"}, m_mod.path());
        QCOMPARE(shown.err, "");
        const QString page = shown.out.simplified();
        QVERIFY(page.contains("modwright diff OLD NEW [OPTION]..."));
        QVERIFY(page.contains("modwright library search PATH"));
        QVERIFY(page.contains("--format text|json|sarif|junit|github"));
        QVERIFY(page.contains("modwright check my-mod --strict"));

        // The first column of the help holds commands and options.
        for (const char* command : {"", "check", "render", "new", "new bike", "dart assemble"}) {
            auto names = QRegularExpression("\n  ([-a-z][-,a-z]+) ").globalMatch(help(command));
            QVERIFY(names.hasNext());
            while (names.hasNext()) {
                const QString name = names.next().captured(1).replace(",", ", ");
                QVERIFY2(page.contains(' ' + name + ' '), qPrintable(name));
            }
        }
    }
};

MW_SUITE(ShellTest)
#include "ShellTest.moc"
