#include "mesh/Smoothing.h"
#include "Soundness.h"
#include "support/Suite.h"

using namespace mw;

class SmoothingTest : public QObject {
    Q_OBJECT

    static Mesh cube()
    {
        Mesh mesh{.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                              2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5}};
        for (int corner = 0; corner < 8; ++corner)
            mesh.positions.push_back(Box{glm::vec3(-1), glm::vec3(1)}.corner(corner));
        return mesh;
    }

private Q_SLOTS:
    void splitsVerticesAtCreases()
    {
        const Mesh sharp = smoothed(cube(), 89);
        QVERIFY(test::isSolidOfVolume(sharp, 8));
        QCOMPARE(sharp.positions.size(), 24U);
        for (const glm::vec3& normal : sharp.normals)
            QCOMPARE(std::abs(normal.x + normal.y + normal.z), 1);
    }

    void ignoresHowQuadsWereSplit()
    {
        const Mesh round = smoothed(cube(), 91);
        QCOMPARE(round.positions.size(), 8U);
        for (std::size_t vertex = 0; vertex < 8; ++vertex)
            QVERIFY(test::isNear(round.normals[vertex], glm::normalize(round.positions[vertex])));
    }

    void dropsTrianglesWithoutArea()
    {
        const Mesh mesh = smoothed({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}},
                                    .indices = {0, 1, 3, 0, 1, 2, 2, 2, 1}});
        QCOMPARE(mesh.triangleCount(), 1);
        QCOMPARE(mesh.normals, std::vector<glm::vec3>(3, {0, 0, 1}));
    }
};

MW_SUITE(SmoothingTest)
#include "SmoothingTest.moc"
