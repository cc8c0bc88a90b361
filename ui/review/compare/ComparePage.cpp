#include "review/compare/ComparePage.h"

#include "review/compare/PairView.h"
#include "review/compare/WrappedTree.h"
#include "session/Session.h"
#include "shell/Pages.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/PlainText.h"

#include <QActionGroup>
#include <QPointer>
#include <QSplitter>

namespace mw {
namespace {

std::shared_ptr<const Scene> sceneSaying(const Text& notice)
{
    return std::make_shared<const Scene>(Scene{.notice = notice});
}

QIcon iconOfChange(const QString& name, compare::Kind kind)
{
    return icon(kind == compare::Kind::Added     ? "add"
                : kind == compare::Kind::Removed ? "close"
                                                 : name,
                kind == compare::Kind::Added     ? &Theme::good
                : kind == compare::Kind::Removed ? &Theme::error
                                                 : &Theme::warning);
}

} // namespace

ComparePage::ComparePage(const Desk& desk)
    : m_session(desk.session), m_pages(desk.pages), m_summary(wrappedLabel()),
      m_list(new WrappedTree(tr("Changes"))), m_view(new PairView(desk.session)),
      m_drawing([this](const Scenes& scenes) { m_view->setScenes(scenes.first, scenes.second); })
{
    m_summary->setObjectName("changeSummary");
    m_summary->setContentsMargins(10, 6, 10, 6);
    m_list->setObjectName("changes");
    auto* side = new QWidget;
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins({});
    sideColumn->setSpacing(0);
    sideColumn->addWidget(m_summary);
    sideColumn->addWidget(m_list, 1);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(side);
    splitter->addWidget(m_view);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({380, 980});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar());
    column->addWidget(splitter, 1);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ComparePage::showRow);
    connect(m_list, &QTreeWidget::itemActivated, this, &ComparePage::editRow);
    connect(&m_session, &Session::reportChanged, this, [this] {
        if (isVisible())
            start();
    });
    // A result comes just after this, and so replaces it.
    connect(&m_session, &Session::progressEnded, this, [this] {
        if (m_summary->text() == tr("Comparing…") && m_session.report() && !m_session.isRunningTask())
            m_summary->setText(tr("The comparison was cancelled."));
    });
    connect(&m_session, &Session::opened, this, [this] {
        ++m_round;
        m_oldPath.clear();
        clear({});
    });
}

QWidget* ComparePage::makeToolBar()
{
    auto* bar = new ToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* back = bar->addAction(icon("close"), tr("Back"), &m_pages, &Pages::leaveDetour);
    back->setShortcut(Qt::Key_Escape);
    bar->addSeparator();
    auto* modes = new QActionGroup(this);
    for (const bool isGhost : {false, true}) {
        QAction* mode = bar->addAction(icon(isGhost ? "overlays" : "copy"),
                                       isGhost ? tr("Old as a ghost") : tr("Side by side"), this,
                                       [this, isGhost] { m_view->setGhost(isGhost); });
        mode->setCheckable(true);
        mode->setChecked(!isGhost);
        modes->addAction(mode);
    }
    bar->addSeparator();
    bar->addAction(icon("frame"), tr("Frame all"), m_view, &PairView::frameAll);
    return bar;
}

void ComparePage::compareWith(const QString& oldPath)
{
    m_oldPath = oldPath;
    const QString opened = m_session.workspace()->origin().opened();
    const auto nameOf = [](const QString& path, int steps) {
        return QDir::cleanPath(path).section('/', -steps);
    };
    const int steps = nameOf(oldPath, 1) == nameOf(opened, 1) ? 2 : 1;
    m_view->setNames(nameOf(oldPath, steps), nameOf(opened, steps));
    clear(tr("Comparing…"));
    m_pages.showDetour(this);
    m_list->setFocus();
    start();
}

void ComparePage::clear(const QString& message)
{
    m_subjects.clear();
    m_list->clear();
    m_compared = {};
    m_onShow.reset();
    m_drawing.cancel();
    m_summary->setText(message);
    m_view->setScenes(sceneSaying({}), sceneSaying({}));
}

void ComparePage::start()
{
    if (!m_session.report())
        return;
    const auto work = [page = QPointer(this), round = ++m_round, path = m_oldPath,
                       earlier = m_compared.before,
                       after = Checked{m_session.workspace(), m_session.report()}](const TaskProgress& tell) {
        const auto deliver = [&](const std::function<void()>& show) -> std::function<void()> {
            return [page, round, show] {
                if (page && page->m_round == round)
                    show();
            };
        };
        const Progress progress = [&](qsizetype done, qsizetype total) {
            return tell({Text::tr("Comparing"), done, total});
        };
        const Origin& origin = after.workspace->origin();
        const auto workspace = Workspace::open(path, after.workspace->kits(),
                                               {.bases = origin.bases(), .contracts = origin.contracts()});
        const auto files = workspace.and_then([](const auto& open) { return open->origin().snapshot(); });
        if (!files)
            return deliver([page, reason = files.error()] { page->clear(reason.toString()); });
        const auto report = (*workspace)->check(*files, earlier.report.get(), progress);
        const auto comparison =
            report ? compare::between({**workspace, *report}, {*after.workspace, *after.report}, progress)
                   : std::nullopt;
        if (!comparison)
            return deliver([] {});
        const Compared compared{{*workspace, std::make_shared<const Report>(*report)}, after, *comparison};
        return deliver([page, compared] { page->list(compared); });
    };
    m_session.runTask(work);
}

