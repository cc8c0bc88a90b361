#include "base/Language.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

#include <QXmlStreamReader>

using namespace mw;
using namespace mw::test;

/// Holds translations/*.ts to the strings that are in the code now.
class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QStringList forms;
        bool isUnfinished = false;
    };
    /// By context and source.
    using Catalog = QMap<std::pair<QString, QString>, Message>;

    static Catalog catalogIn(const QByteArray& file)
    {
        Catalog catalog;
        std::pair<QString, QString> key;
        bool hasForms = false;
        for (QXmlStreamReader xml(file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString element = xml.name().toString();
            if (element == "name")
                key.first = xml.readElementText();
            else if (element == "message")
                hasForms = xml.attributes().hasAttribute("numerus");
            else if (element == "source")
                key.second = xml.readElementText();
            else if (element == "translation")
                catalog[key].isUnfinished = xml.attributes().hasAttribute("type");
            if (element == QString(hasForms ? "numerusform" : "translation"))
                catalog[key].forms += xml.readElementText();
        }
        return catalog;
    }

    static QStringList matchesIn(QString text, const QRegularExpression& pattern)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text.remove("&&")))
            found += match.captured();
        found.sort();
        return found;
    }

    static QStringList faultsOf(const QString& source, const Message& message)
    {
        static const QMap<QString, QRegularExpression> kept{
            {"placeholder", QRegularExpression("%L?[0-9n]")},
            {"accelerator", QRegularExpression(R"(&(?!\w+;)(?=[\p{L}\p{N}]))")},
            {"markup", QRegularExpression(R"(</?(?:b|i|a|p|br|code|span|font|h\d|li|ul)\b[^>]*>)")},
            {"option", QRegularExpression(R"((?<![\w-])--[a-z][a-z-]*[a-z])")},
            {"file pattern", QRegularExpression(R"(\*\.[a-z0-9]+)")}};
        if (message.isUnfinished)
            return {"unfinished"};
        QStringList faults;
        for (const QString& form : message.forms.isEmpty() ? QStringList{""} : message.forms) {
            if (form.trimmed().isEmpty())
                return {"empty"};
            for (const auto& [name, pattern] : kept.asKeyValueRange()) {
                QStringList wanted = matchesIn(source, pattern);
                QStringList given = matchesIn(form, pattern);
                // A sentence may name a thing more or less often in another language.
                if (name != "accelerator" && name != "markup") {
                    wanted.removeDuplicates();
                    given.removeDuplicates();
                }
                if (wanted != given)
                    faults += name;
            }
        }
        return faults;
    }

    static QStringList faultsOf(const Catalog& code, const Catalog& translated)
    {
        QStringList faults;
        for (const auto& key : code.keys()) {
            for (const QString& fault :
                 translated.contains(key) ? faultsOf(key.second, translated[key]) : QStringList{"missing"})
                faults += fault + ": " + key.second;
        }
        for (const auto& key : translated.keys()) {
            if (!code.contains(key))
                faults += "stale: " + key.second;
        }
        return faults;
    }

    QString m_sources;
    QString m_warnings;
    Catalog m_code;

