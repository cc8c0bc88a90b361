#include "forms/FormRow.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QGridLayout>

namespace mw {
namespace {

QString helpFor(const Field& field)
{
    QStringList lines{field.label.toString() + " (" + field.key + ')', field.help.toString()};
    if (field.type != FieldType::Choice && field.type != FieldType::Json)
        lines += FormRow::tr("Takes %1.").arg(field.wanted().toString());
    if (!field.fallback.isNull())
        lines += FormRow::tr("Default: %1").arg((field.fallback.toDisplay() + ' ' + field.unit).trimmed());
    lines.removeAll({});
    return lines.join('\n');
}

int usualLabelWidth(const QFontMetrics& metrics)
{
    return metrics.horizontalAdvance("top_speed_mps") + 4;
}

} // namespace

FormRow::FormRow(const Field& field)
    : m_field(field), m_editor(FieldEditor::create(field)), m_sign(new QLabel),
      m_remark(wrappedLabel({}, "error")), m_unset(new QToolButton)
{
    constexpr int signSize = 14;
    setProperty("role", "row");
    setToolTip(plainToolTip(helpFor(field)));

    const bool showsUnit = field.type == FieldType::Vector3 && field.isAdvanced;
    m_label = new ElidedLabel(field.label.toString() + (showsUnit ? ' ' + field.unit : ""), Qt::ElideLeft);
    m_label->setFixedWidth(usualLabelWidth(fontMetrics()));
    m_label->setProperty("role", field.isAdvanced ? "dim" : "");
    m_sign->setFixedSize(signSize, signSize);
    m_remark->hide();

    m_unset->setIcon(icon("close", &Theme::faint));
    m_unset->setIconSize({12, 12});
    m_unset->setAccessibleName(tr("Unset %1").arg(field.label.toString()));
    m_unset->setToolTip(tr("Remove this value from the file"));
    m_unset->setFocusPolicy(Qt::NoFocus); // Emptying the control does the same.
    QSizePolicy keepsRoom = m_unset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(field.type != FieldType::Vector3);
    m_unset->setSizePolicy(keepsRoom);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_sign, 0, 0);
    grid->addWidget(m_label, 0, 1);
    if (field.type == FieldType::Table)
        grid->addWidget(m_editor, 1, 1, 1, 3);
    else
        grid->addWidget(m_editor, 0, 2);
    grid->addWidget(m_unset, 0, 3);
    grid->addWidget(m_remark, 2, 1, 1, 3);
    grid->setColumnStretch(2, 1);

    connect(m_unset, &QToolButton::clicked, m_editor, [this] { Q_EMIT m_editor->edited({}); });
    connect(m_editor, &FieldEditor::rejected, this, &FormRow::showRemark);
}

void FormRow::alignLabels(const QWidget& page)
{
    const QList<FormRow*> rows = page.findChildren<FormRow*>();
    const QFontMetrics metrics = page.fontMetrics();
    const int most = metrics.horizontalAdvance("debrisVelocityVariance") + 4;
    int width = usualLabelWidth(metrics);
    for (const FormRow* row : rows) {
        // Three numbers need their room more.
        const int wanted = metrics.horizontalAdvance(row->m_label->text()) + 4;
        if (wanted <= (row->m_field.type == FieldType::Vector3 ? usualLabelWidth(metrics) + 12 : most))
            width = std::max(width, wanted);
    }
    for (const FormRow* row : rows)
        row->m_label->setFixedWidth(width);
}

void FormRow::showValue(const Value& value, const Place& place)
{
    m_place = place;
    m_editor->showValue(value);
    m_unset->setVisible(m_field.optional && !value.isNull() && m_field.type != FieldType::Choice &&
                        m_field.type != FieldType::Table);
    showRemark(value.isNull() || m_field.accepts(value)
                   ? QString()
                   : tr("It must be %1.").arg(m_field.wanted().toString()));
}

void FormRow::showRemark(const QString& remark)
{
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
}

void FormRow::showFinding(const Finding* finding)
{
    m_sign->setPixmap(finding != nullptr ? icon(finding->severity).pixmap(m_sign->size(), devicePixelRatioF())
                                         : QPixmap());
    m_sign->setToolTip(finding != nullptr
                           ? plainToolTip(finding->message.toString() + '\n' + finding->hint.toString())
                           : QString());
}

} // namespace mw
