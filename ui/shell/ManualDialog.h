#pragma once

#include <QDialog>

namespace mw {

/// Shows the manual that is installed beside the program, which most desktops have no viewer for.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);
};

} // namespace mw
