#pragma once

#include "base/Edit.h"

/// Shows JSON that a program wrote on one line to people, and carries their edits back.
namespace mw::json {

/// Indented, with each token spelled as it was. Text that is not JSON comes back as it is.
QByteArray reflowed(const QByteArray& text);

/// The one splice that gives `original` the tokens of `edited`. The space between tokens is not an edit.
ReplaceText carryBack(const QByteArray& original, const QByteArray& edited);

} // namespace mw::json
