#pragma once

#include <QToolBar>

namespace mw {

/// What the Tab key should reach in `root`, in the order of its layouts. Qt's own order is that in which
/// widgets were made, which in a form that is rebuilt for each asset is no order at all.
QWidgetList tabStops(QWidget* root);

/// Without its keys or its mnemonic, which Chinese puts after the words.
QString plainTitleOf(const QAction& action);

/// A tool bar whose buttons the Tab key reaches.
class ToolBar : public QToolBar {
public:
    explicit ToolBar(int iconSide = 18) { setIconSize({iconSide, iconSide}); }

protected:
    void actionEvent(QActionEvent* event) override;
};

} // namespace mw
