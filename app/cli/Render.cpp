#include "cli/Commands.h"
#include "cli/ProgressLine.h"
#include "cli/Studio.h"
#include "cli/Target.h"

#include <QProcess>

namespace mw::cli {
namespace {

constexpr int longestPictureSide = 8192;

struct RenderRequest : Target {
    QString output;
    QString size;
    QString view = "iso";
    QString theme = "dark";
    QStringList previews;
    QStringList attachments;
    double time = -1; ///< Negative unless given.
    bool noOverlays = false;
    bool isAll = false;
};

QStringList pictureArguments(const RenderRequest& request)
{
    QStringList arguments{"--render=" + request.output, "--size=" + request.size, "--view=" + request.view,
                          "--theme=" + request.theme};
    if (!request.assetId.isEmpty())
        arguments += "--asset=" + request.assetId;
    for (const QString& preview : request.previews)
        arguments += "--preview=" + preview;
    for (const QString& attachment : request.attachments)
        arguments += "--attach=" + attachment;
    if (request.time >= 0)
        arguments += "--time=" + formatNumber(request.time);
    if (request.noOverlays)
        arguments += "--no-overlays";
    if (request.isAll)
        arguments += "--all";
    return arguments + studioArguments(request.path, request.bases, request.contracts);
}

/// What the studio replied. Its side of this is in `studio/Picture.h`.
struct DrawnPictures {
    Value::List written;
    Value::List skipped;
    QStringList lines;
    std::vector<Text> remarks;
    Exit status = Exit::Done;
    Text refusal;
};

DrawnPictures drawPictures(const QString& studio, const RenderRequest& request)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(studio, pictureArguments(request));
    ProgressLine line(Text::tr("Drew %1 of %2"));
    const Progress progress = line.progress();
    DrawnPictures drawn;
    for (qsizetype total = 0; const auto reply = nextReply(process);) {
        const QByteArray& word = reply->word;
        const QString& first = reply->text;
        const QString second = QString::fromUtf8(reply->bytes);
        if (word == "total") {
            total = first.toLongLong();
        } else if (word == "wrote") {
            drawn.written.emplace_back(Value::Map{{"asset", first}, {"file", second}});
            drawn.lines += Text::tr("Wrote %1").with(second).toString();
        } else if (word == "skipped" || word == "remark") {
            if (word == "skipped")
                drawn.skipped.emplace_back(Value::Map{{"asset", first}, {"reason", second}});
            drawn.remarks.push_back(Text::verbatim(request.isAll ? first + ": " + second : second));
        } else if (word == "refused" || word == "misused") {
            drawn.status = word == "refused" ? Exit::Refused : Exit::Usage;
            drawn.refusal = Text::verbatim(first.trimmed());
        }
        if (request.isAll)
            progress(std::ssize(drawn.written) + std::ssize(drawn.skipped), total);
    }
    process.waitForFinished(-1);
    if (drawn.status != Exit::Done)
        return drawn;
    const bool hasEnded = process.error() != QProcess::FailedToStart &&
                          process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!hasEnded || drawn.written.empty()) {
        drawn.status = Exit::Refused;
        drawn.refusal = hasEnded ? Text::tr("There is nothing to draw.")
                                 : Text::tr("modwright-studio stopped before the picture was written.");
    }
    return drawn;
}

/// Finding and reading the assets is left to the studio, so that it happens once.
Exit runRender(const RenderRequest& request)
{
    for (const QString& attachment : request.attachments) {
        if (const auto pair = splitAssignment(attachment); !pair)
            return request.console.fail(Exit::Usage, pair.error());
    }
    const auto studio = findStudio();
    if (!studio)
        return request.console.fail(Exit::Refused, studio.error());

    const DrawnPictures drawn = drawPictures(*studio, request);
    std::ranges::for_each(drawn.remarks, Console::log);
    if (drawn.status != Exit::Done)
        return request.console.fail(drawn.status, drawn.refusal);
    request.console.print(request.isAll ? Value::Map{{"pictures", drawn.written}, {"skipped", drawn.skipped}}
                                        : *drawn.written.front().map(),
                          drawn.lines);
    return Exit::Done;
}

bool isPictureSize(const QString& size)
{
    const QStringList sides = size.split('x');
    return sides.size() == 2 && std::ranges::all_of(sides, [](const QString& side) {
               return side.toInt() > 0 && side.toInt() <= longestPictureSide;
           });
}

} // namespace

void addRender(const Command& program)
{
    const auto request = std::make_shared<RenderRequest>();
    const Command command = program.add(
        "render", Text::tr("Draw an asset to a PNG or JPEG, with or without a display"),
        Text::tr("Example:\n  modwright render my-mod --asset bike:falcon -o falcon.png --preview look=ai1"));
    request->declare(command);
    request->declareAsset(command, Text::tr("The asset, unless PATH has only one"));
    command.value("-o,--output", "FILE.png", request->output,
                  Text::tr("A JPEG if it ends in .jpg. Missing folders are made"), Need::Required);
    command.flag("--all", request->isAll,
                 Text::tr("Draw every asset, each to a PNG of 512x512 in the folder that -o names"));
    command.value("--size", "WxH", request->size, Text::tr("In pixels (1280x720, or the view's own size)"));
    command.value("--view", "VIEW", request->view,
                  Text::tr("front, side, top or iso (the default), or one of the asset's own: a bike has "
                           "chase, viewer and thumbnail"));
    command.number("--time", "SECONDS", request->time,
                   Text::tr("The moment to draw, for an asset that moves (one that shows it well)"));
    command.flag("--no-overlays", request->noOverlays,
                 Text::tr("Leave out sockets, colliders, labels and the grid"));
    command.values("--preview", "NAME=VALUE", request->previews,
                   Text::tr("A choice from the viewport's toolbar. May be repeated"));
    command.values("--attach", "SOCKET=ASSET", request->attachments,
                   Text::tr("Put an asset, or the model at a path, on a socket. May be repeated"));
    command.choice("--theme", request->theme, {"dark", "light"}, Text::tr("The background (dark)"));
    command.onRun([request] {
        if (!request->size.isEmpty() && !isPictureSize(request->size))
            return request->console.fail(
                Exit::Usage,
                Text::tr("--size must be like 1280x720, with sides from 1 to %1.").with(longestPictureSide));
        if (request->isAll && !request->assetId.isEmpty())
            return request->console.fail(Exit::Usage, Text::tr("Give either --all or --asset, not both."));
        if (request->output.isEmpty())
            return request->console.fail(Exit::Usage, Text::tr("--output cannot be empty."));
        return request->withWorkspace([&](const Opened&) { return runRender(*request); });
    });
}

} // namespace mw::cli
