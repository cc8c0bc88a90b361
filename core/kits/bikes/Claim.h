#pragma once

#include "workspace/Kit.h"

namespace mw::bikes {

/// Pairs specs with models. An asset's files are its spec and its model, or its model alone.
std::vector<AssetRef> claimBikes(const Mod& mod, const QStringList& unclaimed);

/// The bikes in the game's folders and directly in the mod's root.
std::vector<AssetRef> bikesOf(const Mod& mod);

} // namespace mw::bikes
