#pragma once

#include <QFontMetrics>

namespace mw {

/// The width of a Latin letter, by which panels are sized. Qt's own average is twice that in a Chinese font.
inline int letterWidth(const QFontMetrics& metrics)
{
    return metrics.horizontalAdvance(QStringLiteral("abcdefghijklmnopqrstuvwxyz")) / 26;
}

} // namespace mw
