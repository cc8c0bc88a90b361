#pragma once

#include "base/Change.h"
#include "base/Edit.h"
#include "base/Result.h"
#include "files/Files.h"

namespace mw::gltf {

/// Turns edits of JSON, glTF and GLB files into a change. In a GLB only the edited JSON and the two lengths
/// that count it differ afterwards.
Result<Change> changeFor(const Files& files, const Edits& edits);

/// A file as text for people: a GLB's JSON chunk, and any other file whole. As UTF-8.
QByteArray sourceText(const QByteArray& file);

} // namespace mw::gltf
