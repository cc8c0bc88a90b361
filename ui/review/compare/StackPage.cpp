#include "review/compare/StackPage.h"

#include "review/Listing.h"
#include "review/compare/AskForPaths.h"
#include "review/compare/WrappedTree.h"
#include "session/Session.h"
#include "shell/Pages.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/PlainText.h"

#include <QListWidget>
#include <QPointer>
#include <QSplitter>

namespace mw {
namespace {

QWidget* titledColumn(const QString& title, QWidget* body, QLabel* footer = nullptr)
{
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(wrappedLabel(title, "title"));
    column->addWidget(body, 1);
    if (footer != nullptr)
        column->addWidget(footer);
    return pane;
}

/// As many of each path's last steps as tell them all apart.
QStringList shortNamesOf(const QStringList& paths)
{
    constexpr int mostSteps = 8;
    for (int steps = 1; steps <= mostSteps; ++steps) {
        QStringList names;
        for (const QString& path : paths)
            names += path.section('/', -steps);
        if (QStringList(names).removeDuplicates() == 0)
            return names;
    }
    return paths;
}

} // namespace

StackPage::StackPage(const Desk& desk)
    : m_session(desk.session), m_pages(desk.pages), m_mods(new QListWidget), m_base(wrappedLabel({}, "dim")),
      m_summary(wrappedLabel({}, "dim")), m_overrides(new WrappedTree(tr("Who overrides whom"))),
      m_findings(new WrappedTree(tr("Problems")))
{
    m_mods->setObjectName("stackedMods");
    m_mods->setAccessibleName(tr("Mods, in load order"));
    m_summary->setObjectName("stackSummary");
    m_overrides->setObjectName("overrides");
    m_findings->setObjectName("stackFindings");
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(titledColumn(tr("Load order"), m_mods, m_base));
    splitter->addWidget(titledColumn(tr("Who overrides whom"), m_overrides));
    splitter->addWidget(titledColumn(tr("Problems"), m_findings, m_summary));
    splitter->setSizes({260, 500, 600});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar());
    column->addWidget(splitter, 1);
    // A result comes just after this, and so replaces it.
    connect(&m_session, &Session::progressEnded, this, [this] {
        if (m_summary->text() == tr("Checking…") && !m_session.isRunningTask())
            m_summary->setText(tr("The check was cancelled."));
    });
    connect(&m_session, &Session::opened, this, [this] {
        ++m_round;
        m_mods->clear();
    });
}

QWidget* StackPage::makeToolBar()
{
    auto* bar = new ToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [this](const QStringList& paths) { addMods(paths); };
    bar->addAction(icon("close"), tr("Back"), &m_pages, &Pages::leaveDetour)->setShortcut(Qt::Key_Escape);
    bar->addSeparator();
    bar->addAction(icon("open"), tr("Add a folder…"), this, [=, this] {
        askForPaths(*this, m_session, tr("Add a mod"), QFileDialog::Directory, {}, add);
    });
    bar->addAction(icon("file"), tr("Add archives…"), this, [=, this] {
        askForPaths(*this, m_session, tr("Add mods"), QFileDialog::ExistingFiles,
                    tr("Archives (*.zip *.vl2)"), add);
    });
    bar->addAction(icon("root"), tr("Choose the game…"), this, [this] {
        askForPaths(*this, m_session, tr("Choose the game's folder"), QFileDialog::Directory, {},
                    [this](const QStringList& paths) {
                        m_bases = paths;
                        start();
                    });
    });
    bar->addSeparator();
    bar->addAction(tr("Load earlier"), this, [this] { moveMod(-1); });
    bar->addAction(tr("Load later"), this, [this] { moveMod(1); });
    bar->addAction(tr("Remove"), this, [this] {
        delete m_mods->currentItem();
        start();
    });
    bar->addSeparator();
    bar->addAction(icon("loop"), tr("Check again"), this, &StackPage::start);
    return bar;
}

void StackPage::open()
{
    m_pages.showDetour(this);
    const Origin& origin = m_session.workspace()->origin();
    if (m_mods->count() == 0)
        m_bases = origin.bases();
    addMods(m_mods->count() == 0 ? QStringList{origin.top()} : QStringList());
}

void StackPage::addMods(const QStringList& paths)
{
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(icon(QFileInfo(path).isDir() ? "open" : "file"), {}, m_mods);
        item->setData(Qt::UserRole, QDir::cleanPath(path));
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        m_mods->setCurrentItem(item);
    }
    start();
}

