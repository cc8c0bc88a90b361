#pragma once

#include "kits/library/Item.h"

#include <span>

namespace mw::library {

/// Every item of one library, measured and with its hash verified. Immutable, so threads can share it.
class Catalog {
public:
    /// Reads the models in parallel.
    explicit Catalog(const Mod& mod);

    const Packs& packs() const { return m_packs; }
    /// By pack, then as the receipt lists them. Those that have a size are the catalog's rows.
    const std::vector<Item>& items() const { return m_items; }
    std::span<const Item> itemsOf(const Pack& pack) const;

    const Item* find(const QString& id) const;
    /// A refusal offers the three nearest ids.
    Result<const Item*> require(const QString& id) const;
    QStringList nearestIds(const QString& id, qsizetype count) const;

    /// The errors of the receipts and of the items: what makes rows absent or untrustworthy.
    Findings errors() const;

private:
    Packs m_packs;
    std::vector<Item> m_items;
    QHash<QString, std::size_t> m_indexOfId;
};

} // namespace mw::library
