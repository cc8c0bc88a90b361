#include "shell/FieldsPanel.h"

#include "forms/FormRow.h"
#include "session/Session.h"

namespace mw {

FieldsPanel::FieldsPanel(Session& session, Subject subject) : m_session(session), m_subject(subject)
{
    setObjectName(subject == Subject::Asset ? "form" : "nodeForm");
    setEmptyText(subject == Subject::Asset
                     ? tr("This asset has no fields. The Asset menu has what can be done with it.")
                     : tr("Select a node to see its custom properties."));
    connect(&session, &Session::shownChanged, this, [this](bool isAnotherAsset) {
        if (isAnotherAsset)
            dropTyping();
        refresh();
    });
    connect(&session, &Session::reportChanged, this, &FieldsPanel::refresh);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (m_subject == Subject::SelectedNode)
            return refresh();
        showSelection(m_session.selection());
        FormRow* row = m_session.selection().empty() ? nullptr : rowAt(m_session.selection().back());
        if (row != nullptr && !row->isAncestorOf(QApplication::focusWidget()))
            scrollTo(row);
    });

    connect(this, &Form::edited, this, &FieldsPanel::write);
    connect(this, &Form::dragStarted, this, [this] { m_gesture = newGesture(); });
    connect(this, &Form::dragEnded, this, [this] { m_gesture = 0; });
    connect(this, &Form::dragCancelled, this, [this] { m_session.draft().takeBack(m_gesture); });
    if (subject == Subject::Asset)
        connect(this, &Form::focused, this, [this](const Place& place) { m_session.select({place}); });
}

Place FieldsPanel::selectedNode() const
{
    if (m_subject == Subject::Asset || m_session.selection().empty())
        return {};
    const Outline& outline = m_session.shown()->outline;
    const auto row = std::ranges::find_if(
        outline, [&](const OutlineItem& item) { return item.place.contains(m_session.selection().back()); });
    return row != outline.end() ? row->place : Place();
}

void FieldsPanel::refresh()
{
    const auto& shown = m_session.shown();
    if (!shown)
        return showFields({});
    // Values from before the latest edit would make a control jump back for a moment.
    if (m_session.isReading() && m_subject == Subject::Asset && hasFields())
        return;

    if (const Place node = selectedNode(); std::exchange(m_node, node) != node)
        dropTyping();
    showFields(m_subject == Subject::Asset ? shown->fields : shown->content->fieldsAt(m_node));
    const AssetReport* report = m_session.report() ? m_session.report()->find(shown->asset.id) : nullptr;
    showFindings(report != nullptr ? report->findings : Findings());
}

void FieldsPanel::write(const Field& field, const Value& value)
{
    const QString title = (value.isNull() ? tr("Unset %1") : tr("Set %1")).arg(field.label.toString());
    if (!m_session.assign({{field.key, value}}, title, m_gesture, m_node))
        QTimer::singleShot(0, this, &FieldsPanel::refresh);
}

} // namespace mw
