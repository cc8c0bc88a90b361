#include "studio/Picture.h"

#include "kits/AllKits.h"
#include "studio/Reply.h"
#include "studio/Shot.h"
#include "viewport/Snapshotter.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace mw::studio {
namespace {

using PreparedShot = std::shared_ptr<const tl::expected<Shot, Refusal>>;

/// The assets to draw, and where they are read from.
struct Batch {
    std::shared_ptr<const Workspace> workspace;
    Files files;
    std::vector<AssetRef> assets;

    static Result<Batch> open(const Options& options)
    {
        const auto workspace = Workspace::open(options.path, allKits(),
                                               {.bases = options.bases, .contracts = options.contracts});
        const auto files = workspace.and_then([](const auto& opened) { return opened->origin().snapshot(); });
        if (!files)
            return failure(files.error());
        if (options.isAll)
            return Batch{*workspace, *files, (*workspace)->assets(*files)};
        return (*workspace)->choose(*files, options.assetId).map([&](const AssetRef& asset) {
            return Batch{*workspace, *files, {asset}};
        });
    }
};

/// Made from the id, and safe on every system. `taken` keeps apart names that differ only in letter case.
QString pictureNameFor(const QString& id, QSet<QString>& taken)
{
    constexpr qsizetype mostBytes = 200;
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_.]+)");
    QString stem = QString(id).replace(unsafe, "-");
    while (stem.toUtf8().size() > mostBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    QString name = stem;
    for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
        name = stem + '-' + QString::number(number);
    taken.insert(name.toCaseFolded());
    return name + ".png";
}

/// Saves pictures in the background, and tells of each in the order that they were given.
class Saver {
public:
    void add(const QString& id, const QString& file, const QImage& image, const Text& remark)
    {
        m_pending.push_back({id, file, remark, QtConcurrent::run(savePicture, image, file)});
    }

    /// Waits until no more than `mostLeft` are under way.
    Result<> finish(std::size_t mostLeft)
    {
        for (; m_pending.size() > mostLeft; m_pending.pop_front()) {
            const Pending& oldest = m_pending.front();
            if (Result<> saved = oldest.saved.result(); !saved)
                return saved;
            if (!oldest.remark.isEmpty())
                reply("remark", oldest.id, oldest.remark.toString().toUtf8());
            reply("wrote", oldest.id, oldest.file.toUtf8());
        }
        return {};
    }

private:
    struct Pending {
        QString id;
        QString file;
        Text remark;
        QFuture<Result<>> saved;
    };

    std::deque<Pending> m_pending;
};

/// Only this thread draws. Others read the next few assets and save the last few pictures meanwhile.
tl::expected<void, Refusal> drawBatch(const Batch& batch, const Options& options)
{
    constexpr std::size_t mostUnderWay = 3;
    std::deque<QFuture<PreparedShot>> shots;
    const auto prepare = [&](std::size_t index) {
        if (index < batch.assets.size())
            shots.push_back(QtConcurrent::run(
                [workspace = batch.workspace, files = batch.files, asset = batch.assets[index], options] {
                    return std::make_shared<PreparedShot::element_type>(
                        Shot::prepare(*workspace, files, asset, options));
                }));
    };
    for (std::size_t index = 0; index < mostUnderWay; ++index)
        prepare(index);
    // Finding the system's fonts takes as long as reading a model.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });

    const auto snapshotter = Snapshotter::create();
    const auto refusal = [](const Text& reason) { return Refusal{reason}; };
    Saver saver;
    QSet<QString> names;
    for (std::size_t index = 0; index < batch.assets.size(); ++index) {
        const QString& id = batch.assets[index].id;
        const PreparedShot shot = shots.front().result();
        shots.pop_front();
        prepare(index + mostUnderWay);
        if (!*shot && !options.isAll)
            return tl::unexpected(shot->error());
        if (!*shot) {
            reply("skipped", id, shot->error().reason.toString().toUtf8());
            continue;
        }
        const QString file =
            options.isAll ? QDir(options.picture).filePath(pictureNameFor(id, names)) : options.picture;
        const Result<> drawn =
            snapshotter.and_then([&](const auto& made) { return (*shot)->drawWith(*made); })
                .and_then([&](const QImage& image) {
                    saver.add(id, file, image, (*shot)->remark);
                    return saver.finish(mostUnderWay);
                });
        if (!drawn)
            return drawn.map_error(refusal);
    }
    return saver.finish(0).map_error(refusal);
}

} // namespace

void writePictures(const Options& options)
{
    const Result<Batch> batch = Batch::open(options);
    if (!batch)
        return reply("refused", batch.error().toString());
    reply("total", QString::number(batch->assets.size()));
    if (const auto drawn = drawBatch(*batch, options); !drawn)
        reply(drawn.error().isMisuse ? "misused" : "refused", drawn.error().reason.toString());
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace mw::studio
