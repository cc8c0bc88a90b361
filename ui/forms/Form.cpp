#include "forms/Form.h"

#include "forms/FormRow.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QScrollBar>

namespace mw {
namespace {

/// All that the controls are built from.
QStringList shapeOf(const std::vector<FieldGroup>& groups)
{
    QStringList shape;
    for (const FieldGroup& group : groups) {
        shape << group.id << group.title.toString() << group.note.toString();
        for (const FieldValue& field : group.fields) {
            shape << field.field.key << field.field.label.toString() << field.field.wanted().toString();
            for (const Choice& choice : field.field.choices)
                shape << choice.id;
            for (const Field& member : field.field.members)
                shape << member.key;
        }
    }
    return shape;
}

} // namespace

Form::Form(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, QWidget* to) {
        const auto row = std::ranges::find_if(
            m_rows, [&](const FormRow* candidate) { return candidate->isAncestorOf(to); });
        // Focus that comes back with the window, or is pushed here by a control going away, selects nothing.
        if (row != m_rows.end() && from != nullptr && from->isVisible() && !(*row)->place().isEmpty())
            Q_EMIT focused((*row)->place());
    });
}

Form::~Form()
{
    disconnect(qApp, nullptr, this, nullptr); // The focus moves as the rows die, which is after the members.
}

void Form::setEmptyText(const QString& text)
{
    m_emptyText = text;
    if (m_rows.empty())
        rebuild({});
}

void Form::dropTyping()
{
    for (QLineEdit* edit : findChildren<QLineEdit*>())
        edit->setModified(false);
}

QWidget* Form::buildGroup(const FieldGroup& group)
{
    auto* heading = new QToolButton;
    heading->setProperty("role", "heading");
    heading->setText(plainButtonText(group.title.toString()));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setCheckable(true);

    auto* body = new QWidget;
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins(0, 0, 0, 4);
    rows->setSpacing(0);
    if (!group.note.isEmpty()) {
        QLabel* note = wrappedLabel(group.note.toString(), "dim");
        QFont small = note->font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        note->setFont(small);
        note->setContentsMargins(20, 0, 2, 4);
        rows->addWidget(note);
    }
    for (const FieldValue& field : group.fields) {
        FormRow* row = m_rows.emplace_back(new FormRow(field.field));
        rows->addWidget(row);
        connect(row->editor(), &FieldEditor::edited, this,
                [this, row](const Value& value) { Q_EMIT edited(row->field(), value); });
        connect(row->editor(), &FieldEditor::dragStarted, this, &Form::dragStarted);
        connect(row->editor(), &FieldEditor::dragEnded, this, &Form::dragEnded);
        connect(row->editor(), &FieldEditor::dragCancelled, this, &Form::dragCancelled);
    }

    auto* frame = new QFrame;
    frame->setProperty("role", "group");
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(6, 3, 6, 3);
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(body);

    const auto setOpen = [this, heading, body, id = group.id](bool isOpen) {
        heading->setIcon(icon(isOpen ? "expanded" : "collapsed", &Theme::dim));
        body->setVisible(isOpen);
        if (isOpen)
            m_collapsed.remove(id);
        else
            m_collapsed.insert(id);
    };
    heading->setChecked(!m_collapsed.contains(group.id));
    setOpen(heading->isChecked());
    connect(heading, &QToolButton::toggled, body, setOpen);
    return frame;
}

void Form::rebuild(const std::vector<FieldGroup>& groups)
{
    const auto focusedRow = std::ranges::find_if(
        m_rows, [](const FormRow* row) { return row->isAncestorOf(QApplication::focusWidget()); });
    const QString focusedKey = focusedRow != m_rows.end() ? (*focusedRow)->field().key : QString();
    const int scrolled = verticalScrollBar()->value();

    // Text half typed into the old rows must not land in the new fields.
    for (const FormRow* row : std::exchange(m_rows, {}))
        row->editor()->disconnect(this);
    // One of its controls may be the caller, so it goes later, but never later than the form.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const FieldGroup& group : groups)
        column->addWidget(buildGroup(group));
    if (groups.empty()) {
        QLabel* empty = wrappedLabel(m_emptyText, "dim");
        empty->setContentsMargins(14, 12, 14, 12);
        column->addWidget(empty);
    }
    column->addStretch();
    FormRow::alignLabels(*page);
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);

    const QSignalBlocker quiet(this);
    for (const FormRow* row : m_rows) {
        if (row->field().key == focusedKey)
            row->editor()->setFocus();
    }
}

void Form::showFields(const std::vector<FieldGroup>& groups)
{
    if (const QStringList shape = shapeOf(groups); shape != m_shape) {
        m_shape = shape;
        rebuild(groups);
    }
    auto row = m_rows.begin();
    for (const FieldGroup& group : groups) {
        for (const FieldValue& field : group.fields)
            (*row++)->showValue(field.value, field.place);
    }
    showSelection(m_selection);
    showFindings(m_findings);
}

void Form::showFindings(const Findings& findings)
{
    m_findings = findings;
    const Place* previous = nullptr;
    for (FormRow* row : m_rows) {
        // A socket's or a collider's rows share one place; its first row stands for it.
        const Finding* worst = nullptr;
        for (const Finding& finding : m_findings) {
            if (finding.location.place == row->place() &&
                (worst == nullptr || finding.severity < worst->severity))
                worst = &finding;
        }
        row->showFinding(previous != nullptr && *previous == row->place() ? nullptr : worst);
        previous = &row->place();
    }
}

void Form::showSelection(const std::vector<Place>& selection)
{
    m_selection = selection;
    for (FormRow* row : m_rows) {
        const bool isSelected = std::ranges::any_of(m_selection, [&](const Place& place) {
            return !row->place().isEmpty() && row->place().contains(place);
        });
        setStyleProperty(row, "selected", isSelected);
        row->setVisible(isSelected || !row->field().isAdvanced);
    }
}

FormRow* Form::rowAt(const Place& place) const
{
    auto found =
        std::ranges::find_if(m_rows, [&](const FormRow* row) { return row->place().contains(place); });
    if (found == m_rows.end() && !place.pointer.isEmpty())
        found =
            std::ranges::find_if(m_rows, [&](const FormRow* row) { return place.contains(row->place()); });
    return found != m_rows.end() ? *found : nullptr;
}

void Form::scrollTo(FormRow* row)
{
    row->parentWidget()
        ->parentWidget()
        ->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly)
        ->setChecked(true);
    // The rows have no positions until the layout has run.
    QTimer::singleShot(0, row, [this, row] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ensureWidgetVisible(row, 0, 90);
    });
}

} // namespace mw
