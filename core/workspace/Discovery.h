#pragma once

#include "workspace/Origin.h"

namespace mw {

/// One step of discovery, with what it read.
struct Premise {
    QString root;
    Footprint footprint;
    /// Takes the step again, and says whether it came out the same.
    std::function<bool(const Files&)> holdsIn;
};

struct Discovered {
    QStringList folders; ///< All that were searched.
    QStringList roots;
    std::vector<AssetRef> assets; ///< By kit, then by id. Ids are unique.
    /// While these hold and no file is added or removed, so does all the rest.
    std::vector<std::shared_ptr<const Premise>> premises;
};

/// Finds the mods in a snapshot, and lets each kit in turn claim their files.
Discovered discover(const Origin& origin, const Files& files, const Kits& kits,
                    const std::shared_ptr<ReadCache>& cache);

/// The one asset with this id or alias; for no id, the only one there is. A refusal names the candidates.
Result<AssetRef> chooseAsset(const std::vector<AssetRef>& assets, const QString& id);

} // namespace mw
