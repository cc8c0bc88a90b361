#pragma once

#include <QString>

namespace mw {

/// How many columns of a terminal `text` takes: two for a Chinese character, none for an accent.
qsizetype columnsOf(const QString& text);

/// `text` and enough spaces to fill `columns`.
QString padded(const QString& text, qsizetype columns);

} // namespace mw
