#pragma once

#include "base/Edit.h"
#include "base/Result.h"

namespace mw::json {

/// Applies one step to a JSON file by splicing its bytes. The encoding, layout, key order and the spelling
/// of everything else survive, and so does the spelling of a value that is set to what it already is.
/// New members follow the layout of their neighbours.
Result<QByteArray> edit(const QByteArray& file, const Edit::Step& step);

/// A new file: indented by two spaces, with a final newline.
QByteArray newFile(const Value& value);

} // namespace mw::json