void ComparePage::list(const Compared& compared)
{
    const std::optional<Subject> wasOnShow = std::exchange(m_onShow, std::nullopt);
    m_subjects.clear();
    m_list->clear();
    m_compared = compared;
    const compare::Comparison& comparison = compared.comparison;
    m_summary->setText(compare::summaryOf(comparison).toString());

    const auto addDetails = [this](QTreeWidgetItem* parent, const std::vector<compare::Detail>& details) {
        Subject subject = m_subjects.value(parent);
        for (const compare::Detail& detail : details) {
            subject.place = detail.place;
            m_subjects.insert(m_list->addRow(parent, {}, detail.what, detail.summary.toString()), subject);
        }
    };
    QTreeWidgetItem* first = nullptr;
    for (const compare::AssetChange& change : comparison.changes) {
        const QString kind = compare::kindName(change.kind).toString();
        QTreeWidgetItem* row = m_list->addRow(
            nullptr, iconOfChange((change.after ? change.after : change.before)->kit->id(), change.kind),
            change.title.isEmpty() ? change.id : change.title,
            change.title.isEmpty() ? kind : kind + " · " + change.id);
        m_subjects.insert(row, {change.before, change.after});
        addDetails(row, change.details);
        if (first == nullptr ||
            (wasOnShow && wasOnShow->before == change.before && wasOnShow->after == change.after))
            first = row;
    }
    QTreeWidgetItem* files = comparison.files.empty() ? nullptr : m_list->addHeading(tr("Other files"));
    for (const compare::OtherChange& change : comparison.files)
        addDetails(m_list->addRow(files, iconOfChange("file", change.kind), change.file,
                                  compare::kindName(change.kind).toString()),
                   change.details);
    listFindings(tr("Findings gained"), comparison.gained, true);
    listFindings(tr("Findings lost"), comparison.lost, false);
    m_list->expandAll();
    if (first != nullptr)
        m_list->setCurrentItem(first);
    else
        showRow(nullptr);
}

void ComparePage::listFindings(const QString& heading, const Findings& findings, bool isNew)
{
    if (findings.empty())
        return;
    const std::vector<compare::AssetChange>& changes = m_compared.comparison.changes;
    const auto refIn = [](const Checked& version, const QString& id) {
        const AssetReport* asset = version.report->find(id);
        return asset != nullptr ? std::optional(asset->asset) : std::nullopt;
    };
    for (const auto& [row, finding] : m_list->addFindings(heading, findings)) {
        const auto change = std::ranges::find(changes, finding->asset, &compare::AssetChange::id);
        Subject subject = change != changes.end() ? Subject{change->before, change->after}
                                                  : Subject{refIn(m_compared.before, finding->asset),
                                                            refIn(m_compared.after, finding->asset)};
        if (!isNew)
            row->setIcon(0, icon("passed", &Theme::good));
        else if (m_compared.after.report->files.exists(finding->location.place.file))
            subject.place = finding->location.place;
        m_subjects.insert(row, subject);
    }
}

void ComparePage::showRow(QTreeWidgetItem* row)
{
    if (!m_compared.after.report)
        return;
    const Subject subject = m_subjects.value(row);
    m_view->highlight(subject.place);
    if (m_onShow && m_onShow->before == subject.before && m_onShow->after == subject.after)
        return;
    m_onShow = subject;
    m_drawing.cancel();
    m_drawing.request([subject, before = m_compared.before,
                       after = m_compared.after](const auto& /*cancelled*/) {
        const auto sceneOf = [&](const Checked& version, const std::optional<AssetRef>& asset) {
            if (!asset)
                return sceneSaying(subject.before || subject.after ? Text::tr("It is not in this version.")
                                                                   : Text::tr("A changed asset shows here."));
            return std::make_shared<const Scene>(
                version.workspace->read(version.report->files, *asset)->preview({}).scene);
        };
        return Scenes{sceneOf(before, subject.before), sceneOf(after, subject.after)};
    });
}

void ComparePage::editRow(QTreeWidgetItem* row)
{
    const Subject subject = m_subjects.value(row);
    if (!subject.after)
        return;
    m_pages.showStage();
    if (subject.place.isEmpty())
        m_session.showAsset(subject.after->id);
    else
        m_session.reveal(subject.place, subject.after->id);
}

} // namespace mw
