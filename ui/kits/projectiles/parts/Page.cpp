#include "kits/projectiles/parts/Page.h"

#include "forms/FormRow.h"
#include "widgets/PlainText.h"
#include "workspace/Editing.h"

namespace mw::projectiles {

Page::Page(Session& session) : m_session(session)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    m_column = new QVBoxLayout(widget());
    m_column->setContentsMargins(10, 4, 10, 10);
    m_column->setSpacing(6);

    connect(&session, &Session::shownChanged, this, [this](bool isAnotherAsset) {
        // Text half typed for one asset must not land in the next.
        for (QLineEdit* edit : isAnotherAsset ? findChildren<QLineEdit*>() : QList<QLineEdit*>())
            edit->setModified(false);
        catchUp();
    });
    connect(&session, &Session::reportChanged, this, &Page::catchUp);
}

QLabel* Page::addHeading(const QString& text)
{
    QLabel* label = wrappedLabel(text, "title");
    label->setContentsMargins(0, 6, 0, 0);
    m_column->addWidget(label);
    return label;
}

QLabel* Page::addNote(const QString& text)
{
    QLabel* label = wrappedLabel(text, "dim");
    m_column->addWidget(label);
    return label;
}

void Page::addFields(const QStringList& keys)
{
    auto* rows = new QVBoxLayout;
    rows->setSpacing(0);
    m_column->addLayout(rows);
    for (const QString& key : keys) {
        m_fields.push_back({key, new QVBoxLayout});
        rows->addLayout(m_fields.back().holder);
    }
}

void Page::addButtons(const QList<QPushButton*>& buttons)
{
    auto* row = new QHBoxLayout;
    for (QPushButton* one : buttons)
        row->addWidget(one);
    row->addStretch();
    m_column->addLayout(row);
}

void Page::addWidget(QWidget* widget, int stretch)
{
    m_column->addWidget(widget, stretch);
}

void Page::addStretch()
{
    m_column->addStretch();
}

QPushButton* Page::button(const QString& text, const std::function<void()>& run)
{
    auto* made = new QPushButton(text);
    connect(made, &QPushButton::clicked, this, run);
    return made;
}

void Page::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    catchUp();
}

void Page::catchUp()
{
    const std::shared_ptr<const Shown> shown = m_session.shown();
    // Values from before the latest edit would make a control jump back for a moment.
    if (!shown || !isVisible() || m_session.isReading())
        return;
    for (FieldSlot& slot : m_fields)
        showField(slot, *shown);
    FormRow::alignLabels(*widget());
    refresh(*shown);
}

void Page::showField(FieldSlot& slot, const Shown& shown)
{
    const auto found = findField(shown.fields, slot.key);
    const bool isSameRow =
        slot.row != nullptr && found &&
        std::ranges::equal(slot.row->field().choices, found->field.choices, {}, &Choice::id, &Choice::id);
    if (slot.row != nullptr && !isSameRow) {
        slot.row->editor()->disconnect(this);
        slot.row->hide();
        std::exchange(slot.row, nullptr)->deleteLater();
    }
    if (!found)
        return;
    if (slot.row == nullptr) {
        slot.row = makeRow(found->field);
        slot.holder->addWidget(slot.row);
    }
    slot.row->showValue(found->value, found->place);

    const AssetReport* report = m_session.report() ? m_session.report()->find(shown.asset.id) : nullptr;
    const Finding* worst = nullptr;
    for (const Finding& finding :
         report != nullptr ? std::span(report->findings) : std::span<const Finding>()) {
        if (found->place.contains(finding.location.place) &&
            (worst == nullptr || finding.severity < worst->severity))
            worst = &finding;
    }
    slot.row->showFinding(worst);
}

FormRow* Page::makeRow(const Field& field)
{
    auto* row = new FormRow(field);
    connect(row->editor(), &FieldEditor::edited, this, [this, field](const Value& value) {
        const QString title = (value.isNull() ? tr("Unset %1") : tr("Set %1")).arg(field.label.toString());
        if (!m_session.assign({{field.key, value}}, title, m_gesture))
            QTimer::singleShot(0, this, &Page::catchUp);
    });
    connect(row->editor(), &FieldEditor::dragStarted, this, [this] { m_gesture = newGesture(); });
    connect(row->editor(), &FieldEditor::dragEnded, this, [this] { m_gesture = 0; });
    connect(row->editor(), &FieldEditor::dragCancelled, this,
            [this] { m_session.draft().takeBack(m_gesture); });
    return row;
}

} // namespace mw::projectiles
