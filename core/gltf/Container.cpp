#include "gltf/Container.h"

#include <QtEndian>

namespace mw::gltf {
namespace {

constexpr qsizetype fileLengthOffset = 8;
constexpr qsizetype firstChunkOffset = 12;
constexpr qsizetype chunkHeaderLength = 8;

qsizetype wordAt(const QByteArray& file, qsizetype offset)
{
    return qFromLittleEndian<quint32>(file.constData() + offset);
}

tl::unexpected<ContainerFault> containerFault(const char* khronos, Text detail)
{
    return tl::unexpected(ContainerFault{khronos, std::move(detail)});
}

/// The validator names a short file by where it ends.
const char* codeOfTruncation(const QByteArray& file)
{
    qsizetype at = firstChunkOffset;
    while (at + chunkHeaderLength <= file.size())
        at += chunkHeaderLength + wordAt(file, at);
    return at > file.size()   ? "GLB_UNEXPECTED_END_OF_CHUNK_DATA"
           : at < file.size() ? "GLB_UNEXPECTED_END_OF_CHUNK_HEADER"
                              : "GLB_LENGTH_MISMATCH";
}

} // namespace

bool isGlb(const QByteArray& file)
{
    return file.startsWith("glTF");
}

tl::expected<Chunks, ContainerFault> splitGlb(const QByteArray& file)
{
    if (file.isEmpty())
        return containerFault("GLB_UNEXPECTED_END_OF_HEADER", Text::tr("it is empty"));
    if (!isGlb(file))
        return containerFault("GLB_INVALID_MAGIC", Text::tr("it does not start as a GLB does"));
    if (file.size() < firstChunkOffset)
        return containerFault("GLB_UNEXPECTED_END_OF_HEADER", Text::tr("it ends inside its header"));
    if (wordAt(file, 4) != 2)
        return containerFault("GLB_INVALID_VERSION",
                              Text::tr("it has version %1, not 2").with(wordAt(file, 4)));
    const qsizetype length = wordAt(file, fileLengthOffset);
    if (length > file.size())
        return containerFault(codeOfTruncation(file),
                              Text::tr("it is cut short, at %1 of %2 bytes").with(file.size(), length));
    if (length <= firstChunkOffset)
        return containerFault("GLB_LENGTH_TOO_SMALL",
                              Text::tr("it declares a length of %1 bytes").with(length));

    Chunks chunks;
    for (qsizetype at = firstChunkOffset; at < length;) {
        if (file.size() - at < chunkHeaderLength)
            return containerFault("GLB_UNEXPECTED_END_OF_CHUNK_HEADER",
                                  Text::tr("it ends inside a chunk's header"));
        const Chunk chunk{at + chunkHeaderLength, wordAt(file, at)};
        const QByteArrayView type(file.constData() + at + 4, 4);
        if (chunk.length > length - chunk.offset)
            return containerFault("GLB_CHUNK_TOO_BIG",
                                  Text::tr("the chunk at byte %1 reaches past its end").with(at));
        if (at == firstChunkOffset) {
            if (type != QByteArrayView("JSON"))
                return containerFault("GLB_UNEXPECTED_FIRST_CHUNK", Text::tr("its first chunk is not JSON"));
            if (chunk.length == 0)
                return containerFault("GLB_EMPTY_CHUNK", Text::tr("its JSON is empty"));
            chunks.json = chunk;
        } else if (type == QByteArrayView("BIN\0", 4) && !chunks.binary) {
            chunks.binary = chunk;
        }
        at = chunk.offset + chunk.length;
    }
    return chunks;
}

qsizetype glbJsonLength(const QByteArray& start)
{
    return isGlb(start) && start.size() >= glbJsonOffset ? wordAt(start, firstChunkOffset) : 0;
}

QByteArray withJsonChunk(const QByteArray& file, const Chunk& old, QByteArray json)
{
    // Old padding goes only where that avoids adding more, so that an edit and its reverse cancel out.
    const qsizetype excess = json.size() % 4;
    if (json.endsWith(QByteArray(excess, ' ')))
        json.chop(excess);
    else
        json.append(4 - excess, ' ');

    QByteArray result = file.first(old.offset) + json + file.sliced(old.offset + old.length);
    qToLittleEndian(quint32(wordAt(file, fileLengthOffset) + json.size() - old.length),
                    result.data() + fileLengthOffset);
    qToLittleEndian(quint32(json.size()), result.data() + firstChunkOffset);
    return result;
}

} // namespace mw::gltf
