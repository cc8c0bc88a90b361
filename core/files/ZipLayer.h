#pragma once

#include "base/Result.h"
#include "files/Layer.h"

#include <QHash>

#include <memory>
#include <mutex>

struct zip;

namespace mw {

constexpr qint64 maxArchiveEntries = 200'000;
constexpr qint64 maxUnpackedBytes = qint64(16) << 30;

/// A zip or vl2, read in place. Nothing is ever unpacked to disk.
class ZipLayer : public Layer {
public:
    /// Refuses an archive past the limits above, or with an entry whose name leads outside it.
    static Result<std::shared_ptr<const Layer>> open(const QString& file);

    explicit ZipLayer(zip* archive);

    const Listing& list(const QString& folder) const override;
    ReadResult read(const QString& path, qint64 limit) const override;

private:
    Result<> readDirectory();

    struct Stored {
        quint64 index;
        qint64 size;
    };

    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    mutable std::mutex m_mutex;
    std::map<QString, Listing> m_listings;
    QHash<QString, Stored> m_stored;
};

} // namespace mw
