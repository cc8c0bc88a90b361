#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace mw {

class Session;

/// Folds the Problems dock to its header when a mod opens without problems, and unfolds it at the first. It
/// then stays open, so that the viewport does not jump with each edit.
class ProblemsFold : public QObject {
public:
    ProblemsFold(Session& session, QMainWindow& window, QDockWidget& dock);

private:
    void apply();

    QMainWindow& m_window;
    QDockWidget& m_dock;
    bool m_hasReport = false;
    bool m_isClean; ///< In every report since the mod was opened.
};

} // namespace mw