void StackPage::moveMod(int by)
{
    const int row = m_mods->currentRow();
    if (row < 0 || row + by < 0 || row + by >= m_mods->count())
        return;
    m_mods->insertItem(row + by, m_mods->takeItem(row));
    m_mods->setCurrentRow(row + by);
    start();
}

void StackPage::start()
{
    QStringList paths;
    for (int row = 0; row < m_mods->count(); ++row)
        paths += m_mods->item(row)->data(Qt::UserRole).toString();
    const QStringList names = shortNamesOf(paths);
    for (int row = 0; row < m_mods->count(); ++row)
        m_mods->item(row)->setText(names[row]);
    m_base->setText(m_bases.isEmpty()
                        ? tr("Each mod lies over those above it in this list. No game lies under them.")
                        : tr("Each mod lies over those above it in this list, and all over %1.")
                              .arg(QDir::toNativeSeparators(m_bases.join(", "))));
    m_overrides->clear();
    m_findings->clear();
    m_summary->setText(tr("Checking…"));

    m_session.runTask([page = QPointer(this), round = ++m_round, paths, names, bases = m_bases,
                       kits = m_session.kits()](const TaskProgress& tell) -> std::function<void()> {
        const auto isWanted = [page, round] { return page && page->m_round == round; };
        Outcome outcome{names};
        std::vector<std::shared_ptr<const Workspace>> workspaces;
        QStringList under = bases;
        for (const QString& path : paths) {
            const auto workspace = Workspace::open(path, kits, {under});
            const auto files = workspace.and_then([](const auto& open) { return open->origin().snapshot(); });
            if (!files)
                return [page, isWanted, reason = files.error()] {
                    if (isWanted()) {
                        page->m_findings->addRow(nullptr, icon(Severity::Error), reason.toString());
                        page->m_summary->setText(tr("Nothing was checked."));
                    }
                };
            const auto report = (*workspace)->check(*files, nullptr, [&](qsizetype done, qsizetype total) {
                return tell({Text::tr("Checking %1").with(QFileInfo(path).fileName()), done, total});
            });
            if (!report)
                return [] {};
            under += compare::basesFrom(**workspace, *files);
            workspaces.push_back(*workspace);
            outcome.reports.push_back(*report);
        }
        std::vector<compare::StackedMod> mods;
        mods.reserve(workspaces.size());
        for (std::size_t index = 0; index < workspaces.size(); ++index)
            mods.push_back({names[qsizetype(index)], *workspaces[index], outcome.reports[index]});
        outcome.overrides = compare::overridesAmong(bases, mods);
        return [page, isWanted, outcome] {
            if (isWanted())
                page->list(outcome);
        };
    });
}

void StackPage::list(const Outcome& outcome)
{
    QHash<QString, QTreeWidgetItem*> groups;
    for (const compare::Override& one : outcome.overrides) {
        QStringList losers = one.losers;
        for (QString& loser : losers)
            loser = m_bases.contains(loser) ? tr("the game (%1)").arg(QFileInfo(loser).fileName()) : loser;
        const QString heading = tr("%1 overrides %2").arg(one.winner, losers.join(", "));
        if (!groups.contains(heading))
            groups.insert(heading, m_overrides->addHeading(heading));
        m_overrides->addRow(groups[heading], icon(one.asset.isEmpty() ? "file" : "models", &Theme::dim),
                            one.asset.isEmpty() ? one.file : one.asset,
                            one.isIdentical       ? tr("With the same bytes")
                            : one.asset.isEmpty() ? QString()
                                                  : one.file);
    }
    if (outcome.overrides.empty())
        m_overrides->addRow(nullptr, icon("passed", &Theme::good),
                            outcome.names.size() < 2
                                ? tr("Nothing is overridden. Add the mods that players load with this one.")
                                : tr("Nothing is overridden."));

    Findings all;
    qsizetype assets = 0;
    for (std::size_t index = 0; index < outcome.reports.size(); ++index) {
        const Findings& findings = outcome.reports[index].findings;
        all.append(findings);
        assets += std::ssize(outcome.reports[index].assets);
        m_findings->addFindings(outcome.names[qsizetype(index)], findings);
    }
    m_overrides->expandAll();
    m_findings->expandAll();
    m_summary->setText(
        summaryOf(assets, all.count(Severity::Error), all.count(Severity::Warning), all.count(Severity::Note))
            .toString());
}

} // namespace mw
