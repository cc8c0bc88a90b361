#include "gltf/Meshopt.h"

#include <meshoptimizer.h>

namespace mw::gltf {
namespace {

constexpr bool decodesVersionOne = MESHOPTIMIZER_VERSION >= 1000;
constexpr char versionOneHeader = '\xA1';

/// The library asserts these conditions, so they are checked before it is called.
bool isDecodable(const MeshoptStream& stream, qint64 length)
{
    const qint64 stride = stream.stride;
    if (stride > 256 || stream.count * stride != length)
        return false;
    if (stream.mode == "TRIANGLES" || stream.mode == "INDICES")
        return (stride == 2 || stride == 4) && stream.filter == "NONE" &&
               (stream.mode == "INDICES" || stream.count % 3 == 0);
    if (stream.mode != "ATTRIBUTES" || stride % 4 != 0)
        return false;
    if (stream.filter == "OCTAHEDRAL" || stream.filter == "COLOR")
        return stride <= 8;
    return stream.filter == "QUATERNION" ? stride == 8
                                         : stream.filter == "NONE" || stream.filter == "EXPONENTIAL";
}

} // namespace

tl::expected<QByteArray, MeshoptFault> decodeMeshopt(const MeshoptStream& stream, QByteArrayView packed,
                                                     qint64 length)
{
    if (!isDecodable(stream, length))
        return tl::unexpected(MeshoptFault::Damaged);
    const bool isVertices = stream.mode == "ATTRIBUTES";
    if (!decodesVersionOne && isVertices && (packed.startsWith(versionOneHeader) || stream.filter == "COLOR"))
        return tl::unexpected(MeshoptFault::DecoderTooOld);

    const auto decode = isVertices ? meshopt_decodeVertexBuffer
                        : stream.mode == "TRIANGLES"
                            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer)
                            : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence);
    QByteArray plain(length, Qt::Uninitialized);
    if (decode(plain.data(), stream.count, stream.stride,
               reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
        return tl::unexpected(MeshoptFault::Damaged);

    if (stream.filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(plain.data(), stream.count, stream.stride);
    else if (stream.filter == "QUATERNION")
        meshopt_decodeFilterQuat(plain.data(), stream.count, stream.stride);
    else if (stream.filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(plain.data(), stream.count, stream.stride);
#if MESHOPTIMIZER_VERSION >= 1000
    else if (stream.filter == "COLOR")
        meshopt_decodeFilterColor(plain.data(), stream.count, stream.stride);
#endif
    return plain;
}

QString meshoptVersion()
{
    return QString::asprintf("%d.%d", MESHOPTIMIZER_VERSION / 1000, MESHOPTIMIZER_VERSION % 1000 / 10);
}

} // namespace mw::gltf
