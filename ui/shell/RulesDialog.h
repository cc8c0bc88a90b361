#pragma once

#include "workspace/Kit.h"

#include <QDialog>

namespace mw {

/// Every rule with its explanation, as `modwright rules` gives them.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const Kits& kits, QWidget* parent);
};

} // namespace mw