private Q_SLOTS:
    void initTestCase()
    {
        const TestMod scratch;
        QStringList command =
            QString::fromUtf8(readFile(programPath("../find-strings.txt"))).trimmed().split(';');
        m_sources = command.takeFirst();
        const ProgramRun run =
            runProgram(command.first(), command.mid(1) << scratch.path("code.ts"), m_sources);
        QCOMPARE(run.status, 0);
        m_warnings = run.err;
        m_code = catalogIn(scratch.read("code.ts"));
        QVERIFY(m_code.contains({"mw::Text", "Wrote %1"}));
    }

    void everyLanguageIsComplete_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : language::ids().mid(1))
            QTest::newRow(qPrintable(id)) << id;
    }

    void everyLanguageIsComplete()
    {
        QFETCH(const QString, id);
        const QStringList faults =
            faultsOf(m_code, catalogIn(readFile(m_sources + "/translations/modwright_" + id + ".ts")));
        for (const QString& fault : faults.mid(0, 40))
            qInfo("%s", qUtf8Printable(fault));
        QVERIFY2(faults.isEmpty(),
                 qPrintable(QString("%1 faults. Run ./dev translations, and translate what it adds.")
                                .arg(faults.size())));
    }

    /// Else the string is translated, but looked up under another name and never found.
    void everyContextIsOneThatTheProgramAsksFor()
    {
        for (const QString& warning : m_warnings.split('\n').filter("lacks Q_OBJECT"))
            QVERIFY2(warning.contains("'mw::Text'"), qPrintable(warning));
        const QByteArray studio = readFile(programPath("modwright-studio"));
        if (studio.isEmpty())
            QSKIP("The window is not built");
        QSet<QByteArray> names{"mw::Text", "Text"};
        for (qsizetype start = 0, end = 0; (end = studio.indexOf('\0', start)) >= 0; start = end + 1) {
            if (end - start > 3 && end - start < 60)
                names += studio.sliced(start, end - start);
        }
        for (const auto& [context, source] : m_code.keys())
            QVERIFY2(names.contains(context.toUtf8()), qPrintable(context + ": " + source));
    }

    void eachFaultIsFound()
    {
        const auto catalogOf = [](const QString& source, const QString& translation,
                                  const QString& context = "A") {
            return catalogIn(
                QString(
                    "<TS><context><name>%1</name><message%2><source>%3</source>%4</message></context></TS>")
                    .arg(context, QString(source.contains("%n") ? " numerus='yes'" : ""),
                         source.toHtmlEscaped(), translation)
                    .toUtf8());
        };
        const auto done = [](const QString& words) -> QString {
            return "<translation>" + words.toHtmlEscaped() + "</translation>";
        };
        const std::vector<std::array<QString, 3>> cases{
            {"%1 of %2", done("%2 中的 %1"), ""},
            {"&File", done("文件(&F)"), ""},
            {"Cut && &paste", done("&Einfügen"), ""},
            {"Save", "<translation type='unfinished'>Speichern</translation>", "unfinished"},
            {"Save", done(" "), "empty"},
            {"%1 of %2", done("%1 von %1"), "placeholder"},
            {"%1 files", done("％1 个文件"), "placeholder"},
            {"%n files",
             "<translation><numerusform>%n "
             "Datei</numerusform><numerusform>Dateien</numerusform></translation>",
             "placeholder"},
            {"&File", done("Datei"), "accelerator"},
            {"&File", done("&Da&tei"), "accelerator"},
            {"<b>Stop</b>", done("<b>Halt<b>"), "markup"},
            {"Add --base", done("Mit --basis"), "option"},
            {"Models (*.glb)", done("Modelle"), "file pattern"}};
        for (const auto& [source, translation, fault] : cases)
            QCOMPARE(faultsOf(catalogOf(source, done("")), catalogOf(source, translation)).join('|'),
                     fault.isEmpty() ? QString() : QString(fault + ": " + source));
        QCOMPARE(faultsOf(catalogOf("New", done("")), catalogOf("Old", done("Alt"))).join('|'),
                 "missing: New|stale: Old");
        QCOMPARE(faultsOf(catalogOf("New", done("")), catalogOf("New", done("Neu"), "B")).join('|'),
                 "missing: New|stale: New");
    }

    void hintsOfBuiltInContractsAreOffered()
    {
        const QRegularExpression hint("\"hint\": \"((?:\\\\.|[^\"\\\\])*)\"");
        int count = 0;
        for (const QFileInfo& file : QDir(m_sources + "/resources/contracts").entryInfoList(QDir::Files)) {
            for (const QRegularExpressionMatch& match :
                 hint.globalMatch(QString::fromUtf8(readFile(file.filePath())))) {
                const QString words = match.captured(1).remove('\\');
                QVERIFY2(m_code.contains({"mw::Text", words}),
                         qPrintable("core/contract/Hints.cpp lacks: " + words));
                ++count;
            }
        }
        QVERIFY(count > 0);
    }
};

MW_SUITE(TranslationsTest)
#include "TranslationsTest.moc"
