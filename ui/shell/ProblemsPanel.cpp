#include "shell/ProblemsPanel.h"

#include "review/Listing.h"
#include "review/TextDiff.h"
#include "session/Session.h"
#include "shell/DiffDialog.h"
#include "shell/ProblemList.h"
#include "shell/ProblemWaivers.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"
#include "workspace/Editing.h"

#include <QComboBox>

namespace mw {
namespace {

bool hasSafeFix(const Finding& finding)
{
    return finding.fix && finding.fix->kind == FixKind::Safe;
}

QStringList foldKey(const Finding& finding)
{
    return {finding.rule, finding.location.place.file};
}

/// Each with its waiver's reason in the place of its hint and fix.
Findings waivedWithReasons(const Report& report)
{
    Findings findings;
    for (const auto& [finding, waiver] : report.waived) {
        findings.emplace_back(finding).hint = describeInFull(waiver);
        findings.back().fix.reset();
    }
    return findings;
}

/// What the list's rows refer to.
struct ListedFindings {
    std::shared_ptr<const Report> report;
    Findings waived;
};

/// Worst first, with each run of one rule in one file together, and folded if it is long. `listed` is in
/// order of files.
void addProblemRows(std::vector<ProblemList::Row>& rows, std::vector<const Finding*> listed, bool isWaived,
                    const QSet<QStringList>& unfolded)
{
    const auto errorsEnd = std::stable_partition(listed.begin(), listed.end(), [](const Finding* finding) {
        return finding->severity == Severity::Error;
    });
    std::stable_partition(errorsEnd, listed.end(),
                          [](const Finding* finding) { return finding->severity == Severity::Warning; });
    for (auto start = listed.begin(), fileEnd = start; start != listed.end();) {
        const Finding& first = **start;
        if (start == fileEnd)
            fileEnd = std::find_if(start + 1, listed.end(), [&](const Finding* other) {
                return other->severity != first.severity ||
                       other->location.place.file != first.location.place.file;
            });
        const auto end = std::stable_partition(
            start + 1, fileEnd, [&](const Finding* other) { return other->rule == first.rule; });
        const bool isFolded = std::size_t(end - start) > mostUnfolded && !unfolded.contains(foldKey(first));
        for (const Finding* finding : std::span(start, isFolded ? start + 1 : end))
            rows.push_back({*finding, isFolded ? int(end - start) - 1 : 0, isWaived});
        start = end;
    }
}

} // namespace

ProblemsPanel::ProblemsPanel(Session& session)
    : m_session(session), m_waived(new QToolButton), m_scope(new QComboBox),
      m_filter(searchField(tr("Filter problems"))), m_fixAll(new QPushButton(icon("fix"), tr("Fix all…"))),
      m_list(new ProblemList)
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 5, 8, 5);
    bar->setSpacing(4);
    bar->addWidget(plainLabel(tr("Problems"), "title"));
    bar->addSpacing(8);
    const auto addSwitch = [&](QToolButton* button, const QString& id, const QIcon& sign,
                               const QString& name) {
        button->setObjectName(id);
        button->setIcon(sign);
        button->setIconSize({14, 14});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setCheckable(true);
        button->setChecked(button != m_waived);
        connect(button, &QToolButton::toggled, this, &ProblemsPanel::refresh);
        bar->addWidget(button);
    };
    const std::array names{tr("Show errors"), tr("Show warnings"), tr("Show notes")};
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        addSwitch(m_severities[int(severity)] = new QToolButton, severityId(severity), icon(severity),
                  names[int(severity)]);
    addSwitch(m_waived, "waived", icon("hidden", &Theme::dim), tr("Show waived problems"));
    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("Whose problems to list"));
    m_scope->addItems({tr("All assets"), tr("This asset")});
    m_filter->setMaximumWidth(letterWidth(fontMetrics()) * 36);
    m_fixAll->setObjectName("fixAll");
    m_fixAll->setToolTip(plainToolTip(
        tr("Shows the changes first. Fixes that have to guess are left for you to apply one at a time.")));
    bar->addSpacing(8);
    bar->addWidget(m_scope);
    bar->addWidget(m_filter, 10);
    bar->addStretch(1);
    bar->addWidget(m_fixAll);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_list);

    connect(m_scope, &QComboBox::currentIndexChanged, this, &ProblemsPanel::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemsPanel::fixAll);
    connect(&session, &Session::reportChanged, this, &ProblemsPanel::refresh);
    connect(&session, &Session::shownChanged, this, [this](bool isAnotherAsset) {
        if (isAnotherAsset && m_scope->currentIndex() == 1)
            refresh();
    });
    connect(m_list, &ProblemList::revealWanted, this,
            [this](const Finding& finding) { m_session.reveal(finding.location.place, finding.asset); });
    connect(m_list, &ProblemList::fixWanted, this, [this](const Finding& finding) {
        if (m_session.fix(finding))
            m_session.reveal({finding.location.place.file}, finding.asset);
    });
    connect(m_list, &ProblemList::unfoldWanted, this, [this](const Finding& finding) {
        m_unfolded.insert(foldKey(finding));
        refresh();
    });
    connect(m_list, &ProblemList::waiverWanted, this,
            [this](const Finding& finding) { editWaiverOf(m_session, finding, window()); });
    connect(m_list, &ProblemList::menuOpening, this, [this](QMenu* menu, const Finding& finding) {
        addWaiverEntries(*menu, m_session, finding, window());
    });
    refresh();
}

