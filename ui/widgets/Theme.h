#pragma once

#include "base/Finding.h"

#include <QColor>
#include <QWidget>

namespace mw {

/// The window's colours. `resources/theme.qss` names them with an @.
struct Theme {
    bool isDark;
    QColor window;
    QColor raised;
    QColor field;
    QColor line;
    QColor edge;
    QColor hover;
    QColor selected;
    QColor text;
    QColor dim;
    QColor faint;
    QColor accent;
    QColor onAccent;
    QColor error;
    QColor warning;
    QColor good;
    QColor number; ///< In source text.

    QColor of(Severity severity) const;

    /// Follows the application's palette.
    static const Theme& current();
    static void apply(bool dark);
};

/// Sets a property that the style sheet looks at.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

} // namespace mw
