#pragma once

#include "files/Files.h"

#include <QCache>

#include <memory>
#include <mutex>
#include <typeinfo>

namespace mw {

/// Keeps what was worked out from files, within a memory budget, for as long as those files are unchanged.
/// Safe to share between threads.
class ReadCache {
public:
    explicit ReadCache(qsizetype budgetBytes = 0) : m_entries(budgetBytes) {}

    enum class Keep {
        Always,
        /// In a large workspace, only while it is in use, until it has had to be loaded twice. Checking
        /// thousands of models then uses the same memory again and again.
        OnceWantedAgain,
    };

    /// `load(files)` gives a `std::shared_ptr<const T>`, and `T::memoryBytes()` its cost. What it read counts
    /// as read by the caller, also when the result comes from the cache.
    template <typename T, typename Load>
    std::shared_ptr<const T> get(const Files& files, const QString& name, Load load, Keep keep = Keep::Always)
    {
        return std::static_pointer_cast<const T>(getAny(files, typeid(T), name, keep, [&](const Files& view) {
            const std::shared_ptr<const T> loaded = load(view);
            return Loaded{loaded, loaded->memoryBytes()};
        }));
    }

    /// A summary of one file, which alone `look` may read. The caller then depends on the summary, so that
    /// other edits of the file do not concern it.
    template <std::equality_comparable T>
    T glimpse(const Files& files, const QString& path, T (*look)(const Files&, const QString&))
    {
        const auto load = [&](const Files& view) {
            return Loaded{std::make_shared<const T>(look(view, path)), sizeof(T)};
        };
        T seen = *std::static_pointer_cast<const T>(
            getAny(files.recording(nullptr), typeid(T), path, Keep::Always, load));
        files.recordGlimpse(path, [=](const Files& other) { return look(other, path) == seen; });
        return seen;
    }

private:
    struct Loaded {
        std::shared_ptr<const void> value;
        qsizetype bytes = 0;
    };
    using Key = std::pair<const void*, std::pair<QString, QString>>; ///< The type, the root and the name.
    struct Entry {
        std::weak_ptr<const void> value;
        std::shared_ptr<const void> owner; ///< Null where it is not kept.
        std::shared_ptr<const SharedFootprint> footprint;
    };

    std::shared_ptr<const void> getAny(const Files& files, const std::type_info& type, const QString& name,
                                       Keep keep, const std::function<Loaded(const Files&)>& load);

    std::mutex m_mutex;
    QCache<Key, Entry> m_entries;
};

} // namespace mw
