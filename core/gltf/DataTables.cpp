#include "gltf/GltfRules.h"
#include "gltf/ReadTables.h"

#include <algorithm>
#include <array>

namespace mw::gltf {
namespace {

Properties meshoptExtension(const Properties& row)
{
    const Properties extensions = row.object("extensions");
    const Properties ratified = extensions.object("KHR_meshopt_compression");
    return ratified ? ratified : extensions.object("EXT_meshopt_compression");
}

ByteRange readByteRange(const Properties& row)
{
    return {row.index("buffer", "buffers", Properties::Need::Required).value_or(0),
            row.integer("byteOffset", 0).value_or(0),
            row.integer("byteLength", 1, Properties::Need::Required).value_or(0)};
}

BufferView readView(const Properties& row)
{
    BufferView view{row.source(), readByteRange(row), row.integer("byteStride", 4).value_or(0)};
    if (view.stride > 252)
        row.reject("byteStride", "VALUE_NOT_IN_RANGE");
    if (const Properties packed = meshoptExtension(row)) {
        constexpr auto required = Properties::Need::Required;
        view.meshopt = MeshoptStream{packed.source(),
                                     readByteRange(packed),
                                     packed.integer("count", 1, required).value_or(0),
                                     packed.integer("byteStride", 1, required).value_or(0),
                                     packed.string("mode", required).value_or(""),
                                     packed.string("filter").value_or("NONE")};
    }
    return view;
}

Component readComponent(const Properties& row, std::initializer_list<Component> allowed)
{
    const auto code = row.integer("componentType", 0, Properties::Need::Required);
    const auto* found =
        std::ranges::find(allowed, code.value_or(0), [](Component known) { return qint64(known); });
    if (code && found == allowed.end())
        row.reject("componentType", "VALUE_NOT_IN_LIST");
    return found == allowed.end() ? Component::UInt32 : *found;
}

ViewSlice readSlice(const Properties& row)
{
    return {row.index("bufferView", "bufferViews", Properties::Need::Required).value_or(0),
            row.integer("byteOffset", 0).value_or(0)};
}

void readShape(const Properties& row, Accessor& accessor)
{
    static const QStringList vectors{"SCALAR", "VEC2", "VEC3", "VEC4"};
    static const QStringList matrices{"MAT2", "MAT3", "MAT4"};
    const auto type = row.string("type", Properties::Need::Required);
    if (type && vectors.contains(*type))
        accessor.rows = int(vectors.indexOf(*type)) + 1;
    else if (type && matrices.contains(*type))
        accessor.rows = accessor.columns = int(matrices.indexOf(*type)) + 2;
    else if (type)
        row.reject("type", "VALUE_NOT_IN_LIST");
}

Accessor readAccessor(const Properties& row)
{
    using enum Component;
    constexpr auto required = Properties::Need::Required;
    Accessor accessor{.source = row.source(),
                      .component = readComponent(row, {Int8, UInt8, Int16, UInt16, UInt32, Float}),
                      .normalized = row.flag("normalized"),
                      .count = row.integer("count", 1, required).value_or(0)};
    readShape(row, accessor);
    if (row.source()["bufferView"])
        accessor.data = readSlice(row);
    if (const Properties sparse = row.object("sparse")) {
        const Properties indices = sparse.object("indices", required);
        accessor.sparse = Sparse{sparse.integer("count", 1, required).value_or(0),
                                 readComponent(indices, {UInt8, UInt16, UInt32}), readSlice(indices),
                                 readSlice(sparse.object("values", required))};
    }
    return accessor;
}

void checkInsideBuffer(const Tables& tables, const ByteRange& range, json::Node at, Reporter& reporter)
{
    const qint64 available = tables.buffers[range.buffer].length;
    if (range.offset + range.length > available)
        reporter.add(rules::gltf::buffer, "BUFFER_VIEW_TOO_LONG", at,
                     Text::tr("%1 ends at byte %2 of a buffer that has %3.")
                         .with(at.pointer(), range.offset + range.length, available));
}

void checkInsideView(const Tables& tables, const ViewSlice& slice, qint64 length, json::Node at,
                     Reporter& reporter)
{
    const qint64 available = tables.views[slice.view].range.length;
    if (slice.offset + length > available)
        reporter.add(rules::gltf::accessor, "ACCESSOR_TOO_LONG", at,
                     Text::tr("%1 ends at byte %2 of a buffer view that has %3.")
                         .with(at.pointer(), slice.offset + length, available));
}

void checkAccessorRanges(const Tables& tables, const Accessor& accessor, Reporter& reporter)
{
    const qint64 element = accessor.elementBytes();
    if (accessor.data) {
        const qint64 stride = tables.views[accessor.data->view].stride;
        if (stride != 0 && stride < element)
            reporter.add(rules::gltf::accessor, "ACCESSOR_SMALL_BYTESTRIDE", accessor.source,
                         Text::tr("%1 has elements of %2 bytes, but they are only %3 bytes apart.")
                             .with(accessor.source.pointer(), element, stride));
        else
            checkInsideView(tables, *accessor.data,
                            std::max(stride, element) * (accessor.count - 1) + element, accessor.source,
                            reporter);
    }
    if (!accessor.sparse)
        return;
    const Sparse& sparse = *accessor.sparse;
    const json::Node source = accessor.source["sparse"];
    if (sparse.count > accessor.count) {
        reporter.add(
            rules::gltf::accessor, "ACCESSOR_SPARSE_COUNT_OUT_OF_RANGE", source,
            Text::tr("%1 replaces %2 elements of %3.").with(source.pointer(), sparse.count, accessor.count));
        return;
    }
    checkInsideView(tables, sparse.indices, sparse.count * byteSize(sparse.indexComponent), source["indices"],
                    reporter);
    checkInsideView(tables, sparse.values, sparse.count * element, source["values"], reporter);
}

} // namespace

int byteSize(Component component)
{
    return component <= Component::UInt8 ? 1 : component <= Component::UInt16 ? 2 : 4;
}

void readDataTables(const Properties& root, Tables& tables)
{
    for (const Properties& row : root.objects("buffers"))
        tables.buffers.push_back(
            {row.source(), row.integer("byteLength", 1, Properties::Need::Required).value_or(0)});
    for (const Properties& row : root.objects("bufferViews"))
        tables.views.push_back(readView(row));
    for (const Properties& row : root.objects("accessors"))
        tables.accessors.push_back(readAccessor(row));
}

void checkByteRanges(const Tables& tables, Reporter& reporter)
{
    for (const BufferView& view : tables.views) {
        checkInsideBuffer(tables, view.range, view.source, reporter);
        if (view.meshopt)
            checkInsideBuffer(tables, view.meshopt->range, view.meshopt->source, reporter);
    }
    for (const Accessor& accessor : tables.accessors)
        checkAccessorRanges(tables, accessor, reporter);
}

} // namespace mw::gltf
