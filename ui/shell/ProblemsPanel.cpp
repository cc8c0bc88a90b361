#include "shell/ProblemsPanel.h"

#include "files/Path.h"
#include "review/Listing.h"
#include "review/TextDiff.h"
#include "session/Session.h"
#include "shell/DiffDialog.h"
#include "shell/ProblemList.h"
#include "widgets/Icons.h"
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

} // namespace

ProblemsPanel::ProblemsPanel(Session& session)
    : m_session(session), m_scope(new QComboBox), m_filter(searchField(tr("Filter problems"))),
      m_fixAll(new QPushButton(icon("fix"), tr("Fix all…"))), m_list(new ProblemList)
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 5, 8, 5);
    bar->setSpacing(4);
    bar->addWidget(plainLabel(tr("Problems"), "title"));
    bar->addSpacing(8);
    const std::array names{tr("Show errors"), tr("Show warnings"), tr("Show notes")};
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        QToolButton* button = m_severities[int(severity)] = new QToolButton;
        button->setObjectName(severityId(severity));
        button->setIcon(icon(severity));
        button->setIconSize({14, 14});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAccessibleName(names[int(severity)]);
        button->setToolTip(button->accessibleName());
        button->setCheckable(true);
        button->setChecked(true);
        connect(button, &QToolButton::toggled, this, &ProblemsPanel::refresh);
        bar->addWidget(button);
    }
    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("Whose problems to list"));
    m_scope->addItems({tr("All assets"), tr("This asset")});
    m_filter->setMaximumWidth(fontMetrics().averageCharWidth() * 36);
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
    std::erase_if(all, [asset = scopeAsset()](const Finding& finding) {
        return !asset.isEmpty() && finding.asset != asset;
    });
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        m_severities[int(severity)]->setText(QString::number(all.count(severity)));

    Findings listed;
    std::ranges::copy_if(all, std::back_inserter(listed), filter());
    std::ranges::stable_sort(listed, {}, &Finding::severity);
    std::vector<ProblemList::Row> rows;
    for (const std::vector<std::size_t>& run : repeatsOf(listed)) {
        const bool isFolded = run.size() > mostUnfolded && !m_unfolded.contains(foldKey(listed[run.front()]));
        for (const std::size_t index : std::span(run).first(isFolded ? 1 : run.size()))
            rows.push_back({listed[index], path::nameOf(describeLocation(listed[index].location)),
                            isFolded ? int(run.size()) - 1 : 0});
    }
    m_list->setRows(std::move(rows));
    m_list->setEmptyText(!m_session.report() ? QString()
                         : all.empty()       ? tr("No problems found")
                                             : tr("The filters hide every problem"),
                         m_session.report() && all.empty());
    m_fixAll->setEnabled(std::ranges::any_of(listed, hasSafeFix));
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
