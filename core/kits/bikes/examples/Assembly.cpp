#include "kits/bikes/examples/Assembly.h"

#include "mesh/Placing.h"

namespace mw::bikes::examples {

void Assembly::add(Paint paint, const Mesh& mesh)
{
    append(m_meshes[paint], mesh);
}

void Assembly::add(Paint paint, const Mesh& mesh, const glm::mat4& placement)
{
    add(paint, transformed(mesh, placement));
}

void Assembly::add(const Assembly& other, const glm::mat4& placement)
{
    for (const auto& [paint, mesh] : other.m_meshes)
        add(paint, mesh, placement);
}

void Assembly::addPair(Paint paint, const Mesh& mesh, const glm::mat4& placement)
{
    add(paint, mesh, placement);
    add(paint, mesh, mirrorX() * placement);
}

void Assembly::addPair(const Assembly& other, const glm::mat4& placement)
{
    add(other, placement);
    add(other, mirrorX() * placement);
}

void Assembly::addAround(Paint paint, const Mesh& mesh, int count)
{
    for (int copy = 0; copy < count; ++copy)
        add(paint, mesh, rotation(360 * float(copy) / float(count), {0, 0, 1}));
}

Assembly Assembly::mirrored() const
{
    Assembly image;
    image.add(*this, mirrorX());
    return image;
}

gltf::NewNode Assembly::toNode(const QString& name, const glm::vec3& position) const
{
    gltf::NewNode node{.name = name, .translation = position};
    for (const auto& [paint, mesh] : m_meshes)
        node.primitives.push_back({mesh, int(paint)});
    return node;
}

} // namespace mw::bikes::examples
