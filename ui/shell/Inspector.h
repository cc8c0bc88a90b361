#pragma once

#include "base/Place.h"

#include <QTabWidget>

namespace mw {

class FieldsPanel;
class NodesPanel;
class Session;
class SourcePanel;

/// The Form, Nodes and Source tabs.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    NodesPanel& nodes() const { return *m_nodes; }
    SourcePanel& source() const { return *m_source; }

    /// A kit's tabs stand before the others.
    void addKitTab(const QString& title, QWidget* page);
    void showKitTab(QWidget* page, bool isShown);
    /// Goes round those that suit the asset on show.
    void showNextKitTab();
    /// Turns to the form, and puts the keys into that field.
    void showField(const QString& key);

    /// Enters whatever has been typed into a field or the source, as leaving it would.
    void finishTyping();

private:
    void reveal(const Place& place);

    Session& m_session;
    FieldsPanel* m_form;
    NodesPanel* m_nodes;
    SourcePanel* m_source;
};

} // namespace mw
