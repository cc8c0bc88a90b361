#include "cli/Commands.h"
#include "cli/ProgressLine.h"
#include "cli/ReviewTarget.h"
#include "cli/Studio.h"
#include "files/Save.h"
#include "review/html/ReviewPage.h"

#include <QProcess>

namespace mw::cli {
namespace {

struct ReportRequest : ReviewTarget {
    QString output;
    QString against;
    bool noPictures = false;
};

/// The studio's side of this is in `studio/Sheet.h`.
html::Pictures drawForReport(const ReportRequest& request, qsizetype total)
{
    constexpr int patienceMs = 180'000;
    if (request.noPictures)
        return {.whyAbsent = Text::tr("They were left out on request.")};
    const auto studio = findStudio();
    if (!studio)
        return {.whyAbsent =
                    Text::tr("Drawing them needs OpenGL and modwright-studio, which is not installed.")};

    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(*studio,
                  QStringList{"--sheet"} + studioArguments(request.path, request.bases, request.contracts));
    html::Pictures pictures;
    ProgressLine line(Text::tr("Drew %1 of %2"));
    const Progress progress = line.progress();
    for (qsizetype done = 0; const auto reply = nextReply(process, patienceMs);) {
        if (reply->word == "refused")
            pictures.whyAbsent = Text::verbatim(reply->text);
        if (reply->word != "picture")
            continue;
        if (!reply->bytes.isEmpty())
            pictures.jpegs.insert(reply->text, reply->bytes);
        progress(++done, std::min(total, html::mostPictures));
    }
    if (process.state() != QProcess::NotRunning)
        process.kill();
    process.waitForFinished();
    if (pictures.whyAbsent.isEmpty() &&
        (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 ||
         process.error() == QProcess::FailedToStart))
        return {.whyAbsent =
                    Text::tr("modwright-studio stopped while drawing them. Check that OpenGL works.")};
    return pictures;
}

Exit runReport(const ReportRequest& request, const Reviewed& mod)
{
    html::Review review{mod.workspace, mod.report, mod.overview, mod.marks};
    if (!request.against.isEmpty()) {
        auto against = html::compareAgainst(request.against, {mod.workspace, mod.report});
        if (!against)
            return request.console.fail(Exit::Usage, against.error());
        review.against = std::move(*against);
    }
    review.pictures = drawForReport(request, std::ssize(mod.report.assets));
    if (!request.noPictures && !review.pictures.whyAbsent.isEmpty())
        Console::log(Text::tr("The report has no pictures. %1").with(review.pictures.whyAbsent));
    if (const Result<> saved = saveOutput(request.output, html::pageOf(review)); !saved)
        return request.console.fail(Exit::Refused, saved.error());

    const overview::Verdict verdict = overview::verdictOf(mod.overview, mod.marks);
    request.console.print(
        {{"file", request.output}, {"verdict", verdict.id()}, {"pictures", review.pictures.jpegs.size()}},
        {Text::tr("%1. %2").with(verdict.title(), verdict.reason).toString(),
         Text::tr("Wrote %1").with(request.output).toString()});
    return mod.status();
}

} // namespace

void addReport(const Command& program)
{
    const auto request = std::make_shared<ReportRequest>();
    const Command command =
        program.add("report", Text::tr("Write a review as one HTML page, to send or print"),
                    Text::tr("Writes the page, then exits with 1 if the mod has an error. Example:\n"
                             "  modwright report mod-1.2.zip -o review.html --against mod-1.1.zip"));
    request->declareWithTrust(command);
    command.value("-o,--output", "FILE.html", request->output, Text::tr("Missing folders are made"),
                  Need::Required);
    command.value("--against", "OLD", request->against, Text::tr("Add what changed since this version"));
    command.flag("--no-pictures", request->noPictures, Text::tr("Leave the pictures out"));
    command.onRun([request] {
        const QFileInfo output(request->output);
        if (output.isFile() && (output == QFileInfo(request->path) || output == QFileInfo(request->against)))
            return request->console.fail(
                Exit::Usage,
                Text::tr("The report would replace %1. Give -o another name.").with(request->output));
        return request->withReview([&](const Reviewed& mod) { return runReport(*request, mod); });
    });
}

} // namespace mw::cli
