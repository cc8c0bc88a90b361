#include "shell/ProblemsPanel.h"

#include "files/Path.h"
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
    Findings all = m_session.report() ? m_session.report()->findings : Findings();
    Findings waived = m_session.report() ? waivedWithReasons(*m_session.report()) : Findings();
    const auto isOfAnother = [asset = scopeAsset()](const Finding& finding) {
        return !asset.isEmpty() && finding.asset != asset;
    };
    std::erase_if(all, isOfAnother);
    std::erase_if(waived, isOfAnother);
    m_waived->setText(QString::number(waived.size()));
    m_waived->setVisible(!waived.empty());
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        m_severities[int(severity)]->setText(QString::number(all.count(severity)));

    std::vector<ProblemList::Row> rows;
    const auto addRows = [&](Findings listed, bool isWaived) {
        std::erase_if(listed, std::not_fn(filter()));
        std::ranges::stable_sort(listed, {}, &Finding::severity);
        for (const std::vector<std::size_t>& run : repeatsOf(listed)) {
            const bool isFolded =
                run.size() > mostUnfolded && !m_unfolded.contains(foldKey(listed[run.front()]));
            for (const std::size_t index : std::span(run).first(isFolded ? 1 : run.size()))
                rows.push_back({listed[index], path::nameOf(describeLocation(listed[index].location)),
                                isFolded ? int(run.size()) - 1 : 0, isWaived});
        }
        return std::ranges::any_of(listed, hasSafeFix);
    };
    const bool isReadOnly = m_session.isOpen() && m_session.workspace()->origin().isArchive();
    m_list->setReadOnly(isReadOnly);
    m_fixAll->setEnabled(addRows(all, false) && !isReadOnly);
    if (m_waived->isChecked())
        addRows(waived, true);
    m_list->setRows(std::move(rows));
    m_list->setEmptyText(!m_session.report() ? QString()
                         : !all.empty()      ? tr("The filters hide every problem")
                         : waived.empty()    ? tr("No problems found")
                                             : tr("No problems, apart from waived ones"),
                         m_session.report() && all.empty());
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
