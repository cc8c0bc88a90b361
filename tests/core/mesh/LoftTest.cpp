#include "mesh/Loft.h"
#include "Soundness.h"
#include "support/Suite.h"

#include <numbers>

using namespace mw;

class LoftTest : public QObject {
    Q_OBJECT

    static Loft prism(float squareness)
    {
        return Loft({{0, 1, -1, 0, 1, squareness}, {3, 1, -1, 0, 1, squareness}});
    }

private Q_SLOTS:
    void squarenessGoesFromDiamondToBox()
    {
        QVERIFY(test::isSolidOfVolume(prism(1).solid(), 2 * 3));
        QVERIFY(test::isSolidOfVolume(prism(2).solid(128), std::numbers::pi * 3, 0.001));
        QVERIFY(test::isSolidOfVolume(prism(60).solid(128), 4 * 3, 0.005));
    }

    void closesAtAPointedEnd()
    {
        const Loft cone({{0, 2, -2, 0, 2}, {5, 0, 0, 0, 0}});
        QVERIFY(test::isSolidOfVolume(cone.solid(12), 4 * 5));
        QVERIFY(test::isNear(cone.normal({5, 0}), glm::normalize(glm::vec3(0, 5, 2)), 0.001F));
    }

    void passesThroughItsSections()
    {
        const Loft loft({{0, 1, -1, 0, 1}, {1, 2, -3, 1, 4}, {4, 1, -1, 0, 1}});
        QVERIFY(test::isNear(loft.point({1, 0}), {0, 4, 1}));
        QVERIFY(test::isNear(loft.point({1, 90}), {2, 1, 1}));
        QVERIFY(test::isNear(loft.point({1, 180}), {0, -3, 1}));
        QVERIFY(test::isNear(loft.point({9, -90}), {-1, 0, 4}));
    }

    void isSmoothAndNeverOvershoots()
    {
        const Loft loft({{0, 0.1, -1, 0, 1}, {0.1, 1.9, -1, 0, 1}, {1, 2, -1, 0, 1}, {2, 2, -1, 0, 1}});
        QVERIFY(test::isNear(loft.solid(32, 50).bounds().max, {2, 1, 2}));
        const auto slope = [&](float z) {
            return (loft.sectionAt(z + 0.001F).halfWidth - loft.sectionAt(z).halfWidth) / 0.001F;
        };
        QVERIFY(std::abs(slope(0.999F) - slope(1)) < 0.01F);
    }

    void panelsStandOnTheBodyAndFaceOutward()
    {
        const Rung rear{{1, 0}, {1, 90}};
        const Rung front{{2, 0}, {2, 90}};
        for (const Mesh& panel : {prism(2).panel({rear, front}, 0.1F), prism(2).panel({front, rear}, 0.1F)}) {
            QVERIFY(test::isNear(panel.bounds().min, {0, 0, 1}));
            QVERIFY(test::isNear(panel.bounds().max, {1.1, 1.1, 2}));
            QVERIFY(test::hasUnitFrontNormals(panel));
            for (std::size_t vertex = 0; vertex < panel.positions.size(); ++vertex) {
                const glm::vec3& position = panel.positions[vertex];
                if (position.z > 1.1F && position.z < 1.9F && position.x > 0.1F && position.y > 0.1F)
                    QVERIFY(test::isNear(panel.normals[vertex], glm::vec3(position.x, position.y, 0) / 1.1F,
                                         0.001F));
            }
        }
    }
};

MW_SUITE(LoftTest)
#include "LoftTest.moc"
