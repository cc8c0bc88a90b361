#include "kits/library/Credits.h"

#include "files/Path.h"
#include "files/Sha256.h"
#include "gltf/Editing.h"
#include "kits/library/Conventions.h"

namespace mw::library {
namespace {

constexpr const char* provenanceKey = "modwrightLibrary";

// Credits go into a mod's files, so they read the same whoever writes them and are not translated.

QString creatorOrUnknown(const QString& creator)
{
    return creator.isEmpty() ? QString("an unknown creator") : creator.simplified();
}

QString licenceTerms(const QString& licence, const QString& original)
{
    if (licence.isEmpty())
        return "licence unknown";
    return original.isEmpty() || original == licence
               ? licence
               : QString(licence + ", from originals under " + original);
}

QStringList modelsIn(const Workspace& workspace, const Files& files)
{
    const Origin& origin = workspace.origin();
    QStringList models;
    for (const QString& folder : discover(origin, files, {}, std::make_shared<ReadCache>()).folders) {
        for (const QString& name : files.list(folder)) {
            const QString file = path::join(folder, name);
            if (gltf::isModelFile(name) && !name.startsWith("._") && path::isWithin(origin.focus(), file))
                models += file;
        }
    }
    return models;
}

} // namespace

std::vector<Credit> creditsFor(const std::vector<const Item*>& items)
{
    std::map<QStringList, std::vector<const Item*>> groups;
    QSet<const Item*> seen;
    for (const Item* item : items) {
        if (!seen.contains(item))
            groups[{item->entry->creator, item->entry->fileLicence, item->entry->originalLicence}].push_back(
                item);
        seen.insert(item);
    }
    std::vector<Credit> credits;
    credits.reserve(groups.size());
    for (auto& [terms, members] : groups)
        credits.push_back({terms[0], terms[1], terms[2], std::move(members)});
    return credits;
}

QStringList creditLines(const std::vector<Credit>& credits, const CarriedCredits& carried)
{
    QStringList lines;
    for (const Credit& credit : credits) {
        if (!lines.isEmpty())
            lines += QString();
        lines +=
            QString("Models by %1 (%2):")
                .arg(creatorOrUnknown(credit.creator), licenceTerms(credit.licence, credit.originalLicence));
        for (const Item* item : credit.items)
            lines += "  " + item->entry->name.simplified() + " (" + item->id() + ')';
    }
    QStringList earlier;
    for (const auto& [file, credit] : carried)
        earlier += "  " + credit;
    earlier.removeDuplicates();
    if (!earlier.isEmpty() && !lines.isEmpty())
        lines += QString();
    if (!earlier.isEmpty())
        lines += "Models as they were credited when exported:";
    return lines + earlier;
}

QString creditOf(const Entry& entry)
{
    return QString("\"%1\" by %2 (%3)")
        .arg(entry.name, creatorOrUnknown(entry.creator),
             licenceTerms(entry.fileLicence, entry.originalLicence));
}

QString creditLine(const QString& creator, const QString& licence)
{
    return QString("Models by %1 (%2).").arg(creatorOrUnknown(creator), licenceTerms(licence, {}));
}

QByteArray creditsFile(const Pack& pack)
{
    QStringList lines;
    for (const Entry& entry : pack.entries)
        lines += creditLine(entry.creator, entry.fileLicence);
    lines.removeDuplicates();
    return lines.join('\n').toUtf8() + '\n';
}

Edits addCredit(const Files& files, const QString& folder, const QString& creator, const QString& licence)
{
    const QStringList names = files.list(folder);
    const auto found = std::ranges::find_if(names, isCreditsName);
    const QString file = path::join(folder, found == names.end() ? creditsName : *found);
    const QByteArray present = files.contents(file).value_or("");
    const Encoding encoding(present);
    const QByteArray text = encoding.decode(present);
    const QRegularExpression wholeName(
        R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(creator.simplified()) + R"((?![\p{L}\p{N}]))");
    if (QString::fromUtf8(text).contains(wholeName))
        return {};
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    return {{file, WriteFile{encoding.encode(text + (text.isEmpty() || text.endsWith('\n') ? "" : lineEnd) +
                                             creditLine(creator, licence).toUtf8() + lineEnd)}}};
}

Value::Map provenanceOf(const Item& item)
{
    return {{provenanceKey, Value::Map{{"format", 1}, {"id", item.id()}, {"sha256", item.model->sha256}}}};
}

Recognition recognise(const Catalog& catalog, const Workspace& workspace, const Files& files)
{
    QHash<QString, const Item*> byHash;
    for (const Item& item : catalog.items()) {
        if (!item.entry->sha256.isEmpty() && !byHash.contains(item.entry->sha256))
            byHash.insert(item.entry->sha256, &item);
        else if (item.entry->sha256.isEmpty() && item.model)
            byHash.insert(item.model->sha256, &item);
    }

    Recognition result;
    for (const QString& path : modelsIn(workspace, files)) {
        const QByteArray bytes = files.contents(path).value_or("");
        const Item* item = byHash.value(sha256(bytes));
        QString credit;
        if (item == nullptr) {
            const json::Document document(gltf::sourceText(bytes));
            const json::Node asset = document.root()["asset"];
            item = byHash.value(textOf(asset["extras"][provenanceKey]["sha256"]));
            if (asset["extras"][provenanceKey])
                credit = textOf(asset["copyright"]).simplified();
        }
        if (item != nullptr)
            result.known.emplace_back(path, item);
        else if (!credit.isEmpty())
            result.carried[path] = credit;
        else
            result.unknown += path;
    }
    return result;
}

} // namespace mw::library
