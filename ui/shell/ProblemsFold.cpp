#include "shell/ProblemsFold.h"

#include "session/Session.h"
#include "shell/Preferences.h"
#include "shell/ProblemList.h"

#include <QDockWidget>
#include <QMainWindow>

namespace mw {

ProblemsFold::ProblemsFold(Session& session, QMainWindow& window, QDockWidget& dock)
    : QObject(&window), m_window(window), m_dock(dock), m_isClean(preferences::foldedHeight() > 0)
{
    connect(&session, &Session::opened, this, [this] { m_hasReport = false; });
    connect(&session, &Session::reportChanged, this, [this, &session] {
        const auto& report = session.report();
        if (!report)
            return;
        const bool isFirst = !std::exchange(m_hasReport, true);
        m_isClean = (m_isClean || isFirst) && report->findings.empty() && report->waived.empty();
        apply();
    });
    // Queued, since the window is in the middle of a layout then.
    connect(&dock, &QDockWidget::visibilityChanged, this, &ProblemsFold::apply, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::dockLocationChanged, this, &ProblemsFold::apply, Qt::QueuedConnection);
}

void ProblemsFold::apply()
{
    if (!m_dock.isVisible())
        return;
    // It would take a neighbour's height away too.
    const bool liesAlone =
        !m_dock.isFloating() &&
        std::ranges::all_of(m_window.findChildren<QDockWidget*>(), [this](QDockWidget* dock) {
            return (dock == &m_dock) == (m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea);
        });
    const bool folds = m_isClean && liesAlone;
    const int unfolded = preferences::foldedHeight();
    if (folds != (unfolded > 0))
        preferences::setFoldedHeight(folds ? m_dock.height() : 0);

    QWidget* panel = m_dock.widget();
    panel->findChild<ProblemList*>()->setVisible(!folds);
    panel->setMaximumHeight(folds ? panel->sizeHint().height() : QWIDGETSIZE_MAX);
    if (!folds && unfolded > 0) {
        m_dock.layout()->activate();
        m_window.resizeDocks({&m_dock}, {std::min(unfolded, m_window.height() / 2)}, Qt::Vertical);
    }
}

} // namespace mw
