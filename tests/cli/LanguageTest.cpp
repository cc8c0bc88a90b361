#include "base/Language.h"
#include "base/Columns.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QScopeGuard>

using namespace mw;
using namespace mw::test;

class LanguageTest : public QObject {
    Q_OBJECT

    /// The language that help is printed in.
    static QString languageOf(const ProgramRun& run)
    {
        return run.out.contains("Print this help")                         ? "en"
               : run.out.contains(QRegularExpression("\\p{Han}"))          ? "zh_CN"
               : run.out.contains("Hilfe") && run.out.contains("Optionen") ? "de"
                                                                           : run.out + run.err;
    }

    /// Without the keys that hold sentences for people.
    static Value withoutProse(const Value& value)
    {
        static const QStringList prose{"message",     "hint",   "title",  "summary",
                                       "explanation", "reason", "effect", "text"};
        if (const Value::List* list = value.list()) {
            Value::List items;
            std::ranges::transform(*list, std::back_inserter(items), withoutProse);
            return items;
        }
        if (value.map() == nullptr)
            return value;
        Value::Map members;
        for (const Value::Member& member : *value.map())
            members.push_back(
                {member.key, prose.contains(member.key) ? Value() : withoutProse(member.value)});
        return members;
    }

    /// What programs read and what is written, after a day's work on the broken examples.
    static QMap<QString, QByteArray> resultsIn(const QString& id)
    {
        const TestMod folder;
        QMap<QString, QByteArray> results;
        for (const QString line :
             {"new examples mod --broken", "new examples old --broken", "new examples good", "check mod",
              "check mod --format sarif", "info mod", "rules", "check mod --write-baseline baseline.json",
              "fix mod --suggested", "diff old mod", "overview mod", "check good/library",
              "library generate good/library", "library credits mod/library -o credits.txt",
              "library export good/library village/well -o well.glb",
              "pack mod/library --force -o library.zip"}) {
            const ProgramRun run =
                modwright(line + (line.contains("--format") ? "" : " --format json") + " --language " + id,
                          folder.path());
            results[line] = QByteArray::number(run.status) + withoutProse(run.json()).toJson().toUtf8();
        }
        results.insert(folder.everything());
        return results;
    }

private Q_SLOTS:
    void isChosen_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("expected");
        for (const auto& [line, stored, expected] : std::vector<std::array<const char*, 3>>{
                 {"$0", "", "en"},
                 {"LANG=de_AT.UTF-8 $0", "", "de"},
                 {"LANG=de_CH $0", "", "de"},
                 {"LANG=zh_CN.UTF-8 $0", "", "zh_CN"},
                 {"LANG=zh_SG.UTF-8 $0", "", "zh_CN"},
                 {"LANG=zh_TW.UTF-8 $0", "", "en"},
                 {"LANG=zh_TW.UTF-8 LANGUAGE=zh_TW:zh $0", "", "en"},
                 {"LANG=zh_HK.UTF-8 $0", "", "en"},
                 {"LANG=fr_FR.UTF-8 $0", "", "en"},
                 {"LANG=en_US.UTF-8 LC_NUMERIC=de_DE.UTF-8 $0", "", "en"},
                 {"LANG=de_DE.UTF-8 LC_MESSAGES=en_GB.UTF-8 $0", "", "en"},
                 {"LANG=de_DE.UTF-8 LC_MESSAGES=C $0", "", "en"},
                 {"LC_MESSAGES=de_DE.UTF-8 LC_ALL=zh_CN.UTF-8 $0", "", "zh_CN"},
                 {"LANG=en_US.UTF-8 LANGUAGE=fr:de:en $0", "", "de"},
                 {"LANG=de_DE.UTF-8 LANGUAGE=en:de $0", "", "en"},
                 {"LC_ALL=C LANGUAGE=de $0", "", "en"},
                 {"LANG=de_DE.UTF-8 $0", "zh_CN", "zh_CN"},
                 {"LANG=de_DE.UTF-8 $0", "en", "en"},
                 {"LANG=de_DE.UTF-8 $0", "tlh", "de"},
                 {"MODWRIGHT_LANGUAGE=de $0", "zh_CN", "de"},
                 {"MODWRIGHT_LANGUAGE=de $0 --language zh-cn check", "en", "zh_CN"},
                 {"$0 library add --language=de", "", "de"}})
            QTest::addRow("%s, stored %s", line, stored) << QString(stored) << QString(expected);
    }

    void isChosen()
    {
        QFETCH(const QString, stored);
        QFETCH(const QString, expected);
        const TestMod home;
        home.write("Modwright/Modwright.conf", "[General]\nlanguage=" + stored.toUtf8());
        QStringList line = QString(QTest::currentDataTag()).section(',', 0, 0).split(' ');
        line = QStringList{"-u",
                           "MODWRIGHT_LANGUAGE",
                           "-u",
                           "LANGUAGE",
                           "-u",
                           "LC_ALL",
                           "-u",
                           "LC_MESSAGES",
                           "-u",
                           "LANG",
                           "XDG_CONFIG_HOME=" + home.path()} +
               line.replaceInStrings("$0", programPath("modwright"));
        QCOMPARE(languageOf(runProgram("env", line << "--help", {})), expected);
    }

    void theOptionIsPassedOn()
    {
        const auto restore = qScopeGuard([] { qputenv("MODWRIGHT_LANGUAGE", "en"); });
        QStringList arguments{"modwright", "check", "--language", "de_AT", "--", "--language"};
        QVERIFY(language::takeOption(arguments).has_value());
        QCOMPARE(arguments.join(' '), "modwright check -- --language");
        QCOMPARE(languageOf(modwright("--help")), "de");
    }

    void wrongUsageIsExplained()
    {
        for (const auto& [line, sentence] : std::vector<std::pair<QString, QString>>{
                 {"check", "PATH is required."},
                 {"library", "A subcommand is required."},
                 {"paint", "This was not expected: paint."},
                 {"check a --format yaml", "--format must be one of text,json"},
                 {"check a --jobs 0", "--jobs must be a whole number from 1 to"},
                 {"render a -o b.png --time -1", "--time must be a number of 0 or more, not -1."},
                 {"check a --format", "--format needs a value."},
                 {"render a -o b.png -o c.png", "--output may be given only once."},
                 {"rules --language fr", "--language must be one of en, de, zh_CN, not \"fr\"."}}) {
            const ProgramRun english = modwright(line);
            QCOMPARE(english.status, 2);
            QVERIFY2(english.err.contains(sentence), qPrintable(english.err));
            const ProgramRun chinese = modwright("--language zh_CN " + line);
            QCOMPARE(chinese.status, 2);
            QVERIFY2(!chinese.err.contains(QRegularExpression("[a-z]+ [a-z]+ [a-z]+")),
                     qPrintable(chinese.err));
        }
    }

    void nothingStoredDependsOnIt()
    {
        qputenv("SOURCE_DATE_EPOCH", "1700000000"); // Else a release is dated by its files.
        const auto english = resultsIn("en");
        for (const char* file : {"baseline.json", "credits.txt", "well.glb", "library.zip"})
            QVERIFY2(!english.value(file).isEmpty(), file);
        for (const QString& id : language::ids().mid(1)) {
            const auto translated = resultsIn(id);
            QCOMPARE(translated.keys(), english.keys());
            for (const QString& name : english.keys())
                QVERIFY2(translated[name] == english[name], qPrintable(id + ": " + name));
        }
    }

    void findingsAreTranslatedAndStillParse()
    {
        const TestMod folder;
        QCOMPARE(modwright("new examples mod --broken", folder.path()).status, 0);
        modwright("check mod --write-baseline baseline.json", folder.path());
        const auto outlineOf = [](QString out) {
            return out.replace(QRegularExpression("(: (?:error|warning|note): ).*( \\[.*)"), "\\1\\2")
                .split('\n')
                .filter(QRegularExpression("\\]$"));
        };
        // A mod's own words, such as this hint of its contract, stay as they are.
        const QString ownWords = "    The driver's hips go here.";
        const ProgramRun english = modwright("check mod", folder.path());
        QVERIFY(outlineOf(english.out).size() > 40);
        for (const QString& id : language::ids().mid(1)) {
            const ProgramRun run = modwright("check mod --language " + id, folder.path());
            QCOMPARE(outlineOf(run.out), outlineOf(english.out));
            for (const QString& line : run.out.split('\n', Qt::SkipEmptyParts))
                QVERIFY2(english.out.contains(line + '\n') == (line == ownWords), qPrintable(line));
            QCOMPARE(modwright("check mod --strict --baseline baseline.json --language " + id, folder.path())
                         .status,
                     0);
            modwright("report mod --no-pictures -o report.html --language " + id, folder.path());
            QVERIFY(
                folder.read("report.html").contains("<html lang=\"" + id.toUtf8().replace('_', '-') + '"'));
        }
    }

    void thousandsDoNotReadAsAFraction()
    {
        QCOMPARE(describeCount(32596), "32,596");
        language::install("de");
        const QString german = describeCount(32596);
        language::install("en");
        QCOMPARE(german, QString("32\u202F596"));
    }

    void wideCharactersLineUp()
    {
        QCOMPARE(columnsOf("a飞镖，e\u0301ß"), 9);
        QCOMPARE(padded("飞镖", 6), "飞镖  ");
        const QStringList help =
            modwright("check --help --language zh_CN").out.split('\n').filter(QRegularExpression("^  PATH "));
        QCOMPARE(help.size(), 1);
        QCOMPARE(columnsOf(help.first().left(help.first().lastIndexOf("  ") + 2)), 34);
    }
};

MW_SUITE(LanguageTest)
#include "LanguageTest.moc"
