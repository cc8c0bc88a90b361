#include "base/Spelling.h"
#include "files/FileRules.h"
#include "files/Path.h"
#include "kits/library/Conventions.h"
#include "kits/library/Credits.h"
#include "kits/library/LibraryRules.h"
#include "kits/library/checks/Checks.h"
#include "kits/library/upkeep/Recording.h"
#include "json/Slips.h"

namespace mw::library {
namespace {

/// The checks of one pack whose receipt can be used.
class PackChecker {
public:
    PackChecker(const Mod& mod, const Catalog& catalog, const Pack& pack, Findings& findings)
        : m_mod(mod), m_files(filesOf(mod, pack)), m_catalog(catalog), m_pack(pack), m_findings(findings)
    {
    }

    void check()
    {
        if (!m_pack.entries.empty()) {
            checkLicence();
            checkFileLicences();
            checkCredits();
            checkPackKind();
            checkSharedScale(m_pack, m_findings);
        }
        checkUnlisted();
        checkLinked();
        checkReused();
    }

private:
    bool hasNotice(bool (*isNamed)(const QString&)) const
    {
        return std::ranges::any_of(m_files.list(m_pack.folder), [&](const QString& name) {
            return isNamed(name) && m_files.stamp(path::join(m_pack.folder, name)).size > 0;
        });
    }

    /// Whether an item lacks this, and no other finding says why.
    bool lacks(QString Entry::* member, const char* key) const
    {
        const json::Node stated = m_pack.root()[key];
        return (!stated || stated.string() || stated.type() == json::Type::Null) &&
               std::ranges::any_of(m_pack.entries, &QString::isEmpty, member);
    }

    void checkLicence()
    {
        const json::Node slip = json::misspelt(m_pack.root(), "license");
        if (lacks(slip ? &Entry::originalLicence : &Entry::fileLicence, "license")) {
            Finding& finding = m_findings.add(
                rules::library::licenceMissing, m_pack.locate("/license"),
                Text::tr("The receipt of %1 names no \"license\", so nobody can tell what its models may be "
                         "used for.")
                    .with(inQuotes(m_pack.id)),
                Text::tr("Look it up where the models came from. An SPDX id such as CC0-1.0 is best."));
            if (slip) {
                finding.hint =
                    Text::tr("%1 is not read: this key is spelled \"license\".").with(inQuotes(slip.key()));
                finding.fix = {FixKind::Safe,
                               Text::tr("Rename it"),
                               {{m_pack.receipt, RenameKey{slip.pointer(), "license"}}}};
            }
        } else if (!hasNotice(isLicenceName)) {
            m_findings.add(rules::library::licenceMissing, m_pack.locate("/license"),
                           Text::tr("The pack %1 has no License.txt or *-License.txt with its licence in it.")
                               .with(inQuotes(m_pack.id)),
                           Text::tr("Copy the notice that came with the models into the pack's folder."));
        }
    }

    /// A key that just misses its item's file would leave that item under the pack's licence.
    void checkFileLicences()
    {
        const json::Node licences = m_pack.root()["fileLicences"];
        for (const json::Node licence : licences.isObject() ? licences : json::Node()) {
            const QString file = m_pack.resolve(licence.key()).value_or(QString());
            if (file.isEmpty() || m_pack.listedPaths.contains(file) || m_files.exists(file))
                continue;
            const auto items = m_catalog.itemsOf(m_pack);
            const auto meant = std::ranges::find_if(items, [&](const Item& item) {
                return item.model &&
                       path::nameOf(item.entry->path).compare(path::nameOf(file), Qt::CaseInsensitive) == 0 &&
                       !m_pack.json->find(item.entry->licencePointer);
            });
            if (meant != items.end())
                m_findings
                    .add(rules::library::receiptField, m_pack.locate(licence.pointer()),
                         Text::tr("The licence for %1 is ignored: the item's file is %2.")
                             .with(inQuotes(licence.key()), inQuotes(meant->entry->file)))
                    .fix = {FixKind::Suggested,
                            Text::tr("Rename it"),
                            {{m_pack.receipt, RenameKey{licence.pointer(), meant->entry->file}}}};
        }
    }

