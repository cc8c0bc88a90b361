#include "Page.h"
#include "References.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

namespace mw::manual {

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pagesAreCurrent()
    {
        const QMap<QString, QString> pages = referencePages();
        QStringList stale;
        for (const auto& [name, text] : pages.asKeyValueRange()) {
            QFile page(sourcePath("docs/" + name));
            if (qEnvironmentVariableIsSet("MODWRIGHT_UPDATE_DOCS") && page.open(QIODevice::WriteOnly))
                page.write(text.toUtf8());
            page.close();
            if (test::readFile(page.fileName()) != text.toUtf8())
                stale += name;
        }
        QVERIFY2(stale.isEmpty(),
                 qPrintable(stale.join(", ") + ": run this again with MODWRIGHT_UPDATE_DOCS=1"));
        for (const QString& name : QDir(sourcePath("docs")).entryList({"*-fields.md"}))
            QVERIFY2(pages.contains(name), qPrintable(name));
    }

    void theCommandLineTellsOfFixes()
    {
        const auto fixOf = [](const QString& rule) {
            return test::modwright("rules --format json " + rule).json("/rules/0/fix").toJson();
        };
        QCOMPARE(fixOf("json.trailing-comma"), "\"safe\"");
        QCOMPARE(fixOf("effect.stale-dso"), "\"suggested\"");
        QCOMPARE(fixOf("library.hash-mismatch"), "null");
    }
};

MW_SUITE(ReferenceTest)

} // namespace mw::manual

#include "ReferenceTest.moc"
