#include "forms/ActionDialog.h"

#include "forms/FieldEditor.h"
#include "widgets/Dialogs.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

#include <QGridLayout>
#include <QScreen>
#include <QScrollArea>

namespace mw {
namespace {

/// Asks for the room that its rows take, and scrolls where the screen has less.
class RowScroller : public QScrollArea {
public:
    explicit RowScroller(QLayout* rows)
    {
        auto* page = new QWidget;
        rows->setContentsMargins(0, 0, 2, 0);
        page->setLayout(rows);
        setWidget(page);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QSize sizeHint() const override
    {
        const int wide = std::max(letterWidth(fontMetrics()) * 76, widget()->minimumSizeHint().width());
        return {wide, widget()->layout()->hasHeightForWidth() ? widget()->heightForWidth(wide)
                                                              : widget()->sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return {widget()->minimumSizeHint().width(), 0}; }
};

} // namespace

ActionDialog::ActionDialog(const Action& action, Run run, QWidget* parent)
    : QDialog(parent), m_run(std::move(run)), m_refusal(wrappedLabel({}, "error"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(action.title.toString());
    setMinimumWidth(letterWidth(fontMetrics()) * 72);

    auto* rows = new QGridLayout;
    rows->setVerticalSpacing(4);
    rows->setHorizontalSpacing(10);
    rows->setColumnStretch(1, 1);
    FieldEditor* first = nullptr;
    for (const Parameter& parameter : action.parameters) {
        FieldEditor* editor = FieldEditor::create(parameter.field);
        const QString key = parameter.field.key;
        editor->showValue(parameter.proposed);
        const int row = rows->rowCount();
        rows->addWidget(plainLabel(parameter.field.label.toString()), row, 0);
        rows->addWidget(editor, row, 1);
        if (!parameter.field.help.isEmpty()) {
            QLabel* help = wrappedLabel(parameter.field.help.toString(), "dim");
            help->setContentsMargins(2, 0, 0, 6);
            rows->addWidget(help, row + 1, 1);
        }
        if (first == nullptr && !(action.actsOnSelection && &parameter == &action.parameters.front() &&
                                  !parameter.proposed.isNull()))
            first = editor;

        connect(editor, &FieldEditor::edited, this, [this, key](const Value& value) {
            m_arguments[key] = value;
            Q_EMIT edited();
        });
        // A preview follows a number while it is typed.
        if (auto* box = parameter.field.type == FieldType::Number ? editor->findChild<QLineEdit*>() : nullptr)
            connect(box, &QLineEdit::textChanged, this,
                    [this, field = parameter.field](const QString& typed) {
                        if (const auto value = field.parse(typed)) {
                            m_arguments[field.key] = *value;
                            Q_EMIT edited();
                        }
                    });
        connect(editor, &FieldEditor::rejected, this, [this, key](const QString& reason) {
            if (reason.isEmpty())
                m_rejected.remove(key);
            else
                m_rejected.insert(key, reason);
            m_refusal->setText(m_rejected.isEmpty() ? QString() : m_rejected.first());
        });
    }

    rows->setRowStretch(rows->rowCount(), 1);
    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(wrappedLabel(action.help.toString()));
    column->addWidget(new RowScroller(rows));
    column->addWidget(m_refusal);
    column->addStretch();
    column->addWidget(dialogButtons(this, plainButtonText(action.title.toString())));
    if (first != nullptr)
        first->setFocus(Qt::TabFocusReason);
    fitContents();
}

void ActionDialog::addPanel(QWidget* panel)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_refusal), panel);
    fitContents();
}

void ActionDialog::fitContents()
{
    const QPoint corner = geometry().topRight();
    const QWidget* window = parentWidget();
    ensurePolished();
    layout()->activate();
    const int wide =
        std::clamp(sizeHint().width(), minimumWidth(), std::max(window->width() / 2, minimumWidth()));
    const int room = std::min(window->height(), screen()->availableSize().height()) - 48;
    resize(wide, std::min(layout()->totalHeightForWidth(wide), room));
    if (isVisible())
        setGeometry(QRect(corner - QPoint(width() - 1, 0), size()));
    else
        move(window->mapToGlobal(
            QPoint(std::max(window->width() - width() - 16, 0), std::min(72, room - height()))));
}

void ActionDialog::accept()
{
    if (QWidget* typing = focusWidget()) {
        typing->clearFocus(); // Hands over what was typed. After a refusal, typing goes on there.
        typing->setFocus();
    }
    if (!m_rejected.isEmpty())
        return;
    if (const auto done = m_run(m_arguments))
        QDialog::accept();
    else
        m_refusal->setText(done.error().toString());
}

} // namespace mw
