#include "shell/StatusLine.h"

#include "review/Listing.h"
#include "session/Session.h"
#include "shell/Stage.h"
#include "widgets/PlainText.h"

#include <QProgressBar>

namespace mw {
namespace {

QString fewFiles(const QStringList& paths)
{
    return paths.size() <= 2 ? paths.join(", ") : StatusLine::tr("%1 files").arg(paths.size());
}

} // namespace

StatusLine::StatusLine(Session& session, const Stage& stage)
{
    constexpr int messageMs = 5000;
    constexpr int quietMs = 250;
    setSizeGripEnabled(false);
    QLabel* summary = plainLabel({}, "dim");
    summary->setObjectName("summary");
    summary->setContentsMargins(8, 2, 8, 2);
    addWidget(summary);
    auto* hint = new ElidedLabel;
    hint->setProperty("role", "dim");
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setContentsMargins(8, 0, 8, 0);
    addWidget(hint, 1);
    connect(&stage, &Stage::hintChanged, hint, &QLabel::setText);

    QLabel* activity = plainLabel({}, "dim");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    cancel->setProperty("role", "chip");
    auto* progress = new QWidget;
    auto* row = new QHBoxLayout(progress);
    row->setContentsMargins({});
    row->addWidget(activity);
    row->addWidget(bar);
    row->addWidget(cancel);
    addPermanentWidget(progress);
    progress->hide();

    // Work that is over in a moment shows nothing, so the bar does not flicker at each keystroke.
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(quietMs);
    connect(delay, &QTimer::timeout, progress, &QWidget::show);
    connect(&session, &Session::progressed, this, [=](const TaskStatus& status) {
        activity->setText(status.activity.toString().simplified().left(80));
        bar->setRange(0, int(status.total));
        bar->setValue(int(status.done));
        if (!delay->isActive() && progress->isHidden())
            delay->start();
    });
    connect(&session, &Session::progressEnded, this, [=] {
        delay->stop();
        progress->hide();
    });
    connect(cancel, &QToolButton::clicked, this, [=, &session] {
        if (!session.isRunningTask())
            summary->setText(tr("The check was cancelled. Press F5 to run it again."));
        session.cancel();
    });

    connect(&session, &Session::reportChanged, this, [=, &session] {
        const auto& report = session.report();
        summary->setText(!report
                             ? QString()
                             : summaryOf(std::ssize(report->assets), report->findings.count(Severity::Error),
                                         report->findings.count(Severity::Warning),
                                         report->findings.count(Severity::Note))
                                   .toString());
    });
    connect(&session, &Session::saved, this, [this](const Change& written) {
        showMessage(written.isEmpty() ? tr("Nothing to save") : tr("Saved %1").arg(fewFiles(written.paths())),
                    messageMs);
    });
    connect(&session.draft(), &Draft::reloaded, this, [this](const QStringList& paths) {
        showMessage(tr("Reloaded %1").arg(fewFiles(paths)), messageMs);
    });
}

} // namespace mw
