#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Search.h"
#include "files/Sha256.h"
#include "kits/library/LibraryRules.h"
#include "kits/library/checks/Checks.h"
#include "kits/library/upkeep/Recording.h"
#include "json/Slips.h"

namespace mw::library {
namespace {

bool differsInLineEnds(const QByteArray& bytes, const QString& recorded)
{
    const QByteArray bare = QByteArray(bytes).replace("\r\n", "\n");
    return sha256(bare) == recorded || sha256(QByteArray(bare).replace('\n', "\r\n")) == recorded;
}

bool isReachable(const Files& files, const Entry& entry)
{
    return !entry.path.isEmpty() && files.exists(entry.path) && !files.isFromBase(entry.path);
}

Finding unreachable(const Mod& mod, const Item& item)
{
    const Entry& entry = *item.entry;
    const Location at = item.pack->locate(entry.pointer + "/file");
    Finding finding =
        entry.path.isEmpty()
            ? Finding(rules::file::outsideRoot, at,
                      Text::tr("%1 lies outside the pack, so it was not read.").with(inQuotes(entry.file)),
                      Text::tr("Move the model into the pack's models folder. If another pack owns it, list "
                               "it under \"reused\"."))
            : Finding(rules::file::missing, at,
                      Text::tr("The receipt lists %1, which does not exist.").with(inQuotes(entry.file)),
                      Text::tr("Restore the file, or remove the item."));
    if (const auto meant = findMislaid(mod, item)) {
        const QString file = path::relativeTo(item.pack->folder, *meant);
        finding.hint = Text::tr("The file is called %1. Spell it exactly so.").with(inQuotes(file));
        finding.fix = {FixKind::Safe, Text::tr("Correct the name"), repoint(item, file)};
    } else {
        offerMeant(
            finding, filesOf(mod, *item.pack), {item.pack->folder}, entry.file, [&](const QString& file) {
                const bool isTaken = item.pack->listedPaths.contains(path::join(item.pack->folder, file));
                return isTaken ? Edits() : repoint(item, file);
            });
    }
    return finding;
}

void checkCompression(const Item& item, const Measure& model, Findings& findings)
{
    const Entry& entry = *item.entry;
    const json::Node root = item.pack->root();
    if (model.compression == gltf::Compression::None || saysCompressed(entry.basis) || root["compressor"] ||
        json::misspelt(root, "fileLicences"))
        return;
    findings
        .add(rules::library::compressionUndeclared, item.pack->locate(entry.pointer + "/file"),
             Text::tr("%1 is compressed with %2, and the receipt does not say so. A loader without that "
                      "decoder refuses it.")
                 .with(inQuotes(entry.file), gltf::nameOf(model.compression)),
             Text::tr("Say so in the basis of its \"fileLicences\" entry."))
        .fix = {FixKind::Safe, Text::tr("Say so"),
                setFileLicence(item, entry.fileLicence, withCompression(entry.basis, model.compression))};
}

} // namespace

std::optional<QString> findMislaid(const Mod& mod, const Item& item)
{
    const Entry& entry = *item.entry;
    const Files files = filesOf(mod, *item.pack);
    if (isReachable(files, entry))
        return std::nullopt;
    if (auto meant = entry.path.isEmpty() ? std::nullopt : files.findIgnoringCase(entry.path))
        return meant;
    QStringList unlisted = entry.sha256.isEmpty() ? QStringList() : modelFilesOf(files, item.pack->folder);
    unlisted.removeIf([&](const QString& file) { return item.pack->listedPaths.contains(file); });
    // Where a whole folder has moved, the name spares hashing all of it for each item.
    const QString name = '/' + path::nameOf(entry.path);
    std::ranges::stable_partition(unlisted, [&](const QString& file) { return file.endsWith(name); });
    const auto found = std::ranges::find(
        unlisted, entry.sha256, [&](const QString& file) { return hashOf(*mod.cache, files, file); });
    return found == unlisted.end() ? std::nullopt : std::optional(*found);
}

Finding hashMismatch(const Files& files, const QString& path, const QString& recorded,
                     const Location& location)
{
    constexpr qsizetype shownDigits = 12;
    const QByteArray bytes = files.contents(path).value_or("");
    const QString name = inQuotes(path::relativeTo(files.root(), path));
    static const QRegularExpression digest("^[0-9a-f]{64}$");
    if (!digest.match(recorded).hasMatch())
        return {rules::library::hashMismatch, location,
                Text::tr("%1 cannot be verified: what the receipt records is not a SHA-256 of 64 hex digits.")
                    .with(name),
                Text::tr("If this is the file that was licensed, accept it in the Asset menu or with "
                         "\"modwright library accept\".")};
    if (differsInLineEnds(bytes, recorded))
        return {rules::library::hashMismatch, location,
                Text::tr("%1 differs from the file in the receipt only in its line endings.").with(name),
                Text::tr("Git probably converted them. Add \"packs/*/models/** -text\" to .gitattributes and "
                         "check it out again.")};
    return {rules::library::hashMismatch, location,
            Text::tr("%1 is not the file in the receipt: its SHA-256 starts %2, not %3.")
                .with(name, sha256(bytes).left(shownDigits), recorded.left(shownDigits)),
            Text::tr("Restore the file. If the change was meant, accept it in the Asset menu or with "
                     "\"modwright library accept\".")};
}

std::shared_ptr<const Measure> checkModel(const Mod& mod, const Item& item, Findings& findings)
{
    const Entry& entry = *item.entry;
    const Files files = filesOf(mod, *item.pack);
    if (!isReachable(files, entry)) {
        findings.push_back(unreachable(mod, item));
        return nullptr;
    }
    auto model = measure(*mod.cache, files, entry.path);
    if (model->sha256.isEmpty()) {
        findings.append(model->findings);
        if (Finding& cause = findings.back(); cause.rule == rules::file::outsideRoot.id)
            cause.message = Text::tr("%1 is a link to somewhere outside its pack, so it was not read.")
                                .with(inQuotes(entry.file));
        return nullptr;
    }

    // Whatever else is wrong with a file that has changed has that one cause.
    if (!entry.sha256.isEmpty() && entry.sha256 != model->sha256) {
        Finding mismatch =
            hashMismatch(files, entry.path, entry.sha256, item.pack->locate(entry.pointer + "/sha256"));
        if (model->findings.hasErrors())
            mismatch.message = Text::tr("%1 It cannot be loaded either.").with(mismatch.message);
        findings.push_back(mismatch);
        return model;
    }
    findings.append(model->findings);
    if (entry.sha256.isEmpty() && (!entry.source["sha256"] || entry.source["sha256"].string()))
        findings
            .add(rules::library::hashMissing, item.pack->locate(entry.pointer),
                 Text::tr("The receipt has no sha256 for %1, so a change to it would go unnoticed.")
                     .with(inQuotes(entry.file)),
                 Text::tr("Make sure that it is the file that was licensed, and record its hash."))
            .fix = {FixKind::Suggested,
                    Text::tr("Record its hash"),
                    {{item.pack->receipt, SetValue{entry.pointer + "/sha256", model->sha256}}}};
    checkCompression(item, *model, findings);
    return model;
}

} // namespace mw::library
