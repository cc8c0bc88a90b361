#include "kits/bikes/checks/Checks.h"

#include "contract/Shipped.h"

namespace mw::bikes {

Findings checkBike(const Bike& bike)
{
    Findings findings;
    if (!bike.spec && !bike.rig)
        return findings;
    if (bike.spec)
        checkSpec(bike, findings);
    checkFilePairing(bike, findings);
    if (bike.rig)
        findings.append(bike.rig->model().findings());
    if (!bike.hasNodes())
        return findings;

    checkCompression(bike, findings);
    if (!checkTagging(bike, findings))
        return findings;
    checkRoot(bike, findings);
    checkHierarchy(bike, findings);
    checkSlots(bike, findings);
    checkColliderTags(bike, findings);
    // With two roots, there is no telling whose a socket is.
    if (taggedRoots(bike.rig->document()).size() < 2 && checkOrientation(bike, findings)) {
        checkSocketPositions(bike, findings);
        checkColliderSizes(bike, findings);
    }
    checkStats(bike, findings);
    checkMaterials(bike, findings);
    return findings;
}

const contract::Contract& bikeContract()
{
    static const auto instance = contract::shipped("hoverbike");
    return *instance;
}

std::vector<contract::Breach> breachesOf(const Bike& bike, rig::Role role)
{
    std::vector<contract::Breach> breaches = contract::breachesOf(bikeContract(), *bike.rig);
    std::erase_if(breaches,
                  [&](const contract::Breach& breach) { return breach.clause->style.role != role; });
    return breaches;
}

Finding& reportAt(const Bike& bike, int node, const Rule& rule, Text message, Text hint, Findings& findings)
{
    return findings.add(rule, bike.rig->document().locate(gltf::nodePointer(node)), std::move(message),
                        std::move(hint));
}

QString spelled(const glm::vec3& vector)
{
    return roundedVector(vector, 3).toJson();
}

Box bodyOf(const rig::Rig& rig)
{
    if (!rig.root() || !rig.model().hasAllGeometry())
        return {};
    std::vector<int> nodes = rig.document().subtrees({*rig.root()});
    std::erase_if(nodes, [&](int node) { return rig.colliderAt(node) != nullptr; });
    return gltf::boundsOf(rig.model().placementsOf(nodes), rig.fromWorld());
}

} // namespace mw::bikes
