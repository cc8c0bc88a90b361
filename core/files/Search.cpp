#include "files/Search.h"

#include "files/Path.h"

namespace mw {
namespace {

bool isLitter(const QString& name)
{
    return name.startsWith('.') || name == "node_modules/" || name == "__MACOSX/";
}

/// In JSON, the backslashes of `models\barrel.glb` are read as escapes, without complaint.
QString withForwardSlashes(QString written)
{
    for (const auto& [control, letter] : {std::pair('\b', "/b"), std::pair('\f', "/f"), std::pair('\n', "/n"),
                                          std::pair('\r', "/r"), std::pair('\t', "/t")})
        written.replace(control, letter);
    return written.replace('\\', '/');
}

/// Gives up in a large tree, such as a downloads folder that one file was opened in.
std::optional<QString> onlyNamesake(const Files& files, const QString& name)
{
    constexpr qsizetype mostFolders = 200;
    QStringList folders{files.root()};
    QStringList found;
    for (qsizetype next = 0; next < folders.size(); ++next) {
        if (next == mostFolders)
            return std::nullopt;
        for (const QString& entry : files.list(folders[next])) {
            if (isLitter(entry))
                continue;
            if (entry.endsWith('/'))
                folders += path::join(folders[next], entry.chopped(1));
            else if (foldedName(entry) == foldedName(name))
                found += path::join(folders[next], entry);
        }
    }
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

} // namespace

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isSkippedFolder(const QString& name)
{
    static const QStringList skipped{".git/", "node_modules/", "dist/", "Library/", "Temp/", "__MACOSX/"};
    return skipped.contains(name);
}

bool startsWithDrive(const QString& path)
{
    return path.size() > 1 && path[1] == ':';
}

QStringList filesUnder(const Files& files, const QString& folder, int depth)
{
    QStringList found;
    for (const QString& name : files.list(folder)) {
        if (isLitter(name))
            continue;
        if (!name.endsWith('/'))
            found += path::join(folder, name);
        else if (depth > 0)
            found += filesUnder(files, path::join(folder, name.chopped(1)), depth - 1);
    }
    return found;
}

std::optional<MeantFile> findMeant(const Files& files, const QStringList& folders, const QString& written)
{
    constexpr qsizetype longestPath = 4096;
    if (written.size() > longestPath)
        return std::nullopt;
    const auto lookUp = [&](const QString& relative) -> std::optional<QString> {
        for (const QString& folder : folders + QStringList{files.root()}) {
            const auto inside = files.resolve(path::join(folder, "_"), relative);
            if (auto real = inside ? files.findIgnoringCase(*inside) : std::nullopt)
                return real;
        }
        return std::nullopt;
    };

    const QString typed = withForwardSlashes(written).trimmed();
    if (const auto real = lookUp(typed))
        return MeantFile{*real, FixKind::Safe};
    // The end of an absolute path is often the same on every machine.
    if (typed.startsWith('/') || typed.contains(":/")) {
        for (qsizetype slash = typed.indexOf('/'); slash >= 0; slash = typed.indexOf('/', slash + 1)) {
            if (const auto real = lookUp(typed.mid(slash + 1)))
                return MeantFile{*real, FixKind::Safe};
        }
    }
    const auto namesake = onlyNamesake(files, path::nameOf(typed));
    return namesake ? std::optional(MeantFile{*namesake, FixKind::Suggested}) : std::nullopt;
}

void offerMeant(Finding& finding, const Files& files, const QStringList& folders, const QString& written,
                const std::function<Edits(const QString&)>& write)
{
    const auto meant = findMeant(files, folders, written);
    const QString right = meant ? path::relativeTo(folders.first(), meant->path) : written;
    if (right == written)
        return;
    constexpr auto composed = QString::NormalizationForm_C;
    finding.hint = (right.normalized(composed) == written.normalized(composed)
                        ? Text::tr("The file is %1, with its accents stored in another way. Only macOS takes "
                                   "the two for one name.")
                        : Text::tr("The file is %1. Spell it exactly so."))
                       .with(inQuotes(right));
    if (Edits edits = write(right); !edits.empty())
        finding.fix = {meant->certainty, Text::tr("Correct the path"), std::move(edits)};
}

} // namespace mw
