#pragma once

#include "kits/bikes/Spec.h"
#include "rig/Rig.h"
#include "workspace/Kit.h"

namespace mw::bikes {

/// One bike's files, read. It has a spec, a model or both, unless they were deleted after it was found.
struct Bike {
    Bike(Mod mod, const AssetRef& asset);

    Mod mod;
    QString id;
    /// Whether the mod has the game's folders, as opposed to loose files.
    bool isInGame = false;
    std::optional<Spec> spec;
    QString modelPath; ///< Where the GLB is, or would be.
    /// Set where the GLB exists, even if it cannot be read. Its root may be known only by its name.
    std::optional<rig::Rig> rig;

    /// Whether there are nodes to check and edit.
    bool hasNodes() const { return rig && rig->document().isSound(); }
    /// The root's custom properties; absent without a root.
    json::Node rootTags() const;
    /// A valid value of the spec's; null otherwise.
    Value specValue(const QString& key) const { return spec ? spec->valid(key) : Value(); }
    /// A valid value of the root's property for this spec key; null otherwise.
    Value modelValue(const QString& key) const;
    /// What the batch build ends up with: the spec's value, else the model's.
    Value builtValue(const QString& key) const;
};

bool hasGameFolders(const Mod& mod);

/// The nodes of the default scene whose kind is `bike`.
std::vector<int> taggedRoots(const gltf::Document& document);

} // namespace mw::bikes
