#include "Proofreader.h"
#include "support/Suite.h"

namespace mw::manual {

class ManualTest : public QObject {
    Q_OBJECT

    const Proofreader m_reader;
    const QStringList m_pages = QDir(sourcePath("docs")).entryList({"*.md"});

private Q_SLOTS:
    void pageIsTrue_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("top") << "README.md";
        for (const QString& name : m_pages)
            QTest::newRow(qPrintable(name)) << "docs/" + name;
    }

    void pageIsTrue()
    {
        QFETCH(const QString, path);
        const QStringList faults = m_reader.faultsOf(Page::read(path));
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void everyPageAndPictureCanBeReached()
    {
        const QStringList listed = Page::read("docs/README.md").links;
        QStringList links = Page::read("README.md").links.replaceInStrings("docs/", "");
        for (const QString& name : m_pages) {
            QVERIFY2(name == "README.md" || listed.contains(name), qPrintable(name));
            links += Page::read("docs/" + name).links;
        }
        for (const QString& name : QDir(sourcePath("docs/images")).entryList(QDir::Files))
            QVERIFY2(links.contains("images/" + name), qPrintable(name));
    }

    void limitsAreThoseOfTheCode()
    {
        const QString page = QString::fromUtf8(test::readFile(sourcePath("docs/limits.md")));
        QVERIFY(page.contains("| 1 GiB <!-- maxFileBytes --> |"));
        QCOMPARE(faultsOfLimits(page).join('\n'), "");
        QCOMPARE(faultsOfLimits("| A | 2 GiB <!-- maxFileBytes --> |\n| B | 7 |\n| C | 0 <!-- gone --> |\n")
                     .size(),
                 3);
    }

    void aWrongPageFails_data()
    {
        QTest::addColumn<QString>("text");
        for (const auto& [fault, text] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"no such file", "![a](images/none.png)"},
                 {"no such heading", "[a](files.md#none)"},
                 {"only docs/", "[a](../LICENSE)"},
                 {"no such rule", "`bike.socket-mising`"},
                 {"--strikt: no such flag", "`--strikt`"},
                 {"--strict: no such flag", "`fix --strict`"},
                 {"weigh: no such command", "```yaml\nrun: modwright dart weigh\n```"},
                 {"fly: no such command", "    ./dev fly"},
                 {"exits with 0", "    modwright rules  # exits with 1"},
                 {"exits with 1", "    modwright check broken/bikes"},
                 {"none: it exits", "    modwright open none"},
                 {"exits with 2", "    sudo apt install 'modwright"},
                 {"it prints", "    $ modwright check examples/bikes\n    Checked 4 assets: …"}})
            QTest::newRow(fault) << "# Wrong\n\n" + QString(text) + '\n';
    }

    void aWrongPageFails()
    {
        QFETCH(const QString, text);
        const QStringList faults = m_reader.faultsOf({"docs/wrong.md", text});
        QCOMPARE(faults.size(), 1);
        QVERIFY2(faults.first().contains(QTest::currentDataTag()), qPrintable(faults.first()));
    }
};

MW_SUITE(ManualTest)

} // namespace mw::manual

#include "ManualTest.moc"
