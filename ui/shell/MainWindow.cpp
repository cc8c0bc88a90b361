#include "shell/MainWindow.h"

#include "shell/AssetActions.h"
#include "shell/AssetsPanel.h"
#include "shell/BaseBanner.h"
#include "shell/FileCommands.h"
#include "shell/Inspector.h"
#include "shell/NodesPanel.h"
#include "shell/Pages.h"
#include "shell/Preferences.h"
#include "shell/ProblemsFold.h"
#include "shell/ProblemsPanel.h"
#include "shell/SessionBanners.h"
#include "shell/Stage.h"
#include "shell/StatusLine.h"
#include "shell/Thumbnails.h"
#include "shell/WelcomePage.h"
#include "shell/palette/CommandPalette.h"
#include "shell/settings/SettingsDialog.h"
#include "viewport/Viewport.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QScreen>

namespace mw {

MainWindow::MainWindow(Kits kits, const KitEditors& editors) : m_session(std::move(kits))
{
    Theme::apply(preferences::isDark());
    setWindowIcon(icon("modwright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_assetActions = new AssetActions(m_session, this);
    m_fileCommands = new FileCommands(m_session, *m_assetActions, this);
    m_stage = new Stage(m_session);
    m_assets = new AssetsPanel(m_session);
    m_inspector = new Inspector(m_session);
    m_problems = new ProblemsPanel(m_session);
    m_slots = new KitSlots(m_session, *m_stage, *m_inspector, this);
    m_baseBanner = new BaseBanner(m_session, m_stage->banners(), this);
    m_kitMenu = new QMenu(this);
    m_palette = new CommandPalette(this);
    new Settings(this);
    m_pages = new Pages(new WelcomePage(*m_fileCommands), m_stage);
    setCentralWidget(m_pages);
    setStatusBar(new StatusLine(m_session, *m_stage));
    m_docks = {addDock("assetsDock", tr("Assets"), m_assets),
               addDock("inspectorDock", tr("Inspector"), m_inspector),
               addDock("problemsDock", tr("Problems"), m_problems)};
    new ProblemsFold(m_session, *this, *m_docks[2]);
    m_stage->setDark(preferences::isDark());

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addAssetMenu();
    QMenu* reviewMenu = menuBar()->addMenu(tr("&Review"));
    addHelpMenu();
    announce(m_session, m_stage->banners());
    // Ahead of the editors, which may turn to a page of their own.
    connect(&m_session, &Session::opened, this, &MainWindow::showPage);
    auto* thumbnails = new Thumbnails(this);
    for (const KitEditor editor : editors)
        editor({m_session, m_stage->banners(), *m_kitMenu, *this, m_stage->viewport(), *m_slots, *thumbnails,
                *m_assetActions, *reviewMenu, *m_pages});
    m_needingMod += reviewMenu->actions();

    connect(m_pages, &Pages::currentChanged, this, &MainWindow::showDocks);
    connect(&m_session.draft(), &Draft::changed, this, &MainWindow::showTitle);
    connect(m_fileCommands, &FileCommands::aboutToRead, m_inspector, &Inspector::finishTyping);
    connect(m_stage, &Stage::contextMenuWanted, m_assetActions, &AssetActions::popUp);
    connect(&m_inspector->nodes(), &NodesPanel::contextMenuWanted, m_assetActions, &AssetActions::popUp);
    connect(&m_inspector->nodes(), &NodesPanel::addPropertyWanted, this,
            [this] { m_assetActions->trigger("set-property"); });

    const preferences::Layout layout = preferences::layout();
    if (!restoreGeometry(layout.geometry))
        resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
    m_dockState = layout.docks;
    showPage();
    showDocks();
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which as a member would otherwise go before them.
    m_pages->disconnect(this);
    m_session.disconnect();
    m_session.draft().disconnect();
    m_session.draft().history().disconnect();
    for (QObject* panel : std::initializer_list<QObject*>{m_inspector, m_problems, m_assets, m_pages})
        delete panel;
}

QDockWidget* MainWindow::addDock(const QString& id, const QString& title, QWidget* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel);
    dock->setTitleBarWidget(new QWidget); // Each panel has a header of its own.
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    return dock;
}

void MainWindow::resetLayout()
{
    // The inspector runs the full height, since a form is long and a list of problems need not be wide.
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};
    for (qsizetype index = 0; index < m_docks.size(); ++index) {
        m_docks[index]->setFloating(false);
        addDockWidget(areas[index], m_docks[index]);
        m_docks[index]->show();
    }
    const int character = letterWidth(fontMetrics());
    resizeDocks({m_docks[0], m_docks[1]}, {character * 36, character * 58}, Qt::Horizontal);
    resizeDocks({m_docks[2]}, {height() / 4}, Qt::Vertical);
}

void MainWindow::showPage()
{
    m_pages->setCurrentIndex(m_session.isOpen() ? 1 : 0);
    statusBar()->setVisible(m_session.isOpen());
    for (QAction* action : m_needingMod)
        action->setEnabled(m_session.isOpen());
    showTitle();
}

void MainWindow::showDocks()
{
    const bool showed = std::exchange(m_showsDocks, m_pages->currentWidget() == m_stage);
    for (QAction* action : m_needingStage)
        action->setEnabled(m_showsDocks);
    if (m_showsDocks && !showed && !restoreState(m_dockState))
        resetLayout();
    if (m_showsDocks && !showed)
        m_stage->viewport().setFocus();
    if (!m_showsDocks && showed) {
        m_dockState = saveState();
        for (QDockWidget* dock : m_docks)
            dock->hide();
    }
}

void MainWindow::showTitle()
{
    const QString name =
        m_session.isOpen()
            ? QFileInfo(m_session.workspace()->origin().opened()).fileName().replace("[*]", "[*][*]")
            : QString();
    setWindowTitle(m_session.isOpen() ? name + "[*] – Modwright" : "Modwright[*]");
    setWindowModified(!m_session.draft().unsaved().isEmpty());
}

void MainWindow::setDark(bool dark)
{
    preferences::setDark(dark);
    Theme::apply(dark);
    m_stage->setDark(dark);
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(Settings::of(*this), this);
    connect(dialog, &SettingsDialog::restartWanted, this, &MainWindow::restart, Qt::QueuedConnection);
    connect(dialog, &SettingsDialog::recentCleared, findChild<WelcomePage*>(), &WelcomePage::showRecent);
    connect(dialog, &SettingsDialog::gameForgotten, this, [this](const QString& root) {
        if (m_session.isOpen() && m_session.workspace()->origin().top() == root)
            m_baseBanner->use({});
    });
    dialog->open();
}

void MainWindow::restart()
{
    QProcess next;
    next.setProgram(QCoreApplication::applicationFilePath());
    if (m_session.isOpen()) {
        const Origin& origin = m_session.workspace()->origin();
        QStringList arguments{origin.opened()};
        for (const QString& base : origin.bases())
            arguments << "--base" << base;
        for (const QString& contract : origin.contracts())
            arguments << "--contract" << contract;
        next.setArguments(arguments);
    }
    // The language that this run was started with would win over the one just chosen.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("MODWRIGHT_LANGUAGE");
    next.setProcessEnvironment(environment);
    if (close())
        next.startDetached();
}

bool MainWindow::open(const QString& path, const QStringList& bases, const QStringList& contracts)
{
    return m_fileCommands->open(path, bases, contracts);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const QByteArray geometry = saveGeometry();
    event->setAccepted(m_fileCommands->close());
    if (event->isAccepted())
        preferences::setLayout({geometry, m_dockState});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Not during the drop, which would keep the other program waiting through any question.
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths += url.toLocalFile();
    QTimer::singleShot(0, this, [this, paths] {
        if (!m_slots->offerDrop(paths))
            open(paths.value(0));
    });
    event->acceptProposedAction();
}

} // namespace mw
