#include "widgets/Dialogs.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mw {

QVBoxLayout* dialogColumn(QDialog* dialog)
{
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(10);
    return column;
}

QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& okText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(okText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void askForPaths(QWidget& parent, const PathQuestion& question,
                 const std::function<void(const QStringList&)>& take)
{
    auto* dialog = new QFileDialog(&parent, question.title, question.start, question.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(question.mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, take);
    dialog->open();
}

} // namespace mw