QString ProblemsPanel::scopeAsset() const
{
    return m_scope->currentIndex() == 1 && m_session.shown() ? m_session.shown()->asset.id : QString();
}

std::function<bool(const Finding&)> ProblemsPanel::filter() const
{
    const std::array shown{m_severities[0]->isChecked(), m_severities[1]->isChecked(),
                           m_severities[2]->isChecked()};
    return [shown, asset = scopeAsset(), words = m_filter->text().trimmed()](const Finding& finding) {
        return shown[int(finding.severity)] && (asset.isEmpty() || finding.asset == asset) &&
               (words.isEmpty() ||
                (finding.message.toString() + ' ' + finding.rule + ' ' + finding.location.place.file)
                    .contains(words, Qt::CaseInsensitive));
    };
}

void ProblemsPanel::refresh()
{
    const auto& report = m_session.report();
    const auto owner = std::make_shared<const ListedFindings>(
        ListedFindings{report, report && m_waived->isChecked() ? waivedWithReasons(*report) : Findings()});
    const auto isInScope = [asset = scopeAsset()](const Finding& finding) {
        return asset.isEmpty() || finding.asset == asset;
    };
    const auto isListed = filter();
    std::array<int, 3> counts{};
    std::vector<const Finding*> listed;
    bool canFix = false;
    for (const Finding& finding : report ? std::span(report->findings) : std::span<const Finding>()) {
        counts[int(finding.severity)] += int(isInScope(finding));
        if (isListed(finding)) {
            listed.push_back(&finding);
            canFix = canFix || hasSafeFix(finding);
        }
    }
    std::vector<const Finding*> listedWaived;
    for (const Finding& finding : owner->waived) {
        if (isListed(finding))
            listedWaived.push_back(&finding);
    }

    const auto waivedCount = report ? std::ranges::count_if(report->waived, isInScope, &Waived::finding) : 0;
    m_waived->setText(QString::number(waivedCount));
    m_waived->setVisible(waivedCount > 0);
    for (std::size_t severity = 0; severity < counts.size(); ++severity)
        m_severities[severity]->setText(QString::number(counts[severity]));
    const bool isReadOnly = m_session.isOpen() && m_session.workspace()->origin().isArchive();
    m_list->setReadOnly(isReadOnly);
    m_fixAll->setEnabled(canFix && !isReadOnly);

    std::vector<ProblemList::Row> rows;
    addProblemRows(rows, std::move(listed), false, m_unfolded);
    addProblemRows(rows, std::move(listedWaived), true, m_unfolded);
    m_list->setRows(std::move(rows), owner);
    const bool hasNone = counts == std::array<int, 3>{};
    m_list->setEmptyText(!report            ? QString()
                         : !hasNone         ? tr("The filters hide every problem")
                         : waivedCount == 0 ? tr("No problems found")
                                            : tr("No problems, apart from waived ones"),
                         report && hasNone);
}

void ProblemsPanel::fixAll()
{
    if (!m_fixAll->isEnabled() || m_session.isRunningTask())
        return;
    m_session.runTask([this, workspace = m_session.workspace(), report = m_session.currentReport(),
                       isListed = filter()](const TaskProgress& progress) {
        const Repair repair = mw::fixAll(*workspace, *report, [&](const Finding& finding) {
            return hasSafeFix(finding) && isListed(finding) && progress({Text::tr("Working out the fixes")});
        });
        return [this, repair, diff = unifiedDiff(repair.change, workspace->origin())] {
            auto* dialog = new DiffDialog(repair.fixed, diff, this);
            connect(dialog, &QDialog::accepted, this,
                    [this, change = repair.change] { m_session.apply(change, tr("Fix all")); });
            dialog->open();
        };
    });
}

} // namespace mw
