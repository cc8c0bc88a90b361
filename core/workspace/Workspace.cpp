#include "workspace/Workspace.h"

#include "files/Path.h"

namespace mw {
namespace {

bool hasFileIn(const AssetRef& asset, const QString& focus)
{
    const auto isInFocus = [&](const QString& file) { return path::isWithin(focus, file); };
    return std::ranges::any_of(asset.files, isInFocus) ||
           std::ranges::any_of(asset.contracts, isInFocus, &ContractUse::contract);
}

} // namespace

const AssetReport* Report::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(assets, [&](const auto& report) { return report->asset.id == id; });
    return found == assets.end() ? nullptr : found->get();
}

Result<std::shared_ptr<const Workspace>> Workspace::open(const QString& path, const Kits& kits,
                                                         const Options& options)
{
    return Origin::open(path, options.bases, kits)
        .and_then([&](const Origin& origin) { return origin.withContracts(options.contracts); })
        .map([&](const Origin& origin) { return std::make_shared<const Workspace>(origin, kits, options); });
}

Workspace::Workspace(Origin origin, Kits kits, const Options& options)
    : m_origin(std::move(origin)), m_kits(std::move(kits)),
      m_cache(std::make_shared<ReadCache>(options.cacheBytes)),
      m_trustsConfig(options.trustConfig || !m_origin.isArchive())
{
    if (options.jobs > 0)
        m_pool.setMaxThreadCount(options.jobs);
}

Mod Workspace::mod(const Files& files, const QString& root) const
{
    return {files.within(root), m_cache, m_origin.scope() == Origin::Scope::LoneFile};
}

Discovered Workspace::discoverInFocus(const Files& files) const
{
    // Where the focus is no asset's own file, such as a texture, only checking can tell who reads it.
    Discovered found = discover(m_origin, files, m_kits, m_cache);
    const auto isOutside = [&](const AssetRef& asset) { return !hasFileIn(asset, m_origin.focus()); };
    if (!std::ranges::all_of(found.assets, isOutside))
        std::erase_if(found.assets, isOutside);
    return found;
}

std::vector<AssetRef> Workspace::assets(const Files& files) const
{
    std::vector<AssetRef> assets = discoverInFocus(files).assets;
    std::erase_if(assets, [&](const AssetRef& asset) {
        return !hasFileIn(asset, m_origin.focus()) && !isInFocus(*checkAsset(files, asset));
    });
    return assets;
}

std::vector<AssetRef> Workspace::baseAssets(const Report& report) const
{
    std::vector<AssetRef> all;
    for (const Kit* kit : report.files.baseFolders().isEmpty() ? Kits() : m_kits) {
        const auto own =
            std::ranges::find_if(report.assets, [&](const auto& asset) { return asset->asset.kit == kit; });
        const QString root = own != report.assets.end() ? (*own)->asset.root : QString();
        std::vector<AssetRef> assets = kit->baseAssets(mod(report.files, root));
        std::ranges::sort(assets, {}, &AssetRef::name);
        for (AssetRef& asset : assets) {
            asset.id = asset.kind + ':' + asset.name;
            asset.root = root;
            asset.kit = kit;
            asset.isFromBase = true;
            all.push_back(std::move(asset));
        }
    }
    return all;
}

Result<AssetRef> Workspace::choose(const Files& files, const QString& id) const
{
    const std::vector<AssetRef> own = assets(files);
    return chooseAsset(own, id).or_else([&](const Text& refusal) -> Result<AssetRef> {
        Report report{files};
        for (const AssetRef& asset : own)
            report.assets.push_back(std::make_shared<const AssetReport>(AssetReport{asset}));
        const auto ofBase = chooseAsset(baseAssets(report), id);
        return ofBase && !id.isEmpty() ? ofBase : failure(refusal);
    });
}

std::shared_ptr<const Asset> Workspace::read(const Files& files, const AssetRef& asset) const
{
    return asset.kit->read(mod(files, asset.root), asset);
}

std::shared_ptr<const AssetReport> Workspace::checkAsset(const Files& files, const AssetRef& asset) const
{
    auto report = std::make_shared<AssetReport>(AssetReport{asset});
    const auto content = read(files.recording(&report->footprint), asset);
    report->title = content->title();
    report->facts = content->facts();
    report->findings = content->findings();
    for (const Kit* kit : m_kits) {
        if (kit != asset.kit)
            report->findings.append(
                kit->checkOther(mod(files.recording(&report->footprint), asset.root), asset));
    }

    const Files own = files.within(asset.root);
    std::erase_if(report->findings,
                  [&](const Finding& finding) { return own.isFromBase(finding.location.place.file); });
    for (Finding& finding : report->findings)
        finding.asset = asset.id;
    return report;
}

/// Whether the asset has a file in the focus, or read one.
bool Workspace::isInFocus(const AssetReport& report) const
{
    const QString& focus = m_origin.focus();
    return hasFileIn(report.asset, focus) ||
           report.footprint.hasFile([&](const QString& file) { return path::isWithin(focus, file); });
}

} // namespace mw
