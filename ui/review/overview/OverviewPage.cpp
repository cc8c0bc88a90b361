#include "review/overview/OverviewPage.h"

#include "base/Inert.h"
#include "base/Language.h"
#include "review/Listing.h"
#include "review/overview/ListTab.h"
#include "review/overview/SheetTab.h"
#include "review/overview/VerdictCard.h"
#include "session/Session.h"
#include "shell/BaseBanner.h"
#include "shell/Pages.h"
#include "shell/ProblemWaivers.h"
#include "widgets/Banners.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/PlainText.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace mw::overview {
namespace {

QPushButton* pageButton(QAction* action, QWidget* page)
{
    auto* button = new QPushButton(action->icon(), plainButtonText(plainTitleOf(*action)), page);
    button->setVisible(action->isVisible());
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the sheet.
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    return button;
}

QWidget* budgetBar(const Entry& entry)
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setValue(int(std::min<qint64>(entry.percentOfBudget(), 100)));
    bar->setProperty("over", entry.isOverBudget());
    bar->setAccessibleName(describeBudget(entry).toString());
    bar->setMaximumWidth(320);
    auto* cell = new QWidget;
    auto* row = new QHBoxLayout(cell);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(bar, 1);
    row->addStretch();
    return cell;
}

} // namespace

OverviewPage::OverviewPage(const Desk& desk, Reviewer& reviewer, const QList<QAction*>& commands)
    : m_desk(desk), m_reviewer(reviewer), m_name(new ElidedLabel({}, Qt::ElideMiddle)),
      m_origin(plainLabel({}, "dim")), m_banners(new Banners), m_tabs(new QTabWidget),
      m_sheet(new SheetTab(desk, reviewer)),
      m_findings(new ListTab("findingsTab", tr("Findings"), {tr("Finding"), tr("Asset"), tr("Where")}, 0)),
      m_unchecked(new ListTab("uncheckedTab", tr("Not checked"), {tr("What"), tr("Where")}, 0)),
      m_budgets(new ListTab("budgetsTab", tr("Budgets"),
                            {tr("Asset"), tr("Triangles"), tr("Size"), tr("Budget"), {}}, 4, {1, 2, 3})),
      m_unused(new ListTab("unusedTab", tr("Unused files"), {tr("Size"), tr("File")}, 1, {0})),
      m_waivers(
          new ListTab("waiversTab", tr("Waivers"), {tr("Findings"), tr("Waiver"), tr("Reason")}, 2, {0})),
      m_locate(new QPushButton(tr("Locate the game…"))), m_trust(new QCheckBox(tr("Trust these waivers"))),
      m_waive(new QPushButton(icon("hidden"), tr("Waive…")))
{
    m_name->setStyleSheet(
        QString("font-size: %1pt; font-weight: 600").arg(qRound(font().pointSizeF() * 1.3)));
    auto* top = new QHBoxLayout;
    top->addWidget(m_name);
    top->addSpacing(6);
    top->addWidget(m_origin);
    top->addStretch(1);
    for (QAction* command : commands)
        top->addWidget(pageButton(command, this));
    auto* head = new QVBoxLayout;
    head->setContentsMargins(16, 10, 16, 2);
    head->setSpacing(10);
    head->addLayout(top);
    head->addWidget(new VerdictCard(reviewer));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banners);
    column->addLayout(head);
    column->addWidget(m_tabs, 1);
    addTabs();

    connect(&desk.session, &Session::opened, this, &OverviewPage::showOrigin);
    connect(&desk.session, &Session::refused, this, [this](const QString& reason) {
        if (isVisible())
            m_banners->post("overviewRefusal", {Severity::Error, reason});
    });
    connect(&desk.session, &Session::aboutToClose, m_banners, &Banners::withdrawAll);
    connect(&reviewer, &Reviewer::surveyChanged, this, &OverviewPage::showSurvey);
    connect(&reviewer, &Reviewer::troubled, this, [this](const QString& reason) {
        if (reason.isEmpty())
            return m_banners->withdraw("marks");
        m_banners->post("marks", {Severity::Error,
                                  tr("%1 Until then, new marks are not saved.").arg(reason),
                                  {{tr("Try again"), [this] { m_reviewer.sync(); }}},
                                  false});
    });
    setFocusProxy(m_sheet);
    showOrigin();
    showSurvey();
}

void OverviewPage::addTabs()
{
    m_tabs->setObjectName("overviewTabs");
    m_tabs->setStyleSheet("QTabWidget::tab-bar { left: 16px; }");
    m_tabs->addTab(m_sheet, {});
    for (ListTab* tab : {m_findings, m_unchecked, m_budgets, m_unused, m_waivers})
        m_tabs->addTab(tab, {});
    m_unchecked->addControl(m_locate);
    m_waivers->addControl(m_trust);
    m_findings->addControl(m_waive);
    QTreeWidget* table = &m_findings->table();
    offerWaivers(*table, m_desk.session, m_listed);
    m_waive->setEnabled(false);
    connect(table, &QTreeWidget::currentItemChanged, m_waive,
            [this](const QTreeWidgetItem* row) { m_waive->setEnabled(row != nullptr); });
    connect(m_waive, &QPushButton::clicked, this,
            [this, table] { waive(m_desk.session, m_listed[table->currentIndex().row()], window()); });

    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int index) {
        m_tabs->setCurrentIndex(index);
        m_tabs->currentWidget()->setFocus();
    });
    connect(m_sheet, &SheetTab::findingChosen, this, &OverviewPage::openInEditor);
    connect(m_locate, &QPushButton::clicked, m_desk.window.findChild<BaseBanner*>(), &BaseBanner::locate);
    connect(m_trust, &QCheckBox::clicked, this, [this](bool isTrusted) {
        if (const Result<> done = m_desk.session.setTrusted(isTrusted); !done) {
            m_trust->setChecked(!isTrusted);
            Q_EMIT m_desk.session.refused(done.error().toString());
        }
    });
}

