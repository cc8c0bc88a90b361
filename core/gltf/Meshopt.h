#pragma once

#include "gltf/Tables.h"

#include <tl/expected.hpp>

namespace mw::gltf {

enum class MeshoptFault { Damaged, DecoderTooOld };

/// `length` is what the buffer view declares.
tl::expected<QByteArray, MeshoptFault> decodeMeshopt(const MeshoptStream& stream, QByteArrayView packed,
                                                     qint64 length);

/// Of the library in use, as "0.18".
QString meshoptVersion();

} // namespace mw::gltf
