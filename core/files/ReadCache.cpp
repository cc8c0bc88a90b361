#include "files/ReadCache.h"

namespace mw {

std::shared_ptr<const void> ReadCache::getAny(const Files& files, const std::type_info& type,
                                              const QString& name, Keep keep,
                                              const std::function<Loaded(const Files&)>& load)
{
    constexpr qsizetype entryBytes = 512;
    constexpr qsizetype entriesOfLargeWorkspace = 64;

    const Key key{&type, {files.root(), name}};
    std::shared_ptr<const void> value;
    std::shared_ptr<const SharedFootprint> footprint;
    if (const std::scoped_lock lock(m_mutex); const Entry* entry = m_entries.object(key)) {
        value = entry->value.lock();
        footprint = entry->footprint;
    }
    if (value && files.matches(*footprint)) {
        files.record(footprint);
        return value;
    }

    const auto recorded = std::make_shared<SharedFootprint>();
    const Loaded loaded = load(files.recording(recorded.get()));
    files.record(recorded);

    const std::scoped_lock lock(m_mutex);
    const bool isKept = keep == Keep::Always || footprint || m_entries.size() < entriesOfLargeWorkspace;
    // A result larger than the budget is the one that most needs keeping, so it counts as half.
    const qsizetype most = std::max(m_entries.maxCost() / 2, entryBytes);
    m_entries.insert(key, new Entry{loaded.value, isKept ? loaded.value : nullptr, recorded},
                     std::min((isKept ? loaded.bytes : 0) + entryBytes, most));
    return loaded.value;
}

} // namespace mw