    void checkCredits()
    {
        if (lacks(&Entry::creator, "creator")) {
            m_findings.add(
                rules::library::creditsMissing, m_pack.locate("/creator"),
                Text::tr("The receipt of %1 names no \"creator\", so its models cannot be credited.")
                    .with(inQuotes(m_pack.id)),
                Text::tr("Look it up where the models came from."));
        } else if (!hasNotice(isCreditsName)) {
            Finding& finding =
                m_findings.add(rules::library::creditsMissing, m_pack.locate("/creator"),
                               Text::tr("The pack %1 has no CREDITS.txt with its attribution in it.")
                                   .with(inQuotes(m_pack.id)),
                               Text::tr("It can be written from the receipt."));
            if (!std::ranges::any_of(m_pack.entries, &QString::isEmpty, &Entry::fileLicence))
                finding.fix = {FixKind::Safe,
                               Text::tr("Write it"),
                               {{path::join(m_pack.folder, creditsName), WriteFile{creditsFile(m_pack)}}}};
        }
    }

    void checkPackKind()
    {
        checkKind(m_pack, m_pack.root(), m_findings);
        if (lacks(&Entry::kind, "kind"))
            m_findings.add(rules::library::kindUnknown, m_pack.locate("/kind"),
                           Text::tr("The pack %1 names no \"kind\", so its sizes cannot be judged.")
                               .with(inQuotes(m_pack.id)),
                           Text::tr("Name the kind that most of its models have."));
    }

    void checkUnlisted()
    {
        QSet<QString> listed = m_pack.listedPaths;
        for (const Item& item : m_catalog.itemsOf(m_pack)) {
            if (!item.model)
                listed.insert(findMislaid(m_mod, item).value_or(QString()));
        }
        for (const QString& file : modelFilesOf(m_files, m_pack.folder)) {
            if (listed.contains(file))
                continue;
            const QString name = inQuotes(path::relativeTo(m_pack.folder, file));
            if (const auto start = m_files.readStart(file, 0);
                !start && start.error().cause == ReadError::Cause::OutsideRoot) {
                m_findings.add(
                    rules::file::outsideRoot, {{file}},
                    Text::tr("%1 is a link to somewhere outside its pack, so it was not read.").with(name),
                    Text::tr("Replace the link with a copy of the file."));
                continue;
            }
            Finding& finding = m_findings.add(
                rules::library::fileUnlisted, {{file}},
                Text::tr("%1 has no entry in the receipt, so it has no size and no licence.").with(name),
                Text::tr(
                    "If it has the pack's creator and licence, list it. Else add it again with its own."));
            if (const auto model = measure(*m_mod.cache, m_files, file); !model->findings.hasErrors())
                finding.fix = {FixKind::Suggested, Text::tr("List it"), listInReceipt(m_pack, file, *model)};
        }
    }

    void checkLinked()
    {
        QSet<QString> covered;
        for (const json::Node hash : m_pack.root()["fileHashes"]) {
            const auto file = m_pack.resolve(hash.key());
            const QString actual = file ? hashOf(*m_mod.cache, m_files, *file) : QString();
            covered.insert(file.value_or(QString()));
            if (!file)
                m_findings.add(
                    rules::file::outsideRoot, m_pack.locate(hash.pointer()),
                    Text::tr("%1 lies outside the pack, so it was not read.").with(inQuotes(hash.key())),
                    Text::tr("Move the file into the pack's models folder."));
            else if (!actual.isEmpty() && actual != hashIn(hash) && !isLfsPointer(*file))
                m_findings.push_back(
                    hashMismatch(m_files, *file, hashIn(hash), m_pack.locate(hash.pointer())));
        }
        for (const Item& item : m_catalog.itemsOf(m_pack)) {
            for (const QString& file :
                 item.model && !item.findings.hasErrors() ? item.model->linked : QStringList()) {
                if (covered.contains(file))
                    continue;
                covered.insert(file);
                m_findings
                    .add(rules::library::linkedUnhashed, m_pack.locate(item.entry->pointer + "/file"),
                         Text::tr("%1 needs %2, which no hash covers, so a change to it would go unnoticed.")
                             .with(inQuotes(item.entry->file),
                                   inQuotes(path::relativeTo(m_pack.folder, file))),
                         Text::tr("Record its hash under \"fileHashes\", or embed it in the model."))
                    .fix = {FixKind::Suggested,
                            Text::tr("Record its hash"),
                            {setFileHash(m_pack, file, hashOf(*m_mod.cache, m_files, file))}};
            }
        }
    }

