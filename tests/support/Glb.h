#pragma once

#include "base/Value.h"

#include <QByteArray>

/// GLB and JSON handling that shares no code with the product's, so that it can judge it.
namespace mw::test {

QByteArray packGlb(QByteArray json, QByteArray binary = {});
/// Without its padding.
QByteArray jsonChunkOf(const QByteArray& glb);
/// Every byte after the JSON chunk.
QByteArray bytesAfterJson(const QByteArray& glb);

/// Sets values in a JSON text or a GLB, which is written anew. `changes` is an object whose keys are JSON
/// pointers; a null value removes the member.
QByteArray patched(const QByteArray& file, const QByteArray& changes);

/// The value at a pointer in a JSON text or a GLB. Null where it is absent or the file is not JSON.
Value valueIn(const QByteArray& file, const QString& pointer = {});

} // namespace mw::test
