#include "shell/AssetActions.h"
#include "shell/AssetsPanel.h"
#include "shell/BaseBanner.h"
#include "shell/FileCommands.h"
#include "shell/Inspector.h"
#include "shell/MainWindow.h"
#include "shell/ManualDialog.h"
#include "shell/Preferences.h"
#include "shell/ProblemsPanel.h"
#include "shell/RulesDialog.h"
#include "shell/Stage.h"
#include "shell/ViewMenus.h"
#include "shell/settings/SettingsDialog.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>

namespace mw {

QAction* MainWindow::needingMod(QAction* action, const QString& id)
{
    action->setObjectName(id);
    m_needingMod += action;
    return action;
}

QAction* MainWindow::needingStage(QAction* action, const QString& id)
{
    action->setObjectName(id);
    m_needingStage += action;
    return action;
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(m_fileCommands->openActions());
    QMenu* recent = menu->addMenu(icon("recent"), tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentPaths())
            recent->addAction(plainButtonText(QDir::toNativeSeparators(path)), this,
                              [this, path] { open(path); });
    });
    menu->addActions(m_fileCommands->exampleActions());
    menu->addSeparator();
    menu->addMenu(icon("add"), tr("&New"))->addActions(m_fileCommands->newActions());
    needingMod(menu->addAction(tr("&Locate the game…"), m_baseBanner, &BaseBanner::locate), "locateGame");
    needingMod(menu->addAction(tr("For&get the game"), this, [this] { m_baseBanner->use({}); }),
               "forgetGame");
    menu->addSeparator();
    needingMod(
        menu->addAction(icon("save"), tr("&Save"), QKeySequence::Save, m_fileCommands, &FileCommands::save),
        "save");
    needingMod(menu->addAction(tr("&Discard unsaved changes"), &m_session.draft(), &Draft::discard),
               "discard");
    needingMod(menu->addAction(tr("Check &again"), QKeySequence::Refresh, &m_session, &Session::refresh),
               "refresh");
    needingMod(menu->addAction(tr("&Close"), QKeySequence::Close, m_fileCommands, &FileCommands::close),
               "close");
    menu->addSeparator();
    menu->addAction(tr("&Quit"), {"Ctrl+Q"}, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = m_session.draft().history();
    // Both stay enabled, since text that is still being typed becomes a step only when they run.
    QAction* undo = menu->addAction(icon("undo"), tr("&Undo"), QKeySequence::Undo, this, [this, &history] {
        m_inspector->finishTyping();
        history.undo();
    });
    QAction* redo = menu->addAction(icon("redo"), tr("&Redo"), this, [this, &history] {
        m_inspector->finishTyping();
        history.redo();
    });
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    needingMod(undo, "undo");
    needingMod(redo, "redo");
    connect(&history, &QUndoStack::indexChanged, this, [undo, redo, &history] {
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(plainButtonText(history.undoText()))
                                        : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(plainButtonText(history.redoText()))
                                        : tr("&Redo"));
    });

    menu->addSeparator();
    menu->addActions(m_stage->tools());
    menu->addSeparator();
    needingStage(menu->addAction(tr("Re&name selected…"), Qt::Key_F2, this,
                                 [this] { m_assetActions->trigger("rename"); }),
                 "renameSelected");
    needingStage(menu->addAction(tr("&Delete selected"), QKeySequence::Delete, this,
                                 [this] { m_assetActions->trigger("delete"); }),
                 "deleteSelected");
    needingStage(menu->addAction(tr("&Mirror selected"), {"Ctrl+M"}, this,
                                 [this] { m_assetActions->trigger("mirror"); }),
                 "mirrorSelected");
    menu->addSeparator();
    needingMod(menu->addAction(icon("fix"), tr("&Fix all…"), m_problems, &ProblemsPanel::fixAll),
               "fixEverything");
    needingStage(menu->addAction(icon("search"), tr("Find an &asset"), QKeySequence::Find, this,
                                 [this] {
                                     focusPanel(m_docks[0]);
                                     m_assets->focusSearch();
                                 }),
                 "find");
    needingMod(
        menu->addAction(tr("&Go to an asset or a field…"), {"Ctrl+P"}, this, [this] { showPalette(false); }),
        "goTo");
    menu->addAction(icon("command"), tr("&Command palette…"), this, [this] { showPalette(true); })
        ->setShortcuts({{"Ctrl+K"}, {"Ctrl+Shift+P"}, Qt::Key_F3});
    menu->addSeparator();
    menu->addAction(icon("tune"), tr("Se&ttings…"), {"Ctrl+,"}, this, &MainWindow::showSettings);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addMenu(m_stage->menus().overlays());
    menu->addMenu(m_stage->menus().shading());
    menu->addMenu(m_stage->menus().camera());
    menu->addSeparator();
    for (int tab = 0; tab < m_inspector->count(); ++tab)
        needingStage(menu->addAction(m_inspector->tabText(tab), {"Ctrl+" + QString::number(tab + 1)}, this,
                                     [this, page = m_inspector->widget(tab)] {
                                         m_inspector->setCurrentWidget(page);
                                         focusPanel(m_docks[1]);
                                     }),
                     "tab" + QString::number(tab));
    needingStage(menu->addAction(tr("The asset's own tab"), {"Ctrl+4"}, this,
                                 [this] {
                                     m_inspector->showNextKitTab();
                                     focusPanel(m_docks[1]);
                                 }),
                 "kitTab");
    menu->addAction(tr("&Next panel"), Qt::Key_F6, this, [this] { stepPanel(1); })
        ->setShortcutContext(Qt::ApplicationShortcut);
    menu->addAction(tr("&Previous panel"), {"Shift+F6"}, this, [this] { stepPanel(-1); })
        ->setShortcutContext(Qt::ApplicationShortcut);
    menu->addSeparator();
    for (QDockWidget* dock : m_docks)
        menu->addAction(needingStage(dock->toggleViewAction(), "show." + dock->objectName()));

    QAction* rearrange = needingStage(menu->addAction(tr("Re&arrange the panels")), "rearrange");
    rearrange->setCheckable(true);
    connect(rearrange, &QAction::toggled, this, [this](bool showsTitles) {
        for (QDockWidget* dock : m_docks) {
            const std::unique_ptr<QWidget> blank(dock->titleBarWidget());
            dock->setTitleBarWidget(showsTitles ? nullptr : new QWidget);
        }
    });
    needingStage(menu->addAction(tr("&Reset the panels"), this, &MainWindow::resetLayout), "resetLayout");
    menu->addSeparator();

    QAction* dark = menu->addAction(tr("&Dark theme"));
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(preferences::isDark());
    connect(dark, &QAction::toggled, this, &MainWindow::setDark);
    Settings::of(*this).add(themeSetting(*dark));
    Settings::of(*this).add(languageSetting());
}