    /// The models that link to it report that.
    bool isLfsPointer(const QString& file) const
    {
        Findings reasons;
        return !readOrReport(m_files, file, {}, reasons);
    }

    /// Whether a fault in that pack's receipt, which has its own finding, may be what hides the item.
    static bool mayList(const Pack& pack, const QString& id)
    {
        for (const json::Node item : pack.root()["items"]) {
            if (const QString own = textOf(item["id"]); own == id || pack.id + '/' + own == id)
                return true;
        }
        return !pack.isUsable;
    }

    void checkReused()
    {
        const json::Node reused = m_pack.root()["reused"];
        for (const json::Node entry : reused.isArray() ? reused : json::Node()) {
            const QString id = textOf(entry);
            const auto owner = std::ranges::find(m_catalog.packs(), id.section('/', 0, 0), &Pack::id);
            if (m_catalog.find(id) != nullptr || (owner != m_catalog.packs().end() && mayList(**owner, id)))
                continue;
            Finding& finding =
                m_findings.add(rules::library::reuseDangling, m_pack.locate(entry.pointer()),
                               Text::tr("The pack reuses %1, which no pack lists.")
                                   .with(inQuotes(entry.value().toDisplay())),
                               Text::tr("Name an item as <pack>/<item>, or remove the entry."));
            if (const auto meant = nearMatch(id, m_catalog.nearestIds(id, 2)))
                finding.fix = {FixKind::Suggested,
                               Text::tr("Make it %1").with(*meant),
                               {{m_pack.receipt, SetValue{entry.pointer(), *meant}}}};
        }
    }

    const Mod& m_mod;
    Files m_files;
    const Catalog& m_catalog;
    const Pack& m_pack;
    Findings& m_findings;
};

void checkDuplicates(const Catalog& catalog, Findings& findings)
{
    QHash<QString, const Item*> owners;
    for (const Item& item : catalog.items()) {
        if (!item.model || item.hasChanged() || item.model->findings.hasErrors())
            continue;
        const Item*& owner = owners[item.model->sha256];
        if (owner == nullptr)
            owner = &item;
        else if (owner->pack != item.pack)
            findings.add(rules::library::fileDuplicate, item.pack->locate(item.entry->pointer + "/file"),
                         Text::tr("%1 is byte for byte the same file as %2.")
                             .with(inQuotes(item.id()), inQuotes(owner->id())),
                         Text::tr("Remove it, and list %1 under \"reused\".").with(inQuotes(owner->id())));
    }
}

} // namespace

Findings checkPacks(const Mod& mod, const Catalog& catalog)
{
    Findings findings;
    for (const auto& pack : catalog.packs()) {
        findings.append(pack->findings);
        if (pack->isUsable)
            PackChecker(mod, catalog, *pack, findings).check();
    }
    for (const QString& id : catalog.packs().empty() ? QStringList() : packIds(mod)) {
        const QString folder = packFolder(mod, id);
        if (!readPack(mod, id) && !modelFilesOf(mod.files, folder).isEmpty())
            findings.add(
                rules::library::receiptMissing, {{path::join(folder, receiptName)}},
                Text::tr("The pack %1 has models but no PROVENANCE.json, so they are not in the catalog.")
                    .with(inQuotes(id)),
                Text::tr(
                    "Add its models folder to this pack, in the window or with \"modwright library add\"."));
    }
    checkDuplicates(catalog, findings);
    return findings;
}

} // namespace mw::library
