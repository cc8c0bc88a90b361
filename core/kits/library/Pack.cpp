#include "kits/library/Pack.h"

#include "base/Spelling.h"
#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Search.h"
#include "gltf/Document.h"
#include "kits/library/Conventions.h"
#include "kits/library/LibraryRules.h"
#include "json/JsonRules.h"
#include "json/Pointer.h"
#include "json/Slips.h"

namespace mw::library {
namespace {

class ReceiptReader {
public:
    explicit ReceiptReader(Pack& pack) : m_pack(pack), m_root(pack.root()) {}

    void read(const Files& files)
    {
        if (const auto format = m_root["format"].number(); format > receiptFormat) {
            m_pack.findings.add(
                rules::file::newerFormat, m_pack.locate("/format"),
                Text::tr("The receipt has format %1, and this Modwright reads only format %2.")
                    .with(*format, receiptFormat),
                Text::tr("Update Modwright."));
        } else if (const auto lack = whatIsMissing(files)) {
            m_pack.findings.add(
                rules::library::receiptShape, m_pack.locate("/items"),
                Text::tr("The receipt %1, so it is read-only here and its models are not in the catalog.")
                    .with(*lack),
                Text::tr("Modwright reads {\"creator\", \"license\", \"items\": [{\"id\", \"file\", "
                         "\"sha256\"}]}. To "
                         "keep this receipt as it is, add the models to a new pack."));
        } else {
            m_pack.isUsable = true;
            readEntries();
        }
    }

private:
    std::optional<Text> whatIsMissing(const Files& files) const
    {
        const json::Node items = m_root["items"];
        if (!m_root.isObject())
            return Text::tr("is not a JSON object with an \"items\" list");
        if (!items && modelFilesOf(files, m_pack.folder).isEmpty())
            return std::nullopt;
        if (!items.isArray())
            return Text::tr("has no list called \"items\"");
        bool hasId = false;
        bool hasFile = false;
        for (const json::Node item : items) {
            hasId = hasId || !textOf(item["id"]).isEmpty();
            hasFile = hasFile || !textOf(item["file"]).isEmpty();
        }
        if (items.size() == 0 || (hasId && hasFile))
            return std::nullopt;
        return hasId     ? Text::tr("gives its items no \"file\"")
               : hasFile ? Text::tr("gives its items no \"id\"")
                         : Text::tr("gives its items neither an \"id\" nor a \"file\"");
    }

    /// The member if it has this type. Null counts as absent.
    json::Node typed(json::Node object, const char* key, json::Type type, const Text& wanted)
    {
        const json::Node value = object[key];
        if (!value || value.type() == json::Type::Null || value.type() == type)
            return value.type() == type ? value : json::Node();
        m_pack.findings.add(rules::library::receiptField, m_pack.locate(value.pointer()),
                            Text::tr("%1 must be %2, so it is ignored.").with(inQuotes(key), wanted));
        return {};
    }

    QString text(json::Node object, const char* key, const QString& fallback = {})
    {
        const QString found = textOf(typed(object, key, json::Type::String, Text::tr("text")));
        return found.isEmpty() ? fallback : found;
    }

    void reportSlip(json::Node slip, const QString& key)
    {
        if (slip)
            m_pack.findings
                .add(rules::library::receiptField, m_pack.locate(slip.pointer()),
                     Text::tr("%1 is ignored: the key is spelled %2.")
                         .with(inQuotes(slip.key()), inQuotes(key)))
                .fix = {
                FixKind::Safe, Text::tr("Rename it"), {{m_pack.receipt, RenameKey{slip.pointer(), key}}}};
    }

    /// The `license` of an item or a file. A slip in its key would pass the pack's off as its own.
    QString ownLicence(json::Node object, const QString& fallback)
    {
        if (!object["license"])
            reportSlip(object["licence"], "license");
        return text(object, "license", fallback);
    }

    void readEntries()
    {
        m_defaults = {.kind = text(m_root, "kind"),
                      .creator = text(m_root, "creator"),
                      .originalLicence = text(m_root, "license")};
        typed(m_root, "reused", json::Type::Array, Text::tr("a list of ids"));
        typed(m_root, "fileHashes", json::Type::Object, Text::tr("an object of hashes by file"));
        for (const json::Node licence :
             typed(m_root, "fileLicences", json::Type::Object, Text::tr("an object of licences by file")))
            m_licences.insert(m_pack.resolve(licence.key()).value_or(licence.key()), licence);
        reportSlip(json::misspelt(m_root, "fileLicences"), "fileLicences");

        qsizetype index = 0;
        for (const json::Node item : m_root["items"])
            readEntry(item, json::below("/items", index++));
    }

