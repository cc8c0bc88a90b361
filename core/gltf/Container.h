#pragma once

#include "base/Text.h"

#include <QByteArray>

#include <tl/expected.hpp>

#include <optional>

/// The chunks of a GLB. Only this file knows their lengths.
namespace mw::gltf {

struct Chunk {
    qsizetype offset = 0;
    qsizetype length = 0;
};

struct Chunks {
    Chunk json;
    std::optional<Chunk> binary;
};

struct ContainerFault {
    const char* khronos;
    Text detail;
};

constexpr qsizetype glbJsonOffset = 20;

bool isGlb(const QByteArray& file);

tl::expected<Chunks, ContainerFault> splitGlb(const QByteArray& file);

/// The declared length of the JSON chunk, from the first `glbJsonOffset` bytes; 0 if they are no GLB's.
qsizetype glbJsonLength(const QByteArray& start);

/// The same GLB around other JSON. Every later byte is kept.
QByteArray withJsonChunk(const QByteArray& file, const Chunk& old, QByteArray json);

} // namespace mw::gltf
