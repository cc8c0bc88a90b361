#pragma once

#include "gltf/Resources.h"

namespace mw::gltf {

/// Unpacks accessors: strides, quantisation and sparse replacements. An accessor that cannot be read is
/// reported once, however many meshes share it.
class Accessors {
public:
    explicit Accessors(Resources& resources) : m_resources(resources) {}

    Resources& resources() const { return m_resources; }

    /// `width()` finite numbers for each element. Not for matrices of bytes or shorts, which glTF never uses.
    std::optional<std::vector<float>> floats(int index);
    /// For an accessor of unsigned integers.
    std::optional<std::vector<std::uint32_t>> integers(int index);

private:
    template <typename Out>
    std::optional<std::vector<Out>> unpack(int index);

    Resources& m_resources;
    QSet<int> m_failed;
};

/// What a normalised integer of this type is divided by.
float normalizedUnit(Component component);

} // namespace mw::gltf
