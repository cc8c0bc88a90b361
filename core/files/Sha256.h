#pragma once

#include <QByteArray>
#include <QString>

namespace mw {

/// In lower-case hexadecimal.
QString sha256(const QByteArray& bytes);

} // namespace mw
