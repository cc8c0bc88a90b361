#include "review/overview/Marks.h"

#include "files/Encoding.h"
#include "files/Save.h"
#include "files/Sha256.h"
#include "files/Wrapper.h"
#include "review/overview/Fingerprints.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace mw::overview {
namespace {

Result<QJsonObject> readMarksFile(const QString& top)
{
    QFile file(marksFileOf(top));
    if (!file.exists())
        return QJsonObject{{"format", 1}, {"mod", top}};
    if (!file.open(QIODevice::ReadOnly))
        return failure(
            Text::tr("The marks in %1 cannot be read: %2.").with(file.fileName(), file.errorString()));
    const QByteArray bytes = file.readAll();
    QJsonObject stored = QJsonDocument::fromJson(Encoding(bytes).decode(bytes)).object();
    const int format = stored.value("format").toInt();
    if (format > 1)
        return failure(Text::tr("The marks in %1 have format %2, from a newer Modwright.")
                           .with(file.fileName(), format));
    if (format != 1 || !stored.value("marks").isObject())
        return failure(Text::tr("The marks in %1 are damaged. Mend the file, or delete it to start again.")
                           .with(file.fileName()));
    return stored;
}

Marks marksIn(const QJsonObject& file)
{
    const QJsonObject stored = file["marks"].toObject();
    Marks marks;
    for (const QString& id : stored.keys()) {
        const QJsonValue one = stored[id];
        Mark mark{.comment = one["comment"].toString(), .fingerprint = one["fingerprint"].toString()};
        for (const Standing standing : {Standing::Approved, Standing::NeedsWork}) {
            if (one["mark"] == standingId(standing))
                mark.given = standing;
        }
        marks.insert(id, mark);
    }
    return marks;
}

/// Gives each mark whose asset is gone to the one asset that has its id but for a top folder, or to each of
/// those that now share its id.
Marks underIdsOf(const Report& report, const Marks& marks)
{
    QSet<QString> ids;
    QMultiHash<QString, QString> heirs;
    QMultiHash<QString, QString> twins;
    for (const auto& asset : report.assets) {
        const QString& id = asset->asset.id;
        ids += id;
        if (id.contains('@') && !marks.contains(id))
            twins.insert(id.section('@', 0, 0), id);
        for (const QString& name : marks.contains(id) ? QSet<QString>() : QSet{id, idWithoutWrapper(id)})
            heirs.insert(name, id);
    }
    Marks renamed;
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const QString& id = mark.key();
        for (const QString& twin : twins.values(id))
            renamed.insert(twin, *mark);
        const QStringList found = heirs.values(heirs.contains(id) ? id : idWithoutWrapper(id));
        if (!twins.contains(id))
            renamed.insert(!ids.contains(id) && found.size() == 1 ? found.first() : id, *mark);
    }
    return renamed;
}

} // namespace

QString standingId(Standing standing)
{
    return std::array{"unmarked", "approved", "needs-work", "lapsed"}[std::size_t(standing)];
}

Text standingName(Standing standing)
{
    return std::array{Text::tr("Not reviewed"), Text::tr("Approved"), Text::tr("Needs work"),
                      Text::tr("Changed since marked")}[std::size_t(standing)];
}

Text Mark::describe() const
{
    if (standing() != Standing::Lapsed)
        return standingName(given);
    return given == Standing::Approved ? Text::tr("Changed since it was approved")
                                       : Text::tr("Changed since it needed work");
}

QString marksFileOf(const QString& top)
{
    const QFileInfo info(top);
    const QString real = info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/marks/" +
           sha256(real.toUtf8()).first(24) + ".json";
}

Result<Marks> readMarks(const Workspace& workspace, const Report& report)
{
    Fingerprints fingerprints(workspace, report);
    return readMarks(workspace.origin().top(), [&](const QString& id) { return fingerprints.of(id); });
}

Result<Marks> readMarks(const QString& top, const std::function<QString(const QString&)>& fingerprintOf)
{
    return readMarksFile(top).map([&](const QJsonObject& file) {
        Marks marks = marksIn(file);
        for (auto mark = marks.begin(); mark != marks.end(); ++mark)
            mark->hasLapsed = mark->fingerprint != fingerprintOf(mark.key());
        return marks;
    });
}

Result<> writeMarks(const QString& top, const Marks& marks)
{
    const QString path = marksFileOf(top);
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(2000))
        return failure(Text::tr("The marks cannot be saved in %1, which is in use or read-only.").with(path));
    return readMarksFile(top).and_then([&](QJsonObject file) {
        QJsonObject stored = file["marks"].toObject();
        for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
            QJsonObject one = stored.take(mark.key()).toObject();
            one["mark"] = standingId(mark->given);
            one["comment"] = mark->comment;
            one["fingerprint"] = mark->fingerprint;
            if (mark->given != Standing::Unmarked || !mark->comment.isEmpty())
                stored[mark.key()] = one;
        }
        file["marks"] = stored;
        return saveOutput(path, QJsonDocument(file).toJson());
    });
}

Result<qsizetype> adoptMarks(const QString& top, const QString& otherTop, const Report& report)
{
    const Result<Marks> own = readMarksFile(top).map(marksIn);
    Result<Marks> others = readMarksFile(otherTop).map(
        [&](const QJsonObject& file) { return underIdsOf(report, marksIn(file)); });
    if (!own || !others)
        return failure((own ? others : own).error());
    for (const QString& id : own->keys())
        others->remove(id);
    return (others->isEmpty() ? Result<>() : writeMarks(top, *others)).map([&] { return others->size(); });
}

} // namespace mw::overview
