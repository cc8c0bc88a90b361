#include "review/overview/UnusedFiles.h"

#include "files/Encoding.h"
#include "files/Path.h"
#include "files/Search.h"

#include <QRegularExpression>

namespace mw::overview {
namespace {

bool needsNoReference(const QString& file)
{
    static const QRegularExpression pattern(
        R"((^|/)(\.(git|editorconfig|prettier|eslint|npm)[^/]*(/.*)?)"
        R"(|(readme|licen[cs]e|copying|credits|changelog|changes|notice|authors|install|makefile)[^/]*)"
        R"(|modwright[^/]*\.json|package(-lock)?\.json|tsconfig[^/]*\.json|[^/]*\.(contract|baseline)\.json)"
        R"(|[^/]*\.(md|pdf|html|css|cs|dso|gui|mis|hfl|vl2|tsx?|[cm]?js|py|sh|bat|dll|exe|ya?ml|toml|meta|blend))$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(file).hasMatch();
}

void noteFilesRead(const Footprint& footprint, QSet<QString>& read, QSet<const Footprint*>& seen)
{
    for (const auto& [file, stamp] : footprint.files)
        read += foldedName(file);
    for (const auto& borrowed : footprint.borrowed) {
        if (!seen.contains(borrowed.get())) {
            seen += borrowed.get();
            noteFilesRead(*borrowed, read, seen);
        }
    }
}

/// As folded names: a file that was sought in the wrong letter case is wanted all the same.
QSet<QString> filesReadByKits(const Workspace& workspace, const Report& report)
{
    Footprint ofMods;
    for (const QString& root : report.roots) {
        for (const Kit* kit : workspace.kits())
            kit->checkMod(workspace.mod(report.files.recording(&ofMods), root));
    }
    QSet<QString> read;
    QSet<const Footprint*> seen;
    noteFilesRead(ofMods, read, seen);
    for (const auto& asset : report.assets) {
        for (const QString& file : asset->asset.files)
            read += foldedName(file);
        noteFilesRead(asset->footprint, read, seen);
    }
    return read;
}

/// Takes out of `wanted`, whose keys are in lower case, each name that the text has between delimiters.
void strikeNamesIn(const QString& text, QSet<QString>& wanted)
{
    const QString lower = text.toLower();
    for (const QStringView delimiters : {u"\"/\\\r\n", u"\"'`/\\\r\n()[]<>=,;:?# \t"}) {
        qsizetype start = 0;
        for (qsizetype at = 0; at <= lower.size(); ++at) {
            if (at < lower.size() && (lower[at].isLetterOrNumber() || !delimiters.contains(lower[at])))
                continue;
            if (at > start)
                wanted.remove(QString::fromRawData(lower.constData() + start, at - start));
            start = at + 1;
        }
    }
}

/// Those of `suspects` that no text among `all` names.
QStringList neverNamed(const Files& files, const QStringList& all, QStringList suspects)
{
    static const QRegularExpression omitsSuffixes(R"(\.(cs|mis|gui|ifl|dml)$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 longestText = qint64(8) << 20;
    const auto nameOf = [](const QString& file) { return path::nameOf(file).toLower(); };
    const auto stemOf = [](const QString& file) { return path::stemOf(file).toLower(); };
    QSet<QString> names;
    QSet<QString> stems;
    for (const QString& file : suspects) {
        names += nameOf(file);
        stems += stemOf(file);
    }
    for (const QString& file : all) {
        if (names.isEmpty() || files.stamp(file).size > longestText)
            continue;
        const QByteArray start = files.readStart(file, 512).value_or(QByteArray());
        if (Encoding(start).decode(start).contains('\0'))
            continue;
        const QByteArray bytes = files.contents(file).value_or(QByteArray());
        const QString text = QString::fromUtf8(Encoding(bytes).decode(bytes));
        strikeNamesIn(text, names);
        if (omitsSuffixes.match(file).hasMatch())
            strikeNamesIn(text, stems);
    }
    suspects.removeIf(
        [&](const QString& file) { return !names.contains(nameOf(file)) || !stems.contains(stemOf(file)); });
    return suspects;
}

bool replacesFileOfBase(const Report& report, const QString& file)
{
    return std::ranges::any_of(report.roots, [&](const QString& root) {
        const Files mod = report.files.within(root);
        return path::isWithin(root, file) && std::ranges::any_of(mod.baseFolders(), [&](const QString& base) {
                   return mod.exists(path::join(base, path::relativeTo(root, file)));
               });
    });
}

} // namespace

Inventory inventoryOf(const Workspace& workspace, const Report& report)
{
    const Origin& origin = workspace.origin();
    const QSet<QString> read = filesReadByKits(workspace, report);
    Inventory inventory;
    QStringList all;
    QStringList suspects;
    for (const QString& folder : report.folders) {
        for (const QString& name : report.files.list(folder)) {
            if (name.endsWith('/'))
                continue;
            const QString file = path::join(folder, name);
            all += file;
            if (!path::isWithin(origin.focus(), file))
                continue;
            ++inventory.files;
            inventory.bytes += report.files.stamp(file).size;
            if (!read.contains(foldedName(file)) && !needsNoReference(file) &&
                !replacesFileOfBase(report, file))
                suspects += file;
        }
    }
    for (const QString& file : neverNamed(report.files, all, suspects))
        inventory.unused.push_back({origin.shown(file), report.files.stamp(file).size});
    std::ranges::stable_sort(inventory.unused, std::greater(), &SizedFile::bytes);
    return inventory;
}

Text unusedCaveat()
{
    return Text::tr("No asset reads these files and no text file names them. A game may still load one by "
                    "convention, so ask before deleting it.");
}

} // namespace mw::overview
