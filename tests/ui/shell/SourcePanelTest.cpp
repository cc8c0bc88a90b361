#include "Studio.h"

#include "widgets/CodeView.h"

#include <QComboBox>
#include <QTextBlock>

using namespace mw;
using test::Studio;

class SourcePanelTest : public QObject {
    Q_OBJECT

private:
    static CodeView* openSource(Studio& studio)
    {
        studio.show("bike:falcon");
        studio.press({"Ctrl+3"});
        auto* source = studio.find<CodeView>("source");
        source->setFocus();
        return source;
    }

private Q_SLOTS:
    void typingChangesOnlyItsOwnBytes()
    {
        const QString spec = "specs/bikes/falcon.json";
        const QByteArray original =
            "\xEF\xBB\xBF{\r\n\t\"id\": \"falcon\",\r\n\t\"note\": \"caf\xC3\xA9\xC2\xA0!\",\r\n"
            "\t\"physics\": {\r\n\t\t\"massKg\": 111,\r\n\t\t\"hoverHeight\": 1.50\r\n\t}\r\n}";
        Studio studio(ExampleSet::Sound);
        studio.write(spec, original);
        studio.press(QKeySequence::Refresh);

        CodeView* source = openSource(studio);
        QVERIFY(source->find("111"));
        QVERIFY(studio.session().selection() == std::vector<Place>({{spec, "/physics/massKg"}}));
        QTest::keyClicks(source, "95");
        studio.press(QKeySequence::Save);
        QCOMPARE(studio.onDisk(spec), QByteArray(original).replace("111", "95"));
        QCOMPARE(studio.field("physics.massKg").toJson(), "95");

        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.inDraft(spec), original);
        QVERIFY(source->toPlainText().contains("111"));
    }

    void followsTheForm()
    {
        Studio studio(ExampleSet::Sound);
        CodeView* source = openSource(studio);
        studio.press({"Ctrl+1"});
        studio.type("physics.topSpeedMps", "41.5");
        studio.press({"Ctrl+3"});
        QVERIFY(source->textCursor().block().text().contains("\"topSpeedMps\": 41.5"));
    }

    void editsAGlbsJsonOnceItIsWhole()
    {
        const QString model = "public/assets/bikes/falcon.glb";
        Studio studio(ExampleSet::Sound);
        CodeView* source = openSource(studio);
        QTest::keyClick(studio.find<QComboBox>("sourceFile"), Qt::Key_Down);

        QVERIFY(source->find("\"seat\""));
        QTest::keyClicks(source, "\"sofa");
        studio.press(QKeySequence::Save);
        QCOMPARE(studio.session().draft().history().count(), 0);

        QTest::keyClicks(source, "\"");
        QTRY_VERIFY_WITH_TIMEOUT(studio.rowOf("bike.socket-missing") >= 0, 30'000);
        QVERIFY(studio.inDraft(model) == studio.onDisk(model).replace("\"seat\"", "\"sofa\""));
    }
};

MW_SUITE(SourcePanelTest)
#include "SourcePanelTest.moc"
