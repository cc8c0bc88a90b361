#pragma once

#include "gltf/Accessors.h"
#include "mesh/Mesh.h"

#include <memory>

namespace mw::gltf {

/// One primitive, decoded, in the mesh's own space and rest pose.
struct Geometry {
    struct Influences {
        std::vector<glm::vec4> joints;
        std::vector<glm::vec4> weights;
    };

    std::shared_ptr<const Mesh> mesh;
    std::vector<Influences> influences;
};

/// Nothing where data is bad or missing, which the checks report. A primitive without positions is an empty
/// mesh.
std::optional<Geometry> readGeometry(const Primitive& primitive, Accessors& accessors);

/// Whether an accessor has from `least` to `most` numbers in an element, and `count` elements.
bool hasShape(const Accessor& accessor, int least, int most, qint64 count);

/// Groups `width` numbers at a time. Components that the numbers lack are 1.
template <int Length>
std::vector<glm::vec<Length, float>> asVectors(std::span<const float> numbers, int width = Length)
{
    using Vector = glm::vec<Length, float>;
    if (width == Length) {
        const auto* first = reinterpret_cast<const Vector*>(numbers.data());
        return {first, first + numbers.size() / Length};
    }
    std::vector<Vector> vectors(numbers.size() / width, Vector(1));
    for (std::size_t index = 0; index < vectors.size(); ++index)
        std::copy_n(&numbers[index * width], width, &vectors[index].x);
    return vectors;
}

} // namespace mw::gltf
