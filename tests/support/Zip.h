#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace mw::test {

/// An archive of uncompressed entries, whose names are stored exactly as given.
QByteArray zipOf(const QMap<QString, QByteArray>& entries);

} // namespace mw::test
