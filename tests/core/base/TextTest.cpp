#include "base/Text.h"
#include "support/Suite.h"

using namespace mw;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fillsInOnePass()
    {
        QCOMPARE(Text::tr("%1 and %2").with(QString("100%2"), 3).toString(), "100%2 and 3");
        QCOMPARE(Text::tr("%2, %1%").with(0.5, Text::tr("<%1>").with(7)).toString(), "<7>, 0.5%");
    }

    void spellsNumbersShortly()
    {
        QCOMPARE(formatNumber(130), "130");
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(0.0001), "0.0001");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatNumber(rounded(double(0.1F), 6)), "0.1");
    }
};

MW_SUITE(TextTest)
#include "TextTest.moc"
