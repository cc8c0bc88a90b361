#include "review/release/PackDialog.h"

#include "review/Listing.h"
#include "review/overview/Overview.h"
#include "session/Session.h"
#include "widgets/Dialogs.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QTreeWidget>

namespace mw {
namespace {

/// Never a file that is there: a folder often lies beside the very zip that it was unpacked from.
QString usualReleaseOf(const Origin& origin)
{
    const QFileInfo top(origin.top());
    const QString stem = top.dir().filePath(origin.isArchive() ? top.completeBaseName() : top.fileName());
    const QString suffix = origin.isArchive() ? '.' + top.suffix() : ".zip";
    QString file = stem + suffix;
    for (int number = 1; QFileInfo::exists(file); ++number)
        file = stem + "-release" + (number > 1 ? QString("-%1").arg(number) : QString()) + suffix;
    return file;
}

using ReleaseRows = std::vector<std::pair<QString, QString>>;

void addReleaseGroup(QTreeWidget& tree, const QIcon& sign, const QString& title, const ReleaseRows& rows)
{
    constexpr std::size_t mostRows = 2000;
    if (rows.empty())
        return;
    auto* group = new QTreeWidgetItem(&tree, {title.arg(rows.size())});
    QFont strong = tree.font();
    strong.setWeight(QFont::DemiBold);
    group->setFont(0, strong);
    group->setIcon(0, sign);
    group->setFirstColumnSpanned(true);
    for (const auto& [name, detail] : std::span(rows).first(std::min(rows.size(), mostRows))) {
        auto* row = new QTreeWidgetItem(group, {name.simplified(), detail.simplified()});
        row->setForeground(1, Theme::current().dim);
        row->setToolTip(0, plainToolTip(name));
        row->setToolTip(1, plainToolTip(detail));
    }
    if (rows.size() > mostRows)
        group->addChild(new QTreeWidgetItem({PackDialog::tr("And %1 more").arg(rows.size() - mostRows)}));
    group->setExpanded(true);
}

} // namespace

PackDialog::PackDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_sign(new QLabel), m_headline(wrappedLabel({}, "title")),
      m_detail(wrappedLabel({}, "dim")), m_progress(new QProgressBar), m_contents(new QTreeWidget),
      m_output(new QLineEdit(QDir::toNativeSeparators(usualReleaseOf(session.workspace()->origin())))),
      m_force(new QCheckBox(tr("Pack in spite of the errors")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pack a release"));
    resize(860, 560);
    m_headline->setObjectName("headline");
    m_progress->setTextVisible(false);
    m_contents->setAccessibleName(tr("What the release holds and leaves out"));
    m_contents->setColumnCount(2);
    m_contents->setHeaderHidden(true);
    m_contents->setUniformRowHeights(true);
    m_contents->setColumnWidth(0, 360);
    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("The archive to write"));
    m_force->hide();

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_headline);
    words->addWidget(m_detail);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(m_sign);
    heading->addLayout(words, 1);

    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    auto* target = new QHBoxLayout;
    target->addWidget(plainLabel(tr("Archive")));
    target->addWidget(m_output, 1);
    target->addWidget(choose);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    m_pack = buttons->button(QDialogButtonBox::Ok);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_force);
    foot->addWidget(buttons, 1);

    QVBoxLayout* column = dialogColumn(this);
    column->addLayout(heading);
    column->addWidget(m_progress);
    column->addWidget(m_contents, 1);
    column->addLayout(target);
    column->addLayout(foot);

    connect(choose, &QPushButton::clicked, this, &PackDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &PackDialog::pack);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_force, &QCheckBox::toggled, this, &PackDialog::updateControls);
    connect(m_output, &QLineEdit::textChanged, this, &PackDialog::updateControls);
    connect(&session, &Session::aboutToClose, this, &QDialog::reject);
    connect(&session, &Session::progressed, this, [this](const TaskStatus& status) {
        m_progress->setRange(0, int(status.total));
        m_progress->setValue(int(status.done));
    });
    start(Step::Plan);
}

void PackDialog::done(int result)
{
    if (m_isBusy && m_session.isRunningTask())
        m_session.cancel();
    QDialog::done(result);
}

void PackDialog::browse()
{
    const QString file =
        QFileDialog::getSaveFileName(this, windowTitle(), m_output->text(), tr("Archives (*.zip *.vl2)"),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty())
        m_output->setText(QDir::toNativeSeparators(file));
}

void PackDialog::pack()
{
    const Result<> saved = m_session.draft().unsaved().isEmpty() ? Result<>() : m_session.save();
    if (!saved)
        return say(icon(Severity::Error), tr("Nothing was written"), saved.error().toString());
    start(Step::Pack);
}

