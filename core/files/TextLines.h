#pragma once

#include "base/Edit.h"

#include <QStringList>

/// Text as an editor widget holds it, and the way back to the file's own bytes.
namespace mw {

/// UTF-8 text without its line ends. There is always one more line than there are line ends.
QStringList linesOf(const QByteArray& text);

/// The one splice that gives `original` these lines. Other lines keep their bytes, and new line ends are like
/// the file's first.
ReplaceText spliceLines(const QByteArray& original, const QStringList& edited);

} // namespace mw
