#pragma once

#include <QStatusBar>

namespace mw {

class Session;
class Stage;

/// The summary of the check, the gizmo's hint, passing messages, and the progress of background work with its
/// Cancel.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Session& session, const Stage& stage);
};

} // namespace mw