void OverviewPage::showOrigin()
{
    if (!m_desk.session.isOpen())
        return;
    const Origin& origin = m_desk.session.workspace()->origin();
    m_name->setText(inert(QFileInfo(origin.opened()).fileName().simplified()));
    m_origin->setText(origin.isArchive() ? tr("Archive, read-only") : QString());
    m_waive->setVisible(!origin.isArchive());
    m_tabs->setCurrentWidget(m_sheet);
}

void OverviewPage::showSurvey()
{
    m_findings->reset(tr("The worst first. Double-click one, or press Enter, to see it in the editor."));
    m_unchecked->reset(tr("While anything here is unchecked, the verdict is at best Incomplete."));
    m_budgets->reset(budgetsCaption().toString());
    m_unused->reset(unusedCaveat().toString());
    m_waivers->reset({});
    const std::shared_ptr<const Survey>& survey = m_reviewer.survey();
    if (survey) {
        listFindings(*survey);
        listBudgets(*survey);
        listWaivers(*survey);
        for (const SizedFile& file : survey->overview.inventory.unused)
            m_unused->addRow({describeBytes(file.bytes), file.path});
    }

    const auto counted = [](const QString& title, qsizetype count) {
        return title + "  " + describeCount(count);
    };
    m_tabs->setTabText(0,
                       survey ? counted(tr("Assets"), std::ssize(survey->overview.entries)) : tr("Assets"));
    for (ListTab* tab : {m_findings, m_unchecked, m_budgets, m_unused, m_waivers}) {
        if (tab->count() == 0 && m_tabs->currentWidget() == tab)
            m_tabs->setCurrentWidget(m_sheet);
        m_tabs->setTabText(m_tabs->indexOf(tab), counted(tab->title(), tab->count()));
        m_tabs->setTabVisible(m_tabs->indexOf(tab), tab->count() > 0);
    }
}

void OverviewPage::listFindings(const Survey& survey)
{
    const auto placeOf = [&](const Finding& finding) {
        const Location& location = finding.location;
        return describeLocation({{location.place.file.section('/', -1)}, location.position});
    };
    QHash<QString, QString> names;
    for (const Entry& entry : survey.overview.entries)
        names.insert(entry.asset().id, entry.name.section('/', -1).left(40));
    m_listed = survey.report->findings;
    std::ranges::stable_sort(m_listed, {}, &Finding::severity);
    for (const Finding& finding : m_listed)
        m_findings->addRow({finding.message.toString(), names.value(finding.asset), placeOf(finding)},
                           icon(finding.severity), [this, finding] { openInEditor(finding); });
    for (const Finding& finding : survey.overview.unchecked)
        m_unchecked->addRow({finding.message.toString(), placeOf(finding)}, icon(finding.severity),
                            [this, finding] { openInEditor(finding); });
    m_locate->setVisible(std::ranges::any_of(survey.overview.unchecked, &Finding::wantsBase));
}

void OverviewPage::listBudgets(const Survey& survey)
{
    for (const Entry* entry : survey.overview.byWeight()) {
        QTreeWidgetItem* row = m_budgets->addRow(
            {entry->name, describeCount(entry->triangles),
             entry->bytes > 0 ? describeBytes(entry->bytes) : QString(), describeBudget(*entry).toString()},
            entry->isOverBudget() ? icon(Severity::Warning) : icon(entry->asset().kit->id(), &Theme::dim),
            [this, id = entry->asset().id] {
                m_tabs->setCurrentWidget(m_sheet);
                m_sheet->showAsset(id);
                m_sheet->setFocus();
            });
        if (row != nullptr && entry->triangleBudget > 0)
            row->treeWidget()->setItemWidget(row, row->columnCount(), budgetBar(*entry));
    }
}

void OverviewPage::listWaivers(const Survey& survey)
{
    const Workspace& workspace = *survey.workspace;
    m_waivers->reset(standingOfWaivers(workspace).toString());
    for (const Waiver& waiver : survey.report->waivers)
        m_waivers->addRow({describeCount(waiver.matches), waiver.describe().toString(), waiver.reason});
    m_trust->setVisible(workspace.origin().isArchive());
    m_trust->setChecked(workspace.trustsConfig());
    if (workspace.trustsConfig() || m_waivers->count() == 0)
        return m_banners->withdraw("waivers");
    m_banners->post("waivers",
                    {Severity::Note,
                     tr("This archive brings waivers of its own. They do not count until you trust them."),
                     {{tr("Show them"), [this] { m_tabs->setCurrentWidget(m_waivers); }}}});
}

void OverviewPage::openInEditor(const Finding& finding)
{
    m_desk.pages.showStage();
    m_desk.session.reveal(finding.location.place, finding.asset);
}

void OverviewPage::showEvent(QShowEvent* /*event*/)
{
    m_reviewer.setWatched(true);
}

void OverviewPage::hideEvent(QHideEvent* /*event*/)
{
    m_reviewer.setWatched(false);
}

} // namespace mw::overview
