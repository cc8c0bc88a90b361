#include "kits/bikes/examples/Design.h"
#include "kits/bikes/examples/Examples.h"
#include "support/Suite.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

using namespace mw;
namespace examples = mw::bikes::examples;

class DesignsTest : public QObject {
    Q_OBJECT

    static const gltf::NewNode& nodeNamed(const examples::Design& design, const QString& name)
    {
        return *std::ranges::find(design.nodes, name, &gltf::NewNode::name);
    }

    /// The highest y at which a vertical line through `point` meets the mesh.
    static float surfaceAt(const Mesh& mesh, const glm::vec3& point)
    {
        float highest = -std::numeric_limits<float>::infinity();
        for (std::size_t slot = 0; slot < mesh.indices.size(); slot += 3) {
            const auto corner = [&](int index) { return mesh.positions[mesh.indices[slot + index]]; };
            const auto weight = [&](int a, int b) {
                return glm::cross(corner(a) - point, corner(b) - point).y;
            };
            const glm::vec3 weights(weight(1, 2), weight(2, 0), weight(0, 1));
            const float total = weights.x + weights.y + weights.z;
            if (total > 1e-6F && std::min({weights.x, weights.y, weights.z}) > -1e-8F)
                highest =
                    std::max(highest, glm::dot(weights, {corner(0).y, corner(1).y, corner(2).y}) / total);
        }
        return highest;
    }

    std::vector<examples::Design> m_designs{examples::falcon(), examples::bulwark(), examples::wasp()};

private Q_SLOTS:
    void seatsLieOnTheSaddles()
    {
        for (const examples::Design& design : m_designs) {
            const glm::vec3 seat = nodeNamed(design, "socket_seat").translation;
            const float surface = surfaceAt(nodeNamed(design, "bike_saddle").primitives.front().mesh, seat);
            QVERIFY2(std::abs(seat.y - surface) < 0.003F, qPrintable(design.spec.id));
        }
    }

    void bikesAreLifeSizeAndUseEveryMaterial()
    {
        for (const examples::Design& design : m_designs) {
            Box bounds;
            std::set<int> used;
            for (const gltf::NewNode& node : design.nodes) {
                for (const gltf::NewPrimitive& primitive : node.primitives) {
                    bounds.add(primitive.mesh.bounds(glm::translate(glm::mat4(1), node.translation)));
                    used.insert(*primitive.material);
                }
            }
            QVERIFY2(bounds.size().z > 2.2F && bounds.size().z < 2.8F, qPrintable(design.spec.id));
            QVERIFY2(std::abs(bounds.center().x) < 1e-4F, qPrintable(design.spec.id));
            QCOMPARE(used.size(), examples::toModel(design).materials.size());
        }
    }

    void thePrototypeHasASpecButNoModel()
    {
        QStringList paths = bikes::brokenExampleMod().paths();
        paths.sort();
        QCOMPARE(paths,
                 (QStringList{"public/assets/bikes/hornet.glb", "public/assets/bikes/mirage.glb",
                              "public/assets/bikes/rustbucket.glb", "public/assets/manifest.json",
                              "specs/_schema/bike.json", "specs/bikes/hornet.json", "specs/bikes/mirage.json",
                              "specs/bikes/prototype.json", "specs/bikes/rustbucket.json"}));
    }
};

MW_SUITE(DesignsTest)
#include "DesignsTest.moc"
