#include "shell/Inspector.h"

#include "forms/FormRow.h"
#include "forms/ValueEdit.h"
#include "session/Session.h"
#include "shell/FieldsPanel.h"
#include "shell/NodesPanel.h"
#include "shell/SourcePanel.h"

namespace mw {

Inspector::Inspector(Session& session)
    : m_session(session), m_form(new FieldsPanel(session, FieldsPanel::Subject::Asset)),
      m_nodes(new NodesPanel(session)), m_source(new SourcePanel(session))
{
    setObjectName("inspector");
    addTab(m_form, tr("Form"));
    addTab(m_nodes, tr("Nodes"));
    addTab(m_source, tr("Source"));
    connect(&session, &Session::revealed, this, &Inspector::reveal);
}

void Inspector::addKitTab(const QString& title, QWidget* page)
{
    insertTab(indexOf(m_form), page, title);
}

void Inspector::showKitTab(QWidget* page, bool isShown)
{
    if (!isShown && currentWidget() == page)
        setCurrentWidget(m_form);
    setTabVisible(indexOf(page), isShown);
    if (isShown && currentWidget() == m_form)
        setCurrentWidget(page);
}

void Inspector::showNextKitTab()
{
    for (int step = 1; step <= count(); ++step) {
        if (const int tab = (currentIndex() + step) % count(); tab < indexOf(m_form) && isTabVisible(tab))
            return setCurrentIndex(tab);
    }
}

void Inspector::showField(const QString& key)
{
    setCurrentWidget(m_form);
    for (FormRow* row : m_form->widget()->findChildren<FormRow*>()) {
        if (row->field().key != key)
            continue;
        if (!row->place().isEmpty())
            m_session.select({row->place()}); // An advanced row shows only then.
        m_form->scrollTo(row);
        return row->editor()->setFocus(Qt::ShortcutFocusReason);
    }
}

void Inspector::finishTyping()
{
    for (ValueEdit* edit : findChildren<ValueEdit*>()) {
        if (edit->isModified())
            Q_EMIT edit->editingFinished();
    }
    m_source->flush();
}

void Inspector::reveal(const Place& place)
{
    if (!m_session.report())
        return;
    const auto& findings = m_session.report()->findings;
    const auto ofText = std::ranges::find_if(findings, [&](const Finding& finding) {
        return finding.location.place == place && isAboutText(finding);
    });
    if (ofText != findings.end()) {
        setCurrentWidget(m_source);
        return m_source->showFinding(*ofText);
    }
    const auto& shown = m_session.shown();
    const bool isWholeAsset = shown && place == Place{shown->asset.files.first(), shown->asset.pointer};
    if (place.pointer.isEmpty() || isWholeAsset || currentWidget() == m_source)
        return;

    const bool isNode = m_session.shown() &&
                        std::ranges::any_of(m_session.shown()->outline,
                                            [&](const OutlineItem& item) { return item.place == place; });
    FormRow* row = m_form->rowAt(place);
    if (row != nullptr && (!isNode || row->place() == place)) {
        setCurrentWidget(m_form);
        m_form->scrollTo(row);
        if (!isNode)
            row->editor()->setFocus(Qt::ShortcutFocusReason);
    } else {
        setCurrentWidget(isNode ? static_cast<QWidget*>(m_nodes) : m_source);
    }
}

} // namespace mw
