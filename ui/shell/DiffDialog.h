#pragma once

#include "base/Finding.h"

#include <QDialog>

namespace mw {

/// What a batch of fixes would do, for the user to accept or not.
class DiffDialog : public QDialog {
    Q_OBJECT

public:
    DiffDialog(const Findings& fixed, const QStringList& diff, QWidget* parent);
};

} // namespace mw
