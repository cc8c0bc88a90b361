#include "kits/bikes/Bike.h"

#include "base/Spelling.h"
#include "kits/bikes/Conventions.h"

namespace mw::bikes {
namespace {

gltf::Index likeliestRoot(const gltf::Document& document)
{
    const auto isNamed = [&](int node) {
        return withoutCopyNumber(document.nodes()[node].name) == rootNodeName;
    };
    const std::vector<int> tagged = taggedRoots(document);
    const std::vector<int> candidates = tagged.empty() ? document.sceneNodes() : tagged;
    if (const auto named = std::ranges::find_if(candidates, isNamed); named != candidates.end())
        return *named;
    return tagged.empty() ? gltf::Index() : tagged.back();
}

} // namespace

std::vector<int> taggedRoots(const gltf::Document& document)
{
    std::vector<int> roots = document.sceneNodes();
    std::erase_if(roots, [&](int node) { return rig::kindOf(document, node) != "bike"; });
    return roots;
}

bool hasGameFolders(const Mod& mod)
{
    return mod.files.list(mod.path("specs")).contains("bikes/") ||
           mod.files.list(mod.path("public/assets")).contains("bikes/") ||
           !mod.files.list(mod.path(sourceFolder)).isEmpty();
}

Bike::Bike(Mod mod, const AssetRef& asset)
    : mod(std::move(mod)), id(asset.name), isInGame(hasGameFolders(this->mod)), modelPath(asset.files.last())
{
    if (asset.files.size() > 1)
        spec.emplace(this->mod.files, asset.files.first());
    if (this->mod.files.exists(modelPath)) {
        const auto model = gltf::Model::cached(*this->mod.cache, this->mod.files, modelPath);
        rig.emplace(model, likeliestRoot(model->document()));
    }
}

json::Node Bike::rootTags() const
{
    return rig && rig->root() ? rig::tagsOf(rig->document(), *rig->root()) : json::Node();
}

Value Bike::modelValue(const QString& key) const
{
    const SpecField& spec = specField(key);
    const Value value = spec.rootProperty.isEmpty() ? Value() : rootTags().member(spec.rootProperty).value();
    return spec.field.accepts(value) ? value : Value();
}

Value Bike::builtValue(const QString& key) const
{
    const Value own = specValue(key);
    return own.isNull() ? modelValue(key) : own;
}

} // namespace mw::bikes
