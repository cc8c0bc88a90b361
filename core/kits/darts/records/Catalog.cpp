#include "kits/darts/records/Catalog.h"

namespace mw::darts {
namespace {

class Layering {
public:
    bool knows(const QString& id) const { return m_records.contains(id); }

    void add(const QString& id, const Declaration& declaration, bool isWhole)
    {
        Record& record = m_records[id];
        if (isWhole || record.declarations.empty()) {
            std::ranges::move(std::exchange(record.declarations, {}), std::back_inserter(record.replaced));
            record.id = id;
            record.order = m_count++;
        }
        record.declarations.push_back(declaration);
    }

    std::vector<Record> inOrder() const
    {
        std::vector<Record> records(m_records.begin(), m_records.end());
        std::ranges::sort(records, {}, &Record::order);
        return records;
    }

private:
    QHash<QString, Record> m_records;
    int m_count = 0;
};

/// Whether a declaration under a known id replaces that record, or else patches it.
bool isWholePart(json::Node declaration)
{
    return declaration["kind"] && declaration["model"] && declaration["length"];
}

} // namespace

Catalog::Catalog(const Mod& mod, const QString& home)
    : m_home(home), m_standIns(StandIns::of(mod)), m_files(baseRecordFiles(mod))
{
    std::ranges::move(ownRecordFiles(mod, home), std::back_inserter(m_files));
    Layering parts;
    Layering items;
    for (const auto& file : m_files) {
        m_hasUnreadFile = m_hasUnreadFile || (!file->isFromBase && !file->document->root());
        for (const auto& [node, pointer] : file->entries()) {
            const QString id = node["id"].string().value_or(QString());
            const QString model = node["look"]["model"].string().value_or(QString());
            if (id.isEmpty())
                continue;
            if (file->role != RecordFile::Role::Equipment)
                parts.add(id, {file, node, pointer}, isWholePart(node));
            else if (slotOfItemKind(node["kind"].string().value_or(QString())) || items.knows(id) ||
                     parts.knows(model) || model.contains(".dartpart."))
                items.add(id, {file, node, pointer}, node["kind"] && node["look"]);
        }
    }
    for (Record& record : parts.inOrder()) {
        m_partIndex.insert(record.id, m_parts.size());
        m_parts.push_back(PartRecord::from(std::move(record), mod.files));
    }
    for (Record& record : items.inOrder())
        m_items.push_back(ItemRecord::from(std::move(record)));

    const auto offer = [this](const Record& record) {
        for (const RecordFile* file : record.files()) {
            if (!m_spokesmen.contains(file))
                m_spokesmen.insert(file, &record);
        }
    };
    std::ranges::for_each(m_parts, offer);
    std::ranges::for_each(m_items, offer);
}

const PartRecord* Catalog::part(const QString& id) const
{
    return m_partIndex.contains(id) ? &m_parts[m_partIndex.value(id)] : nullptr;
}

const ItemRecord* Catalog::item(const QString& id) const
{
    const auto found = std::ranges::find(m_items, id, &Record::id);
    return found != m_items.end() ? &*found : nullptr;
}

QStringList Catalog::partIds(std::optional<Kind> kind) const
{
    QStringList ids;
    for (const PartRecord& part : m_parts) {
        if (!kind || part.kind == kind)
            ids += part.id;
    }
    return ids;
}

bool Catalog::hasCorePack() const
{
    return std::ranges::any_of(m_files, [](const auto& file) {
        return file->role == RecordFile::Role::Manifest ||
               (file->isFromBase && file->role == RecordFile::Role::Parts);
    });
}

qsizetype Catalog::memoryBytes() const
{
    qsizetype bytes = 0;
    for (const auto& file : m_files)
        bytes += file->document->text().size() * 8;
    return bytes;
}

Stock Stock::of(const Mod& mod, const QString& path)
{
    const QString home = path.isEmpty() ? mod.files.root() : homeOf(mod, path);
    return {mod, mod.cache->get<Catalog>(mod.files, home, [&](const Files& recorded) {
                return std::make_shared<const Catalog>(Mod{recorded, mod.cache}, home);
            })};
}

} // namespace mw::darts
