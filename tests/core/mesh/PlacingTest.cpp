#include "mesh/Placing.h"
#include "Soundness.h"
#include "mesh/Solids.h"
#include "support/Suite.h"

using namespace mw;

class PlacingTest : public QObject {
    Q_OBJECT

    /// Half of the box from (1, 0, -1) to (3, 1, 1).
    static Mesh wedge()
    {
        return skin({{{1, 0, -1}, {3, 0, -1}, {1, 1, -1}}, {{1, 0, 1}, {3, 0, 1}, {1, 1, 1}}});
    }

private Q_SLOTS:
    void mirroringKeepsFrontsOutward()
    {
        const Mesh image = transformed(wedge(), mirrorX());
        QVERIFY(test::isSolidOfVolume(image, 2));
        QCOMPARE(image.bounds(), (Box{{-3, 0, -1}, {-1, 1, 1}}));
    }

    void stretchingKeepsNormalsSquareToTheSurface()
    {
        const Mesh stretched = transformed(wedge(), glm::scale(glm::mat4(1), {1, 2, 1}));
        QVERIFY(test::isSolidOfVolume(stretched, 4));
        QVERIFY(std::ranges::any_of(stretched.normals, [](const glm::vec3& normal) {
            return test::isNear(normal, glm::normalize(glm::vec3(1, 1, 0)));
        }));
    }

    void appendsAfterWhatIsThere()
    {
        Mesh both;
        append(both, wedge());
        append(both, transformed(wedge(), translation({0, 5, 0}) * rotation(90, {0, 0, 1})));
        QVERIFY(test::isSolidOfVolume(both, 4));
        QVERIFY(test::isNear(both.bounds().min, {-1, 0, -1}));
        QVERIFY(test::isNear(both.bounds().max, {3, 8, 1}));
    }

    void aimsTheZAxis()
    {
        QVERIFY(test::isNear(aimed({1, 2, 3}, {0, 3, 4}) * glm::vec4(0, 0, 5, 1), {1, 5, 7}));
        QVERIFY(test::isNear(aimed({0, 0, 0}, {0, 0, -2}) * glm::vec4(0, 0, 1, 1), {0, 0, -1}));
    }
};

MW_SUITE(PlacingTest)
#include "PlacingTest.moc"
