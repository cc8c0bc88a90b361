#pragma once

#include <QMap>
#include <QString>

namespace mw::manual {

/// The pages of docs/ that are made from the code, by name. They are always English.
QMap<QString, QString> referencePages();

} // namespace mw::manual
