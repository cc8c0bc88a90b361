#include "kits/library/Catalog.h"

#include "base/Spelling.h"
#include "kits/library/checks/Checks.h"

#include <QtConcurrentMap>

namespace mw::library {
namespace {

struct PackItems {
    std::shared_ptr<const Pack> pack;
    std::vector<Item> items;

    qsizetype memoryBytes() const { return std::ssize(items) * 1024; }
};

std::shared_ptr<const PackItems> readItems(const Mod& mod, const QString& packId)
{
    struct Reading {
        Item item;
        std::shared_ptr<SharedFootprint> footprint = std::make_shared<SharedFootprint>();
    };
    const auto all = std::make_shared<PackItems>(PackItems{readPack(mod, packId)});
    if (!all->pack)
        return all;
    std::vector<Reading> readings;
    readings.reserve(all->pack->entries.size());
    for (const Entry& entry : all->pack->entries)
        readings.push_back({{all->pack, &entry}});

    // The count shows the thread sanitizer the wait, which it cannot see inside Qt.
    std::atomic<std::size_t> read = 0;
    QtConcurrent::blockingMap(readings, [&](Reading& one) {
        one.item =
            readItem({mod.files.recording(one.footprint.get()), mod.cache}, all->pack, *one.item.entry);
        read.fetch_add(1, std::memory_order_release);
    });
    read.load(std::memory_order_acquire);
    for (Reading& one : readings) {
        mod.files.record(one.footprint);
        all->items.push_back(std::move(one.item));
    }
    return all;
}

} // namespace

Catalog::Catalog(const Mod& mod)
{
    for (const QString& id : packIds(mod)) {
        const auto read = mod.cache->get<PackItems>(
            mod.files, id, [&](const Files& recorded) { return readItems({recorded, mod.cache}, id); });
        if (read->pack)
            m_packs.push_back(read->pack);
        m_items.insert(m_items.end(), read->items.begin(), read->items.end());
    }
    for (std::size_t index = 0; index < m_items.size(); ++index)
        m_indexOfId.insert(m_items[index].id(), index);
}

std::span<const Item> Catalog::itemsOf(const Pack& pack) const
{
    if (pack.entries.empty())
        return {};
    return {find(pack.id + '/' + pack.entries.front().id), pack.entries.size()};
}

const Item* Catalog::find(const QString& id) const
{
    return m_indexOfId.contains(id) ? &m_items[m_indexOfId[id]] : nullptr;
}

Result<const Item*> Catalog::require(const QString& id) const
{
    if (const Item* item = find(id))
        return item;
    if (m_items.empty())
        return failure(Text::tr("There is no model %1: the library has no items.").with(inQuotes(id)));
    return failure(Text::tr("There is no model %1. The nearest are %2.")
                       .with(inQuotes(id), nearestIds(id, 3).join(", ")));
}

QStringList Catalog::nearestIds(const QString& id, qsizetype count) const
{
    constexpr qsizetype mostCompared = 100;
    const QString typed = id.left(mostCompared).toLower();
    std::vector<std::pair<qsizetype, QString>> ranked;
    ranked.reserve(m_items.size());
    for (const Item& item : m_items) {
        // Someone who leaves the pack out should still be offered the item.
        const QString compared = typed.contains('/') ? item.id() : item.entry->id;
        ranked.emplace_back(keystrokesBetween(typed, compared.left(mostCompared).toLower()), item.id());
    }
    std::ranges::sort(ranked);
    QStringList nearest;
    for (qsizetype index = 0; index < std::min<qsizetype>(count, std::ssize(ranked)); ++index)
        nearest += ranked[index].second;
    return nearest;
}

Findings Catalog::errors() const
{
    Findings errors;
    for (const auto& pack : m_packs) {
        errors.append(pack->findings);
        checkSharedScale(*pack, errors);
    }
    for (const Item& item : m_items)
        errors.append(item.findings);
    std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
    return errors;
}

} // namespace mw::library
