#include "rig/Rig.h"

#include "gltf/Pose.h"

namespace mw::rig {
namespace {

std::optional<Volume> readVolume(Shape shape, json::Node tags)
{
    const auto isSize = [](float size) { return std::isnormal(size) && size > 0; };
    if (shape == Shape::Box) {
        const auto half = tags["half_extents"].value().vector3();
        return half && isSize(half->x) && isSize(half->y) && isSize(half->z)
                   ? std::optional(Volume{shape, *half})
                   : std::nullopt;
    }
    const auto radius = float(tags["radius"].number().value_or(0));
    const auto height = float(tags["height"].number().value_or(0));
    if (!isSize(radius) || (shape != Shape::Sphere && !isSize(height)))
        return std::nullopt;
    return Volume::round(shape, radius, height);
}

template <typename Item>
const Item* itemAt(const std::vector<Item>& items, int node)
{
    const auto found = std::ranges::find(items, node, &Item::node);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

json::Node tagsOf(const gltf::Document& document, int node)
{
    const gltf::Node& object = document.nodes()[node];
    const json::Node onMesh =
        object.mesh ? document.tables().meshes[*object.mesh].source["extras"] : json::Node();
    return !object.extras["kind"] && onMesh["kind"] ? onMesh : object.extras;
}

QString kindOf(const gltf::Document& document, int node)
{
    return tagsOf(document, node)["kind"].string().value_or("");
}

const QStringList& shapeIds()
{
    static const QStringList ids{"box", "sphere", "cylinder", "capsule"};
    return ids;
}

std::optional<Shape> shapeNamed(const QString& id)
{
    return shapeIds().contains(id) ? std::optional(Shape(shapeIds().indexOf(id))) : std::nullopt;
}

Rig::Rig(std::shared_ptr<const gltf::Model> model, gltf::Index root)
    : m_model(std::move(model)), m_root(root), m_hiders(document().nodes().size())
{
    const std::vector<gltf::Node>& nodes = document().nodes();
    if (root && std::isnormal(glm::determinant(nodes[*root].world)))
        m_fromWorld = glm::inverse(nodes[*root].world);

    for (const int node : document().sceneNodes()) {
        const json::Node tags = tagsOf(document(), node);
        const QString kind = kindOf(document(), node);
        if (kind == "socket") {
            m_sockets.push_back({node, tags["slot"].string().value_or(""), frameOf(node)});
        } else if (kind == "collider") {
            const auto shape = shapeNamed(tags["shape"].string().value_or(""));
            m_colliders.push_back(
                {node, shape, shape ? readVolume(*shape, tags) : std::nullopt, frameOf(node)});
        }
        m_hiders[node] = nodes[node].parent ? m_hiders[*nodes[node].parent] : std::nullopt;
        if (!m_hiders[node] && (kind == "socket" || kind == "collider"))
            m_hiders[node] = node;
    }

    m_drawn = root ? document().subtrees({*root}) : document().sceneNodes();
    std::erase_if(m_drawn, [this](int node) { return m_hiders[node].has_value(); });
    if (m_model->hasAllGeometry())
        m_hull = gltf::boundsOf(m_model->placementsOf(m_drawn), m_fromWorld);
}

const Socket* Rig::socket(const QString& slot) const
{
    const auto found = std::find_if(m_sockets.rbegin(), m_sockets.rend(),
                                    [&](const Socket& socket) { return socket.slot == slot; });
    return found == m_sockets.rend() ? nullptr : &*found;
}

const Socket* Rig::socketAt(int node) const
{
    return itemAt(m_sockets, node);
}

const Collider* Rig::colliderAt(int node) const
{
    return itemAt(m_colliders, node);
}

Frame Rig::frameOf(int node) const
{
    const gltf::Pose pose = gltf::Pose::of(m_fromWorld * document().nodes()[node].world);
    return {pose.translation, pose.rotation};
}

Value::Map factsOf(const Rig& rig)
{
    constexpr int decimals = 6;
    Value::Map sockets;
    for (const Socket& socket : rig.sockets()) {
        if (!socket.slot.isEmpty() && rig.socket(socket.slot) == &socket)
            sockets.push_back({socket.slot, roundedVector(socket.frame.position, decimals)});
    }

    Value::List colliders;
    for (const Collider& collider : rig.colliders()) {
        const json::Node tags = tagsOf(rig.document(), collider.node);
        Value::Map facts{{"shape", tags["shape"].value()},
                         {"center", roundedVector(collider.frame.position, decimals)},
                         {"halfExtents",
                          collider.volume ? roundedVector(collider.volume->halfExtents, decimals) : Value()}};
        if (collider.volume && collider.shape != Shape::Box)
            facts.push_back({"radius", tags["radius"].value()});
        if (collider.volume && (collider.shape == Shape::Cylinder || collider.shape == Shape::Capsule))
            facts.push_back({"height", tags["height"].value()});
        colliders.emplace_back(facts);
    }
    return {{"sockets", sockets}, {"colliders", colliders}};
}

} // namespace mw::rig
