#include "gltf/Geometry.h"

#include "gltf/Draco.h"
#include "gltf/GltfRules.h"

#include <numeric>

namespace mw::gltf {
namespace {

using IndexList = std::vector<std::uint32_t>;

/// Unrolls strips, fans and loops, and drops what is left over at the end of a list.
IndexList asList(IndexList order, Mode mode)
{
    IndexList list;
    const std::size_t count = order.size();
    switch (mode) {
    case Mode::Points:
        return order;
    case Mode::Lines:
    case Mode::Triangles:
        order.resize(count - count % (mode == Mode::Lines ? 2 : 3));
        return order;
    case Mode::LineLoop:
    case Mode::LineStrip:
        for (std::size_t at = 0; count > 1 && at < (mode == Mode::LineLoop ? count : count - 1); ++at)
            list.insert(list.end(), {order[at], order[(at + 1) % count]});
        break;
    case Mode::TriangleStrip:
        for (std::size_t at = 0; at + 2 < count; ++at)
            list.insert(list.end(), {order[at], order[at + 1 + at % 2], order[at + 2 - at % 2]});
        break;
    case Mode::TriangleFan:
        for (std::size_t at = 0; at + 2 < count; ++at)
            list.insert(list.end(), {order[at + 1], order[at + 2], order[0]});
        break;
    }
    return list;
}

class PrimitiveReader {
public:
    PrimitiveReader(const Primitive& primitive, Accessors& accessors)
        : m_primitive(primitive), m_accessors(accessors), m_tables(accessors.resources().tables()),
          m_reporter(accessors.resources().reporter())
    {
    }

    std::optional<Geometry> read()
    {
        if (!m_primitive.attributes.contains("POSITION"))
            return Geometry{std::make_shared<Mesh>()};
        if (m_primitive.draco) {
            m_draco = decodeDraco(m_primitive, m_accessors.resources());
            if (!m_draco)
                return std::nullopt;
        }
        m_vertexCount =
            m_draco ? m_draco->vertexCount : m_tables.accessors[m_primitive.attributes.at("POSITION")].count;

        Mesh mesh;
        mesh.positions = attribute<3>("POSITION");
        mesh.normals = attribute<3>("NORMAL");
        mesh.uvs = {attribute<2>("TEXCOORD_0"), attribute<2>("TEXCOORD_1")};
        mesh.colors = attribute<4>("COLOR_0", 3);

        Geometry geometry;
        for (int set = 0; m_primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
            Geometry::Influences influences{attribute<4>("JOINTS_" + std::to_string(set)),
                                            attribute<4>("WEIGHTS_" + std::to_string(set))};
            if (!influences.weights.empty())
                geometry.influences.push_back(std::move(influences));
        }

        auto order = m_failed ? std::nullopt : vertexOrder();
        if (!order)
            return std::nullopt;
        const Mode mode = m_draco ? Mode::Triangles : m_primitive.mode;
        mesh.topology = mode == Mode::Points     ? Topology::Points
                        : mode < Mode::Triangles ? Topology::Lines
                                                 : Topology::Triangles;
        mesh.indices = asList(std::move(*order), mode);
        geometry.mesh = std::make_shared<Mesh>(std::move(mesh));
        return geometry;
    }

private:
    template <int Length>
    std::vector<glm::vec<Length, float>> attribute(const std::string& semantic, int least = Length)
    {
        const auto found = m_primitive.attributes.find(semantic);
        if (found == m_primitive.attributes.end() || m_failed)
            return {};
        const Accessor& accessor = m_tables.accessors[found->second];
        const bool inDraco = m_draco && m_draco->attributes.contains(semantic);
        std::optional<std::vector<float>> numbers;
        if (checkShape(accessor, least, Length, inDraco ? accessor.count : m_vertexCount,
                       m_primitive.source["attributes"][semantic], m_reporter))
            numbers =
                inDraco ? std::move(m_draco->attributes.at(semantic)) : m_accessors.floats(found->second);
        m_failed = !numbers;
        return numbers ? asVectors<Length>(*numbers, accessor.width())
                       : std::vector<glm::vec<Length, float>>();
    }

    std::optional<IndexList> vertexOrder()
    {
        if (!m_draco && !m_primitive.indices) {
            IndexList order(m_vertexCount);
            std::iota(order.begin(), order.end(), 0);
            return order;
        }
        const json::Node user = m_draco ? m_primitive.source : m_primitive.source["indices"];
        if (!m_draco && !holdsIndices(m_tables.accessors[*m_primitive.indices])) {
            m_reporter.add(rules::gltf::mesh, "MESH_PRIMITIVE_INDICES_ACCESSOR_INVALID_FORMAT", user,
                           Text::tr("%1 must be single unsigned integers.").with(user.pointer()));
            return std::nullopt;
        }
        auto order = m_draco ? std::move(m_draco->triangles) : m_accessors.integers(*m_primitive.indices);
        if (order && !order->empty() && std::ranges::max(*order) >= m_vertexCount) {
            m_reporter.add(rules::gltf::mesh, "ACCESSOR_INDEX_OOB", user,
                           Text::tr("%1 names vertex %2, but there are only %3.")
                               .with(user.pointer(), std::ranges::max(*order), m_vertexCount));
            return std::nullopt;
        }
        return order;
    }

    static bool holdsIndices(const Accessor& accessor)
    {
        using enum Component;
        return accessor.width() == 1 &&
               (accessor.component == UInt8 || accessor.component == UInt16 || accessor.component == UInt32);
    }

    const Primitive& m_primitive;
    Accessors& m_accessors;
    const Tables& m_tables;
    Reporter& m_reporter;
    std::optional<DracoMesh> m_draco;
    qint64 m_vertexCount = 0;
    bool m_failed = false;
};

} // namespace

bool checkShape(const Accessor& accessor, int least, int most, qint64 count, json::Node user,
                Reporter& reporter)
{
    if (accessor.columns != 1 || accessor.rows < least || accessor.rows > most) {
        reporter.add(rules::gltf::mesh, "MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_INVALID_FORMAT", user,
                     Text::tr("%1 has %2 numbers in each element, but it needs %3.")
                         .with(user.pointer(), accessor.width(), most));
        return false;
    }
    if (accessor.count != count)
        reporter.add(
            rules::gltf::mesh, "MESH_PRIMITIVE_UNEQUAL_ACCESSOR_COUNT", user,
            Text::tr("%1 has %2 elements, but it needs %3.").with(user.pointer(), accessor.count, count));
    return accessor.count == count;
}

std::optional<Geometry> readGeometry(const Primitive& primitive, Accessors& accessors)
{
    return PrimitiveReader(primitive, accessors).read();
}

} // namespace mw::gltf
