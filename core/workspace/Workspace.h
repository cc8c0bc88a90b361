#pragma once

#include "workspace/Discovery.h"
#include "workspace/Waiver.h"

#include <QThreadPool>

namespace mw {

/// What checking one asset gave, and what that depended on.
struct AssetReport {
    AssetRef asset;
    QString title;
    Findings findings;
    Value::Map facts;
    Footprint footprint;
    /// Where waivers changed `findings`: the report as it was before them.
    std::shared_ptr<const AssetReport> unwaived;
};

struct CheckBasis;

/// The result of checking one snapshot.
struct Report {
    Files files;
    QStringList folders;
    QStringList roots;
    std::vector<std::shared_ptr<const AssetReport>> assets;
    Findings findings;           ///< Sorted, with a shared file's own findings given once.
    std::vector<Waived> waived;  ///< What trusted waivers took out of `findings`, and out of the assets'.
    std::vector<Waiver> waivers; ///< Those of every `modwright.json`, trusted or not.
    std::shared_ptr<const CheckBasis> basis; ///< What the next check can start from.

    const AssetReport* find(const QString& id) const;
};

/// Called from any thread. Returning false cancels the work.
using Progress = std::function<bool(qsizetype done, qsizetype total)>;

/// The assets of one PATH. It holds no files itself: each call works on the snapshot that it is given, and
/// calls may overlap.
class Workspace {
public:
    struct Options {
        QStringList bases;
        int jobs = 0; ///< One for each core where 0.
        qsizetype cacheBytes = qsizetype(256) << 20;
        bool trustConfig = false; ///< Whether the waivers inside an archive count.
        QStringList contracts;    ///< Files, or the names of shipped ones.
    };

    static Result<std::shared_ptr<const Workspace>> open(const QString& path, const Kits& kits,
                                                         const Options& options);
    Workspace(Origin origin, Kits kits, const Options& options);

    const Origin& origin() const { return m_origin; }
    const Kits& kits() const { return m_kits; }
    /// Always, but for an archive that was opened without `Options::trustConfig`.
    bool trustsConfig() const { return m_trustsConfig; }
    Mod mod(const Files& files, const QString& root) const;

    std::vector<AssetRef> assets(const Files& files) const;
    /// What the base games have besides the assets of `report`.
    std::vector<AssetRef> baseAssets(const Report& report) const;
    /// As `chooseAsset`, but an id that the mod lacks may be that of an asset of the base.
    Result<AssetRef> choose(const Files& files, const QString& id) const;
    std::shared_ptr<const Asset> read(const Files& files, const AssetRef& asset) const;

    /// Redoes only what depends on a change since `previous`. Nothing if cancelled.
    std::optional<Report> check(const Files& files, const Report* previous = nullptr,
                                const Progress& progress = {}) const;

private:
    class Check;

    Discovered discoverInFocus(const Files& files) const;
    std::shared_ptr<const AssetReport> checkAsset(const Files& files, const AssetRef& asset) const;
    bool isInFocus(const AssetReport& report) const;

    Origin m_origin;
    Kits m_kits;
    std::shared_ptr<ReadCache> m_cache;
    bool m_trustsConfig;
    mutable QThreadPool m_pool;
};

} // namespace mw
