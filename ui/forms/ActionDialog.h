#pragma once

#include "base/Action.h"

#include <QDialog>

class QLabel;

namespace mw {

/// Asks for an action's arguments, and stays open with the reason while `run` refuses them.
class ActionDialog : public QDialog {
    Q_OBJECT

public:
    using Run = std::function<Result<>(const Arguments&)>;

    ActionDialog(const Action& action, Run run, QWidget* parent);

    /// Those that the user has changed.
    const Arguments& arguments() const { return m_arguments; }
    /// Under the parameters.
    void addPanel(QWidget* panel);
    /// Sizes it, and keeps it clear of the viewport's middle, since the answers often depend on the model.
    void fitContents();

    void accept() override;

Q_SIGNALS:
    void edited();

private:
    Arguments m_arguments;
    QMap<QString, QString> m_rejected;
    Run m_run;
    QLabel* m_refusal;
};

} // namespace mw