void MainWindow::addAssetMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Asset"));
    menu->setObjectName("assetMenu");
    QList<QAction*> steps{new QAction(tr("&Next asset"), this), new QAction(tr("&Previous asset"), this)};
    steps[0]->setShortcut({"Ctrl+PgDown"});
    steps[1]->setShortcut({"Ctrl+PgUp"});
    connect(needingMod(steps[0], "nextAsset"), &QAction::triggered, this, [this] { m_assets->step(1); });
    connect(needingMod(steps[1], "previousAsset"), &QAction::triggered, this, [this] { m_assets->step(-1); });
    addActions(steps);

    connect(menu, &QMenu::aboutToShow, this, [this, menu, steps] {
        m_inspector->finishTyping();
        menu->clear();
        m_assetActions->addTo(menu);
        menu->addSeparator();
        menu->addActions(m_kitMenu->actions());
        menu->addSeparator();
        menu->addActions(steps);
    });
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("Ma&nual…"), this, [this] { (new ManualDialog(this))->show(); })
        ->setObjectName("manual");
    menu->addAction(tr("&Rules…"), QKeySequence::HelpContents, this,
                    [this] { (new RulesDialog(m_session.kits(), this))->show(); })
        ->setObjectName("rules");
    menu->addAction(tr("&About Modwright"), this, [this] {
        QMessageBox::about(
            this, tr("About Modwright"),
            tr("Modwright %1 checks, shows and fixes game mods.\nIt is free software under the MIT licence.")
                .arg(MODWRIGHT_VERSION));
    });
}

} // namespace mw