    void readEntry(json::Node item, const QString& pointer)
    {
        Entry entry{
            .source = item, .pointer = pointer, .id = textOf(item["id"]), .file = textOf(item["file"])};
        entry.path = m_pack.resolve(entry.file).value_or(QString());
        m_pack.listedPaths.insert(entry.path);
        if (entry.id.isEmpty() || entry.id.contains('/') || entry.file.isEmpty()) {
            Finding& finding = m_pack.findings.add(
                rules::library::receiptField, m_pack.locate(pointer),
                entry.file.isEmpty()
                    ? Text::tr("This item has no \"file\", so it is not in the catalog.")
                    : Text::tr("This item needs an \"id\" without a slash, so it is not in the catalog."));
            if (const QString own = entry.id.section('/', 1); entry.id.startsWith(m_pack.id + '/') &&
                                                              !own.isEmpty() && !own.contains('/') &&
                                                              !entry.file.isEmpty())
                finding.fix = {FixKind::Safe,
                               Text::tr("Make it %1").with(own),
                               {{m_pack.receipt, SetValue{pointer + "/id", own}}}};
            return;
        }
        if (const Entry* first = m_pack.find(entry.id)) {
            m_pack.findings.add(
                rules::library::idRepeated, m_pack.locate(pointer + "/id"),
                first->path == entry.path
                    ? Text::tr("%1 is listed twice, with the same file.").with(inQuotes(entry.id))
                    : Text::tr("The id %1 is already that of %2, so %3 is not in the catalog.")
                          .with(inQuotes(entry.id), inQuotes(first->file), inQuotes(entry.file)),
                Text::tr("Give it an id of its own, or remove the entry."));
            return;
        }

        entry.name = text(item, "name");
        if (entry.name.isEmpty())
            entry.name = titleFrom(entry.id);
        entry.description = text(item, "description");
        for (const json::Node tag : typed(item, "tags", json::Type::Array, Text::tr("a list of words")))
            entry.tags += tag.value().toDisplay();
        entry.kind = text(item, "kind", m_defaults.kind);
        entry.sha256 = hashIn(typed(item, "sha256", json::Type::String, Text::tr("text")));
        entry.creator = text(item, "creator", m_defaults.creator);
        entry.originalLicence = ownLicence(item, m_defaults.originalLicence);
        const json::Node licence = m_licences.value(entry.path);
        entry.fileLicence = licence.string() ? *licence.string() : ownLicence(licence, entry.originalLicence);
        entry.basis = text(licence, "basis");
        entry.licencePointer = json::below("/fileLicences", licence ? licence.key() : entry.file);
        m_pack.indexOfId.insert(entry.id, m_pack.entries.size());
        m_pack.entries.push_back(std::move(entry));
    }

    Pack& m_pack;
    json::Node m_root;
    Entry m_defaults;
    QHash<QString, json::Node> m_licences;
};

} // namespace

const Entry* Pack::find(const QString& itemId) const
{
    return indexOfId.contains(itemId) ? &entries[indexOfId[itemId]] : nullptr;
}

std::optional<QString> Pack::resolve(const QString& file) const
{
    return Files().within(folder).resolve(receipt, QString(file).replace('\\', '/'));
}

qsizetype Pack::memoryBytes() const
{
    return json->text().size() * 8;
}

QString packFolder(const Mod& mod, const QString& id)
{
    return path::join(mod.path(packsFolder), id);
}

QStringList packIds(const Mod& mod)
{
    QStringList ids;
    for (const QString& name : mod.files.list(mod.path(packsFolder))) {
        if (name.endsWith('/') && !name.startsWith('.'))
            ids += name.chopped(1);
    }
    ids.sort();
    return ids;
}

std::shared_ptr<const Pack> readPack(const Mod& mod, const QString& id)
{
    const QString folder = packFolder(mod, id);
    const Files inPack = mod.files.within(folder);
    const QString usual = path::join(folder, receiptName);
    const auto receipt =
        inPack.exists(usual) && !inPack.isFromBase(usual) ? usual : inPack.findIgnoringCase(usual);
    if (!receipt)
        return nullptr;
    return mod.cache->get<Pack>(inPack, *receipt, [&](const Files& files) {
        auto pack = std::make_shared<Pack>(Pack{id, folder, *receipt});
        const Contents bytes = readOrReport(files, *receipt, {{*receipt}}, pack->findings);
        pack->json = std::make_unique<json::Document>(bytes.value_or(""));
        if (bytes)
            pack->findings = json::check(*pack->json, *receipt);
        json::noteEncoding(*pack->json, *receipt, pack->findings);
        if (pack->root())
            ReceiptReader(*pack).read(files);
        return pack;
    });
}

Packs readPacks(const Mod& mod)
{
    Packs packs;
    for (const QString& id : packIds(mod)) {
        if (auto pack = readPack(mod, id))
            packs.push_back(std::move(pack));
    }
    return packs;
}

QStringList modelFilesOf(const Files& files, const QString& packFolder)
{
    QStringList models = filesUnder(files, path::join(packFolder, modelsFolder));
    models.removeIf([](const QString& file) { return !gltf::isModelFile(file); });
    return models;
}

QString textOf(json::Node value)
{
    return value.string().value_or(QString()).trimmed();
}

QString hashIn(json::Node value)
{
    const QString text = textOf(value).toLower();
    return text.startsWith("sha256:") ? text.section(':', 1).trimmed() : text;
}

} // namespace mw::library
