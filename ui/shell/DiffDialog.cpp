#include "shell/DiffDialog.h"

#include "files/Path.h"
#include "widgets/CodeView.h"
#include "widgets/Dialogs.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QListWidget>

namespace mw {

DiffDialog::DiffDialog(const Findings& fixed, const QStringList& diff, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Fix all"));
    resize(960, 560);

    auto* list = new QListWidget;
    list->setAccessibleName(tr("Fixes"));
    list->setIconSize({16, 16});
    list->setSpacing(4);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Finding& finding : fixed) {
        new QListWidgetItem(icon(finding.severity),
                            tr("%1: %2\n→ %3")
                                .arg(path::nameOf(finding.location.place.file), finding.message.toString(),
                                     finding.fix->title.toString()),
                            list);
    }
    auto* text = new CodeView(CodeView::Language::Diff);
    text->setAccessibleName(tr("Changes"));
    text->setReadOnly(true);
    text->setPlainText(diff.join('\n'));

    auto* panes = new QHBoxLayout;
    panes->addWidget(list, 2);
    panes->addWidget(text, 3);
    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(
        wrappedLabel(tr("These fixes invent no value and touch nothing else. Together they are one step that "
                        "you can undo, and nothing is written until you save.")));
    column->addLayout(panes, 1);
    column->addWidget(dialogButtons(this, tr("Apply")));
}

} // namespace mw
