#pragma once

#include "session/Session.h"
#include "shell/KitEditor.h"

#include <QMainWindow>

namespace mw {

class AssetActions;
class AssetsPanel;
class BaseBanner;
class CommandPalette;
class FileCommands;
class Inspector;
class Pages;
class ProblemsPanel;
class Stage;

/// Arranges the panels around one session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Kits kits, const KitEditors& editors);
    ~MainWindow() override;

    Session& session() { return m_session; }
    /// Asks about unsaved work first, and says why if it fails.
    bool open(const QString& path, const QStringList& bases = {}, const QStringList& contracts = {});

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QDockWidget* addDock(const QString& id, const QString& title, QWidget* panel);
    void resetLayout();
    void showPage();
    void showDocks();
    void showTitle();
    void setDark(bool dark);
    void showSettings();
    /// Closes, and starts the program again on the same mod.
    void restart();

    /// In `MainKeys.cpp`. Those that have something to focus, in reading order.
    QWidgetList panels() const;
    void focusPanel(QWidget* panel);
    void stepPanel(int direction);
    void showPalette(bool hasCommands);

    /// In `MainMenus.cpp`.
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addAssetMenu();
    void addHelpMenu();
    QAction* needingMod(QAction* action, const QString& id);
    /// For what works on the panels, which other pages hide.
    QAction* needingStage(QAction* action, const QString& id);

    Session m_session;
    AssetActions* m_assetActions;
    FileCommands* m_fileCommands;
    Stage* m_stage;
    AssetsPanel* m_assets;
    Inspector* m_inspector;
    ProblemsPanel* m_problems;
    KitSlots* m_slots;
    BaseBanner* m_baseBanner;
    Pages* m_pages;
    QMenu* m_kitMenu;
    CommandPalette* m_palette;
    QList<QDockWidget*> m_docks;
    QList<QAction*> m_needingMod;
    QList<QAction*> m_needingStage;
    QByteArray m_dockState; ///< While another page than the stage hides the docks.
    bool m_showsDocks = false;
};

} // namespace mw
