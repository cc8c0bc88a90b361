#pragma once

#include <QDialogButtonBox>
#include <QFileDialog>

#include <functional>

class QVBoxLayout;

namespace mw {

/// The dialog's layout, with the margins that all dialogs share.
QVBoxLayout* dialogColumn(QDialog* dialog);
/// Cancel, and an OK that says what it does. They reject and accept the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& okText);

struct PathQuestion {
    QString title;
    QFileDialog::FileMode mode;
    QString filter;
    QString start;
};
/// Opens a file dialog and returns at once. `take` is not called on Cancel.
void askForPaths(QWidget& parent, const PathQuestion& question,
                 const std::function<void(const QStringList&)>& take);

} // namespace mw
