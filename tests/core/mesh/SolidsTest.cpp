#include "mesh/Solids.h"
#include "Soundness.h"
#include "support/Suite.h"

#include <numbers>

using namespace mw;

class SolidsTest : public QObject {
    Q_OBJECT

    static Polyline square(float half, float z)
    {
        return {{-half, -half, z}, {half, -half, z}, {half, half, z}, {-half, half, z}};
    }

private Q_SLOTS:
    void skinsFaceOutwardInEitherOrder()
    {
        QVERIFY(test::isSolidOfVolume(skin({square(1, 0), square(1, 3)}), 12));
        QVERIFY(test::isSolidOfVolume(skin({square(1, 3), square(1, 0)}), 12));
    }

    void aRingMayShrinkToAPoint()
    {
        const Mesh pyramid = skin({square(1, 0), square(0, 3)});
        QVERIFY(test::isSolidOfVolume(pyramid, 4));
        QCOMPARE(pyramid.triangleCount(), 8);
    }

    // A regular 12-gon of radius r has the area 3 r^2.
    void lathesACylinderAConeAndAWasher()
    {
        const Mesh cylinder = lathe({{0, 1}, {2, 1}, {2, 6}, {0, 6}}, 12);
        QVERIFY(test::isSolidOfVolume(cylinder, 3 * 4 * 5));
        QVERIFY(test::isNear(cylinder.bounds().min, {-2, -2, 1}));
        QVERIFY(test::isNear(cylinder.bounds().max, {2, 2, 6}));
        QVERIFY(test::isSolidOfVolume(lathe({{0, 5}, {2, 0}, {0, 0}}, 12), 4 * 5));
        QVERIFY(test::isSolidOfVolume(lathe({{1, 0}, {2, 0}, {2, 1}, {1, 1}}, 12), 3 * (4 - 1)));
    }

    void sweepsATubeInAnyDirection()
    {
        for (const glm::vec3& end : {glm::vec3(0, 0, 7), glm::vec3(0, 0, -7), glm::vec3(2, 3, 6)})
            QVERIFY(test::isSolidOfVolume(tube({{0, 0, 0}, end}, 0.5F, 0, 12), 3 * 0.25 * 7));
    }

    void bendsATubeWithoutThinningIt()
    {
        // The parabola between legs of length 1 at a right angle is 1.6232 long.
        const Mesh bent = tube({{4, 0, 0}, {0, 0, 0}, {0, 4, 0}}, 0.1F, 1, 12);
        QVERIFY(test::isSolidOfVolume(bent, 3 * 0.01 * (6 + 1.6232), 0.01));
        QVERIFY(test::isNear(bent.bounds().max, {4, 4, 0.1}, 0.01F));
    }

    void bevelsAnExtrusion()
    {
        // A 4 by 4 slab 1 thick between two frustums, each 0.5 high with a 3 by 3 top.
        const double volume = 16 + 2 * 0.5 * (16 + 12 + 9) / 3;
        QVERIFY(test::isSolidOfVolume(extrusion({{0, 0}, {4, 0}, {4, 4}, {0, 4}}, 2, 0.5F), volume));
        QVERIFY(test::isSolidOfVolume(extrusion({{0, 4}, {4, 4}, {4, 0}, {0, 0}}, 2, 0.5F), volume));
    }

    void roundsABox()
    {
        // A 1 by 2 by 3 core, with slabs on its faces, quarter cylinders on its edges and one ball in all.
        const double volume = 6 + 22 * 0.5 + std::numbers::pi * (6 * 0.25 + 0.125 * 4 / 3);
        const Mesh box = roundedBox({2, 3, 4}, 0.5F);
        QVERIFY(test::isSolidOfVolume(box, volume, 0.015));
        QVERIFY(test::isNear(box.bounds().min, {-1, -1.5, -2}));
        QVERIFY(test::isNear(box.bounds().max, {1, 1.5, 2}));
    }
};

MW_SUITE(SolidsTest)
#include "SolidsTest.moc"