void PackDialog::start(Step step)
{
    m_isBusy = true;
    m_progress->setRange(0, 0);
    say(icon("pack", &Theme::accent), step == Step::Plan ? tr("Looking at the files…") : tr("Packing…"),
        tr("The archive is checked again before it is written."));
    const Origin& origin = m_session.workspace()->origin();
    m_session.runTask(
        [self = QPointer(this), step, workspace = m_session.workspace(), files = m_session.draft().files(),
         previous = m_session.report(),
         output = QFileInfo(origin.top()).dir().filePath(QDir::fromNativeSeparators(m_output->text())),
         onErrors = m_force->isChecked() ? OnErrors::Pack : OnErrors::Refuse](
            const TaskProgress& report) -> std::function<void()> {
            const Progress progress = [&](qsizetype done, qsizetype total) {
                return report({Text::tr("Packing"), done, total});
            };
            // The window does not watch the files that no asset reads, so its snapshot may be behind.
            const Result<Files> current = step == Step::Pack ? workspace->origin().snapshot() : files;
            const auto source = current ? workspace->check(*current, previous.get(), progress) : std::nullopt;
            const Result<Release> release = !current ? failure(current.error())
                                            : source ? planRelease(*workspace, *source, output)
                                                     : failure(Text::tr("Packing was cancelled."));
            const Result<Packed> packed = release.and_then([&](const Release& planned) {
                return step == Step::Plan ? Result<Packed>(Packed{*source})
                                          : packRelease(*workspace, *source, planned, onErrors, progress);
            });
            return [self, release, packed] {
                if (!self)
                    return;
                self->m_isBusy = false;
                if (packed)
                    self->showRelease(*release, *packed);
                else
                    self->say(icon(Severity::Error), tr("It cannot be packed"), packed.error().toString());
            };
        });
}

void PackDialog::showRelease(const Release& release, const Packed& packed)
{
    ReleaseRows errors;
    ReleaseRows leftOut;
    ReleaseRows credits;
    ReleaseRows entries;
    for (const Finding& finding : packed.report.findings) {
        if (finding.severity == Severity::Error)
            errors.emplace_back(describeLocation(finding.location), finding.message.toString());
    }
    for (const auto& [path, reason] : release.leftOut)
        leftOut.emplace_back(path, leftOutWords(reason).toString());
    for (const QString& credit : release.credits)
        credits.emplace_back(credit, QString());
    for (const QString& entry : release.entries)
        entries.emplace_back(entry, overview::describeBytes(release.files.stamp(entry).size));
    m_contents->clear();
    addReleaseGroup(*m_contents, icon(Severity::Error), tr("Errors (%1)"), errors);
    addReleaseGroup(*m_contents, icon("hidden", &Theme::dim), tr("Left out (%1)"), leftOut);
    addReleaseGroup(*m_contents, icon("library", &Theme::dim), tr("Credits (%1)"), credits);
    addReleaseGroup(*m_contents, icon("pack", &Theme::dim), tr("Files (%1)"), entries);

    m_force->setVisible(!errors.empty());
    const Findings& findings = packed.report.findings;
    const Text summary = summaryOf(std::ssize(packed.report.assets), findings.count(Severity::Error),
                                   findings.count(Severity::Warning), findings.count(Severity::Note));
    const QString detail =
        (packed.isWritten ? Text::tr("%1 · %2") : Text::tr("%1 before compression · %2"))
            .with(overview::describeBytes(packed.isWritten ? packed.bytes : release.bytes), summary)
            .toString();
    if (packed.isWritten)
        say(icon("passed", &Theme::good), tr("Wrote %1").arg(QFileInfo(release.output).fileName()), detail);
    else if (errors.empty())
        say(icon("pack", &Theme::accent), tr("Ready to pack"), detail);
    else
        say(icon(Severity::Error), tr("Errors stand in the way of this release"), detail);
}

void PackDialog::say(const QIcon& sign, const QString& headline, const QString& detail)
{
    m_sign->setPixmap(sign.pixmap(30));
    m_headline->setText(headline);
    m_detail->setText(detail);
    updateControls();
}

void PackDialog::updateControls()
{
    const bool replaces = QFileInfo(m_session.workspace()->origin().top()).dir().exists(m_output->text());
    if (m_session.draft().unsaved().isEmpty())
        m_pack->setText(replaces ? tr("Pack and replace") : tr("Pack"));
    else
        m_pack->setText(replaces ? tr("Save, pack and replace") : tr("Save and pack"));
    m_pack->setEnabled(!m_isBusy && (m_force->isHidden() || m_force->isChecked()));
    m_progress->setVisible(m_isBusy);
}

} // namespace mw
