#include "gltf/Accessors.h"

#include "gltf/GltfRules.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <span>

namespace mw::gltf {
namespace {

/// An accessor with no data is all zeros, so a few bytes of JSON could otherwise take gigabytes.
constexpr qint64 mostImpliedElements = 10'000'000;

template <typename Stored, typename Out>
void copyComponents(const char* from, qint64 stride, int width, std::span<Out> out)
{
    for (std::size_t at = 0; at < out.size(); at += width, from += stride) {
        for (int component = 0; component < width; ++component)
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): these bytes are signed numbers, not characters.
            out[at + component] = Out(qFromLittleEndian<Stored>(from + component * sizeof(Stored)));
    }
}

template <typename Out>
void copyElements(Component component, const char* from, qint64 stride, int width, std::span<Out> out)
{
    switch (component) {
    case Component::Int8:
        return copyComponents<qint8>(from, stride, width, out);
    case Component::UInt8:
        return copyComponents<quint8>(from, stride, width, out);
    case Component::Int16:
        return copyComponents<qint16>(from, stride, width, out);
    case Component::UInt16:
        return copyComponents<quint16>(from, stride, width, out);
    case Component::UInt32:
        return copyComponents<quint32>(from, stride, width, out);
    case Component::Float:
        return copyComponents<float>(from, stride, width, out);
    }
}

} // namespace

float normalizedUnit(Component component)
{
    switch (component) {
    case Component::Int8:
        return 127;
    case Component::UInt8:
        return 255;
    case Component::Int16:
        return 32767;
    case Component::UInt16:
        return 65535;
    default:
        return 1;
    }
}

template <typename Out>
std::optional<std::vector<Out>> Accessors::unpack(int index)
{
    const Accessor& accessor = m_resources.tables().accessors[index];
    const int width = accessor.width();
    if (m_failed.contains(index))
        return std::nullopt;
    if (!accessor.data && accessor.count > mostImpliedElements) {
        m_failed.insert(index);
        m_resources.reporter().add(rules::gltf::limit, nullptr, accessor.source,
                                   Text::tr("Accessor %1 has %2 elements and no data, past the limit of %3.")
                                       .with(index, accessor.count, mostImpliedElements));
        return std::nullopt;
    }
    if (!m_resources.reserve(accessor.count * width * qint64(sizeof(Out)), accessor.source))
        return std::nullopt;

    std::vector<Out> values(accessor.count * width);
    if (accessor.data) {
        const auto view = m_resources.view(accessor.data->view);
        if (!view)
            return std::nullopt;
        const qint64 stride =
            std::max<qint64>(m_resources.tables().views[accessor.data->view].stride, accessor.elementBytes());
        copyElements(accessor.component, view->data() + accessor.data->offset, stride, width,
                     std::span(values));
    }
    if (!accessor.sparse)
        return values;

    const Sparse& sparse = *accessor.sparse;
    const auto indexView = m_resources.view(sparse.indices.view);
    const auto valueView = m_resources.view(sparse.values.view);
    if (!indexView || !valueView)
        return std::nullopt;
    std::vector<std::uint32_t> targets(sparse.count);
    copyElements(sparse.indexComponent, indexView->data() + sparse.indices.offset,
                 byteSize(sparse.indexComponent), 1, std::span(targets));
    const char* replacement = valueView->data() + sparse.values.offset;
    for (const std::uint32_t target : targets) {
        if (target >= accessor.count) {
            m_failed.insert(index);
            m_resources.reporter().add(rules::gltf::accessor, "ACCESSOR_SPARSE_INDEX_OOB",
                                       accessor.source["sparse"],
                                       Text::tr("Accessor %1 replaces element %2, but it has only %3.")
                                           .with(index, target, accessor.count));
            return std::nullopt;
        }
        copyElements(accessor.component, replacement, 0, width,
                     std::span(values).subspan(std::size_t(target) * width, width));
        replacement += accessor.elementBytes();
    }
    return values;
}

std::optional<std::vector<float>> Accessors::floats(int index)
{
    const Accessor& accessor = m_resources.tables().accessors[index];
    auto values = unpack<float>(index);
    if (!values)
        return values;

    if (accessor.component != Component::Float) {
        if (accessor.normalized) {
            const float unit = normalizedUnit(accessor.component);
            for (float& value : *values)
                value = std::max(value / unit, -1.0F);
        }
    } else if (const auto bad =
                   std::ranges::find_if_not(*values, [](float value) { return std::isfinite(value); });
               bad != values->end()) {
        m_failed.insert(index);
        m_resources.reporter().add(
            rules::gltf::accessor, "ACCESSOR_INVALID_FLOAT", accessor.source,
            Text::tr("Element %1 of accessor %2 is not a finite number.")
                .with((bad - values->begin()) / accessor.width(), index),
            Text::tr("In Blender, run Mesh > Clean Up > Degenerate Dissolve and export again."));
        return std::nullopt;
    }
    return values;
}

std::optional<std::vector<std::uint32_t>> Accessors::integers(int index)
{
    return unpack<std::uint32_t>(index);
}

} // namespace mw::gltf
