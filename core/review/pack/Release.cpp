#include "review/pack/Release.h"

#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Save.h"
#include "files/Sha256.h"
#include "files/ZipLayer.h"
#include "files/ZipWriter.h"
#include "review/pack/ReleaseCredits.h"
#include "workspace/Layers.h"

namespace mw {
namespace {

/// With the links of its folder resolved, as an origin's paths are.
QString resolvedOutput(const QString& output)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(output).absoluteFilePath()));
    return info.exists() ? info.canonicalFilePath()
                         : QDir(resolvedOutput(info.path())).filePath(info.fileName());
}

Result<> checkReleasable(const Origin& origin, const QString& output)
{
    if (origin.scope() != Origin::Scope::Folder)
        return failure(Text::tr("A release is made of a whole folder, such as %1.").with(origin.top()));
    if (!QStringList{"zip", "vl2"}.contains(QFileInfo(output).suffix(), Qt::CaseInsensitive))
        return failure(Text::tr("The name of the archive must end in .zip or .vl2."));
    const QString target = resolvedOutput(output);
    if (target == origin.top())
        return failure(Text::tr("An archive cannot be packed over itself."));
    if (std::ranges::any_of(origin.bases(), [&](const QString& base) {
            return path::isWithin(base, target) && !path::isWithin(origin.top(), target);
        }))
        return failure(Text::tr("The base game is never written."));
    return {};
}

/// Sorts every file into a release's entries or its omissions.
struct ReleaseWalk {
    const Origin& origin;
    const Layer& layer; ///< Unlike a snapshot, it lists links to folders.
    Release& release;
    QString output = resolvedOutput(release.output);

    std::optional<LeftOut> reasonFor(const QString& name, const Layer::Entry& entry) const
    {
        const QString onDisk = QDir::cleanPath(origin.top() + '/' + name);
        if (onDisk == output)
            return LeftOut::Output;
        if (origin.bases().contains(onDisk))
            return LeftOut::BaseGame;
        if (const auto reason = whyLeftOut(release.files, name))
            return reason;
        if (entry.linkTarget && (entry.isFolder || path::isWithin("..", *entry.linkTarget)))
            return LeftOut::Link;
        return std::nullopt;
    }

    void walk(const QString& folder)
    {
        Layer::Listing entries;
        for (const QString& name : release.files.list(folder))
            entries[name.section('/', 0, 0)].isFolder = name.endsWith('/');
        for (const auto& [name, entry] : layer.list(folder)) {
            if (entry.linkTarget)
                entries[name] = entry;
        }
        for (const auto& [name, entry] : entries) {
            const QString file = path::join(folder, name);
            const QString listed = entry.isFolder ? file + '/' : file;
            if (const auto reason = reasonFor(listed, entry))
                release.leftOut.push_back({listed, *reason});
            else if (entry.isFolder)
                walk(file);
            else
                release.entries += file;
        }
    }
};

Result<QDateTime> releaseDate(const Origin& origin, const Release& release)
{
    if (const QString given = qEnvironmentVariable("SOURCE_DATE_EPOCH"); !given.isEmpty()) {
        bool isNumber = false;
        const qint64 seconds = given.toLongLong(&isNumber);
        if (!isNumber)
            return failure(Text::tr("SOURCE_DATE_EPOCH is %1, and must be whole seconds since 1970.")
                               .with(inQuotes(given)));
        return zipDateNear(seconds);
    }
    qint64 newest = origin.isArchive() ? QFileInfo(origin.top()).lastModified().toMSecsSinceEpoch() : 0;
    for (const QString& file : release.entries)
        newest = std::max(newest, release.files.stamp(file).modifiedMs);
    return zipDateNear(newest / 1000);
}

Result<> measureRelease(Release& release)
{
    for (const QString& file : release.entries) {
        const qint64 size = release.files.stamp(file).size;
        if (size > maxFileBytes)
            return failure(Text::tr("%1 is past the limit of %2 GiB.").with(file, maxFileBytes >> 30));
        if (file.contains('\\'))
            return failure(Text::tr("The name %1 has a backslash, which would unpack as a folder. Rename it.")
                               .with(file));
        release.bytes += size;
    }
    if (release.entries.isEmpty())
        return failure(Text::tr("There is nothing here to pack."));
    if (release.entries.size() > maxArchiveEntries || release.bytes > maxReleaseBytes)
        return failure(Text::tr("A release may have at most %1 files, and %2 GiB between them.")
                           .with(maxArchiveEntries, maxReleaseBytes >> 30));
    return {};
}

/// The archive over the source's bases, with the settings and contracts that it does without.
Result<Files> filesAsReleased(const Origin& origin, const Release& release, const QByteArray& archive)
{
    const auto bases = openLayers(origin.bases());
    if (!bases)
        return failure(bases.error());
    Change settings;
    for (const Release::Omission& omission : release.leftOut) {
        if (path::nameOf(omission.path) == settingsFileName || path::hasSuffix(omission.path, contractSuffix))
            settings.append({omission.path, std::nullopt, release.files.contents(omission.path)});
    }
    return ZipLayer::open(release.output, archive).map([&](const auto& own) {
        return Files(own, *bases).with(settings);
    });
}

void addErrorsOfSource(const Report& source, Report& released)
{
    const auto keyOf = [](const Finding& finding) {
        return QStringList{finding.rule, finding.location.place.file, finding.location.place.pointer};
    };
    // A waiver may well be about a file that was left out.
    std::erase_if(released.findings, [](const Finding& finding) {
        return finding.rule == QLatin1StringView(rules::file::waiverUnused.id);
    });
    QSet<QStringList> known;
    for (const Finding& finding : released.findings)
        known += keyOf(finding);
    for (const Finding& finding : source.findings) {
        if (finding.severity == Severity::Error && !known.contains(keyOf(finding)))
            released.findings.push_back(finding);
    }
    released.findings.sort();
}

} // namespace

Result<Release> planRelease(const Workspace& workspace, const Report& source, const QString& output)
{
    const Origin& origin = workspace.origin();
    const auto layer = checkReleasable(origin, output).and_then([&] { return openLayer(origin.top()); });
    if (!layer)
        return failure(layer.error());
    Release release{output, source.files};
    ReleaseWalk{origin, **layer, release}.walk({});
    if (const Result<> fits = measureRelease(release); !fits)
        return failure(fits.error());
    return releaseDate(origin, release).map([&](const QDateTime& date) {
        release.date = date;
        addCredits(source, release);
        release.entries.sort();
        return release;
    });
}

Result<Packed> packRelease(const Workspace& workspace, const Report& source, const Release& release,
                           OnErrors onErrors, const Progress& progress)
{
    if (onErrors == OnErrors::Refuse && source.findings.hasErrors())
        return Packed{source};
    const Result<QByteArray> archive =
        zipOfFiles(release.files, release.entries, release.date,
                   [&](qsizetype done) { return progress(done, release.entries.size()); });
    const Result<Files> files = archive.and_then(
        [&](const QByteArray& bytes) { return filesAsReleased(workspace.origin(), release, bytes); });
    if (!files)
        return failure(files.error());
    std::optional<Report> report = workspace.check(*files, nullptr, progress);
    if (!report)
        return failure(Text::tr("Packing was cancelled."));
    addErrorsOfSource(source, *report);
    if (onErrors == OnErrors::Refuse && report->findings.hasErrors())
        return Packed{*report};
    return saveOutput(release.output, *archive).map([&] {
        return Packed{*report, true, archive->size(), sha256(*archive)};
    });
}

} // namespace mw
