#pragma once

#include "gltf/Writer.h"

#include <map>

namespace mw::bikes::examples {

/// The materials that every example has, in the order of its file.
enum class Paint { Livery, Chassis, Glow, Fin, Tail, Stripe, Chrome, Rubber, Saddle, Glass, Lamp };

/// Geometry in several paints that becomes one mesh node.
class Assembly {
public:
    void add(Paint paint, const Mesh& mesh);
    void add(Paint paint, const Mesh& mesh, const glm::mat4& placement);
    void add(const Assembly& other, const glm::mat4& placement = glm::mat4(1));

    /// Adds it, and its mirror image on the other side of the bike.
    void addPair(Paint paint, const Mesh& mesh, const glm::mat4& placement = glm::mat4(1));
    void addPair(const Assembly& other, const glm::mat4& placement = glm::mat4(1));

    /// Adds `count` copies, evenly spread around the Z axis.
    void addAround(Paint paint, const Mesh& mesh, int count);

    Assembly mirrored() const;
    gltf::NewNode toNode(const QString& name, const glm::vec3& position = {}) const;

private:
    std::map<Paint, Mesh> m_meshes;
};

} // namespace mw::bikes::examples
