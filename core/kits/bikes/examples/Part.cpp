#include "kits/bikes/examples/Part.h"

#include "mesh/Placing.h"

namespace mw::bikes::examples {

void Part::add(Paint paint, const Mesh& mesh)
{
    append(m_meshes[paint], mesh);
}

void Part::add(Paint paint, const Mesh& mesh, const glm::mat4& placement)
{
    add(paint, transformed(mesh, placement));
}

void Part::add(const Part& other, const glm::mat4& placement)
{
    for (const auto& [paint, mesh] : other.m_meshes)
        add(paint, mesh, placement);
}

void Part::addPair(Paint paint, const Mesh& mesh, const glm::mat4& placement)
{
    add(paint, mesh, placement);
    add(paint, mesh, mirrorX() * placement);
}

void Part::addPair(const Part& other, const glm::mat4& placement)
{
    add(other, placement);
    add(other, mirrorX() * placement);
}

void Part::addAround(Paint paint, const Mesh& mesh, int count)
{
    for (int copy = 0; copy < count; ++copy)
        add(paint, mesh, rotation(360 * float(copy) / float(count), {0, 0, 1}));
}

Part Part::mirrored() const
{
    Part image;
    image.add(*this, mirrorX());
    return image;
}

gltf::NewNode Part::toNode(const QString& name, const glm::vec3& position) const
{
    gltf::NewNode node{.name = name, .translation = position};
    for (const auto& [paint, mesh] : m_meshes)
        node.primitives.push_back({mesh, int(paint)});
    return node;
}

} // namespace mw::bikes::examples
