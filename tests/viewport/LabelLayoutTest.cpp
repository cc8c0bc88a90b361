#include "viewport/LabelLayout.h"
#include "support/Suite.h"

using namespace mw;

class LabelLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void turnsAwayFromTheEdge()
    {
        LabelLayout layout({0, 0, 400, 300});
        QCOMPARE(layout.placeBeside({100, 100}, {60, 20})->rect, QRectF(111, 90, 60, 20));
        QCOMPARE(layout.placeBeside({390, 100}, {60, 20})->rect, QRectF(319, 90, 60, 20));
    }

    void spreadsACrowdThenDropsTheRest()
    {
        LabelLayout layout({0, 0, 400, 300});
        std::vector<QRectF> placed;
        while (const auto spot = layout.placeBeside({200, 150}, {60, 20})) {
            for (const QRectF& earlier : placed)
                QVERIFY(!earlier.intersects(spot->rect));
            QCOMPARE(spot->needsLeader, placed.size() >= 2);
            placed.push_back(spot->rect);
        }
        QVERIFY(placed.size() >= 8);
    }
};

MW_SUITE(LabelLayoutTest)
#include "LabelLayoutTest.moc"
