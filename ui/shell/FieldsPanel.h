#pragma once

#include "forms/Form.h"
#include "session/Draft.h"

namespace mw {

class Session;

/// A form that edits the asset on show.
class FieldsPanel : public Form {
    Q_OBJECT

public:
    enum class Subject { Asset, SelectedNode };

    FieldsPanel(Session& session, Subject subject);

private:
    void refresh();
    void write(const Field& field, const Value& value);
    Place selectedNode() const;

    Session& m_session;
    Subject m_subject;
    Place m_node;
    Gesture m_gesture = 0;
};

} // namespace mw
