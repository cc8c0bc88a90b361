#pragma once

#include <QStatusBar>

namespace mw {

class Session;

/// The summary of the check, passing messages, and the progress of background work with its Cancel.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session& session);
};

} // namespace mw
