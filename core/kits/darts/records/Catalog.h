#pragma once

#include "kits/darts/records/Record.h"
#include "kits/darts/records/StandIns.h"

namespace mw::darts {

/// Every part and item that the game would have: the bases', with the mod's over them.
class Catalog {
public:
    Catalog(const Mod& mod, const QString& home);
    Q_DISABLE_COPY_MOVE(Catalog)
    ~Catalog() = default;

    const QString& home() const { return m_home; }
    const StandIns& standIns() const { return m_standIns; }
    const RecordFiles& files() const { return m_files; }
    /// In the order in which they were added.
    const std::vector<PartRecord>& parts() const { return m_parts; }
    const std::vector<ItemRecord>& items() const { return m_items; }

    const PartRecord* part(const QString& id) const;
    const ItemRecord* item(const QString& id) const;
    /// The record that reports what concerns a whole file; null where the file has none.
    const Record* spokesmanOf(const RecordFile& file) const { return m_spokesmen.value(&file); }
    QStringList partIds(std::optional<Kind> kind = {}) const;
    /// Whether the game's own parts are among these, so that a name which is absent is truly absent.
    bool hasCorePack() const;
    /// Whether a file of records cannot be read, so that what it names cannot be looked for.
    bool hasUnreadFile() const { return m_hasUnreadFile; }

    qsizetype memoryBytes() const;

private:
    QString m_home;
    StandIns m_standIns;
    RecordFiles m_files;
    std::vector<PartRecord> m_parts;
    std::vector<ItemRecord> m_items;
    QHash<QString, std::size_t> m_partIndex;
    QHash<const RecordFile*, const Record*> m_spokesmen;
    bool m_hasUnreadFile = false;
};

/// A mod with its catalog: what everything else in this kit works on.
struct Stock {
    Mod mod;
    std::shared_ptr<const Catalog> catalog;

    /// The one that the file at `path` belongs to; without a path, that of the mod's root.
    static Stock of(const Mod& mod, const QString& path = {});

    const StandIns& standIns() const { return catalog->standIns(); }
};

} // namespace mw::darts
