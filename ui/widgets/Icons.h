#pragma once

#include "widgets/Theme.h"

#include <QIcon>

namespace mw {

/// One of `resources/icons`, drawn at any size in a colour of whichever theme is current.
QIcon icon(const QString& name, QColor Theme::* color = &Theme::text);

/// An octagon, a triangle or a ring, so that colour is never the only sign.
QIcon icon(Severity severity);

} // namespace mw
