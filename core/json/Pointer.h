#pragma once

#include <QStringList>

/// JSON pointers (RFC 6901).
namespace mw::json {

/// The pointer to a member or an element of what `parent` points at.
QString below(const QString& parent, const QString& key);
QString below(const QString& parent, qsizetype index);

QStringList stepsOf(const QString& pointer);

} // namespace mw::json
