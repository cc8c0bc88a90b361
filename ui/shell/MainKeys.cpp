#include "shell/Inspector.h"
#include "shell/MainWindow.h"
#include "shell/Pages.h"
#include "shell/Stage.h"
#include "shell/palette/CommandPalette.h"
#include "viewport/Viewport.h"
#include "widgets/Keyboard.h"

#include <QDockWidget>
#include <QStatusBar>

namespace mw {

QWidgetList MainWindow::panels() const
{
    QWidgetList panels{m_docks[0], m_pages, m_docks[1], m_docks[2], statusBar()};
    panels.removeIf([](QWidget* panel) { return tabStops(panel).isEmpty(); });
    return panels;
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QWidgetList stops;
    for (QWidget* panel : panels())
        stops += panel->isWindow() ? QWidgetList() : tabStops(panel);
    const qsizetype at = stops.indexOf(focusWidget());
    if (at < 0)
        return QMainWindow::focusNextPrevChild(next);
    setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(at + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                              : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::focusPanel(QWidget* panel)
{
    panel->show();
    panel->raise();
    panel->activateWindow();
    const QWidgetList stops = tabStops(panel);
    // What the panel is for, rather than the first button of its header.
    const auto chief = std::ranges::find_if(
        stops, [&](QWidget* stop) { return panel != m_docks[1] && stop->inherits("QAbstractItemView"); });
    QWidget* target = panel == m_pages && m_stage->isVisible() ? &m_stage->viewport()
                      : chief != stops.end()                   ? *chief
                                                               : stops.value(0, panel);
    target->setFocus(Qt::ShortcutFocusReason);
}

void MainWindow::stepPanel(int direction)
{
    const QWidgetList all = panels();
    const auto current = std::ranges::find_if(
        all, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next = current == all.end() ? 0 : current - all.begin() + direction + all.size();
    if (!all.isEmpty())
        focusPanel(all[next % all.size()]);
}

void MainWindow::showPalette(bool hasCommands)
{
    m_inspector->finishTyping();
    Commands commands = hasCommands ? commandsOf(*this) : Commands();
    const auto add = [&](Commands more) { std::ranges::move(more, std::back_inserter(commands)); };
    if (hasCommands && m_stage->isVisible()) {
        // The choices that have no list of their own are in a menu of the tool bar, and come again here.
        const QString more = findChild<QMenu*>("previewMenu")->title();
        std::erase_if(commands, [&](const Command& command) { return command.context.startsWith(more); });
        add(previewCommands(m_session));
    }
    add(assetCommands(m_session, [this](const QString& id) {
        m_pages->leaveDetour();
        m_session.showAsset(id);
    }));
    add(fieldCommands(m_session, [this](const QString& key) {
        m_pages->showStage();
        focusPanel(m_docks[1]);
        m_inspector->showField(key);
    }));
    m_palette->offer(hasCommands ? tr("Type a command, an asset or a field") : tr("Type an asset or a field"),
                     std::move(commands));
}

} // namespace mw
