#include "workspace/Discovery.h"

#include "base/Spelling.h"
#include "files/Path.h"
#include "files/Search.h"
#include "files/Wrapper.h"

#include <map>

namespace mw {
namespace {

class Walker {
public:
    Walker(const Origin& origin, const Files& files, const Kits& kits)
        : m_files(files), m_kits(kits), m_descends(origin.scope() != Origin::Scope::LoneFile)
    {
        for (const QString& base : origin.bases())
            m_bases += QDir(origin.top()).relativeFilePath(base);
        for (const Kit* kit : kits)
            m_marks += kit->layout();
    }

    void walk(const QString& folder, QString root)
    {
        const QStringList names = m_files.list(folder);
        if (isRoot(folder, names))
            root = folder;
        folders += folder;
        QStringList& files = filesByRoot[root];
        for (const QString& name : names) {
            if (!m_bases.isEmpty() && m_bases.contains(QDir::cleanPath(path::join(folder, name))))
                continue;
            if (!name.endsWith('/')) {
                if (!name.startsWith("._")) // macOS keeps a file's metadata under such a name.
                    files += path::join(folder, name);
            } else if (m_descends && !isSkippedFolder(name)) {
                walk(path::join(folder, name.chopped(1)), root);
            }
        }
    }

    QStringList folders;
    std::map<QString, QStringList> filesByRoot;

private:
    bool isRoot(const QString& folder, const QStringList& names) const
    {
        return names.contains(settingsFileName) ||
               std::ranges::any_of(m_kits,
                                   [&](const Kit* kit) { return kit->isRoot(m_files, folder, {}); }) ||
               std::ranges::any_of(m_marks, [&](const QString& mark) {
                   const QStringList beside = m_files.list(path::join(folder, path::folderOf(mark)));
                   return beside.contains(path::nameOf(mark)) || beside.contains(path::nameOf(mark) + '/');
               });
    }

    const Files& m_files;
    const Kits& m_kits;
    QStringList m_marks;
    QStringList m_bases; ///< One that lies inside what was opened is no part of it.
    bool m_descends;
};

void giveIds(std::vector<AssetRef>& assets, const Origin& origin)
{
    QHash<QString, int> uses;
    for (AssetRef& asset : assets) {
        if (asset.name.isEmpty()) {
            asset.name = origin.shown(asset.files.first());
            asset.aliases += asset.kind + ':' + asset.files.first();
            if (origin.isArchive() && !wrapperOf(asset.name).isEmpty())
                asset.aliases += asset.kind + ':' + withoutWrapper(asset.name);
        }
        asset.id = asset.kind + ':' + asset.name;
        ++uses[asset.id];
    }
    for (AssetRef& asset : assets) {
        if (uses[asset.id] > 1) {
            asset.aliases += asset.id;
            asset.id += '@' + origin.shown(asset.files.first());
        }
    }
}

} // namespace

Discovered discover(const Origin& origin, const Files& files, const Kits& kits,
                    const std::shared_ptr<ReadCache>& cache)
{
    Discovered found;
    // `take(view)` is a step. Where it read any file, the result is kept to compare later ones with.
    const auto step = [&](const QString& root, const auto& take) {
        const auto premise = std::make_shared<Premise>(Premise{root});
        auto result = take(files.within(root).recording(&premise->footprint));
        if (premise->footprint.sieve.any()) {
            premise->holdsIn = [take, was = std::make_shared<const decltype(result)>(result)](
                                   const Files& view) { return take(view) == *was; };
            found.premises.push_back(premise);
        }
        return result;
    };

    auto [folders, filesByRoot] = step({}, [origin, kits](const Files& view) {
        Walker walker(origin, view, kits);
        walker.walk({}, {});
        return std::pair(walker.folders, walker.filesByRoot);
    });
    found.folders = folders;
    const bool isShallow = origin.scope() == Origin::Scope::LoneFile;
    for (auto& [root, unclaimed] : filesByRoot) {
        found.roots += root;
        unclaimed.sort();
        for (const Kit* kit : kits) {
            QSet<QString> claimed;
            for (AssetRef& asset :
                 step(root, [kit, cache, isShallow, offered = unclaimed](const Files& view) {
                     return kit->claim({view, cache, isShallow}, offered);
                 })) {
                asset.root = root;
                asset.kit = kit;
                for (const QString& file : std::as_const(asset.files))
                    claimed.insert(file);
                found.assets.push_back(std::move(asset));
            }
            unclaimed.removeIf([&](const QString& file) { return claimed.contains(file); });
        }
    }

    const auto binding = std::make_shared<Premise>(Premise{.holdsIn = [](const Files&) { return false; }});
    for (const Kit* kit : kits)
        kit->bind(origin, {files.recording(&binding->footprint), cache}, found.assets);
    found.premises.push_back(binding);

    // Of one file in a folder of others, only its own assets can collide.
    if (origin.scope() == Origin::Scope::LoneFile) {
        const auto isOther = [&](const AssetRef& asset) {
            return !asset.files.contains(origin.focus()) &&
                   std::ranges::count(asset.contracts, origin.focus(), &ContractUse::contract) == 0;
        };
        if (!std::ranges::all_of(found.assets, isOther))
            std::erase_if(found.assets, isOther);
    }
    giveIds(found.assets, origin);
    std::ranges::sort(found.assets, [&](const AssetRef& one, const AssetRef& other) {
        return one.kit != other.kit ? std::ranges::find(kits, one.kit) < std::ranges::find(kits, other.kit)
                                    : std::tie(one.kind, one.id) < std::tie(other.kind, other.id);
    });
    return found;
}

Result<AssetRef> chooseAsset(const std::vector<AssetRef>& assets, const QString& id)
{
    if (assets.empty())
        return failure(Text::tr("There is no asset here."));
    if (id.isEmpty() && assets.size() == 1)
        return assets.front();
    // A model with its contracts is still the only thing that a command could mean.
    const auto isSubject = [](const AssetRef& asset) { return asset.kind != "contract"; };
    if (id.isEmpty() && std::ranges::count_if(assets, isSubject) == 1)
        return *std::ranges::find_if(assets, isSubject);
    if (id.isEmpty())
        return failure(Text::tr("There are %1 assets here. Name one, as in --asset %2.")
                           .with(assets.size(), assets.front().id));

    QStringList ids;
    QStringList candidates;
    const AssetRef* candidate = nullptr;
    for (const AssetRef& asset : assets) {
        if (asset.id == id)
            return asset;
        ids += asset.id;
        if (asset.aliases.contains(id)) {
            candidates += asset.id;
            candidate = &asset;
        }
    }
    if (candidates.size() == 1)
        return *candidate;
    if (!candidates.isEmpty())
        return failure(
            Text::tr("%1 is ambiguous. It could be %2.").with(inQuotes(id), candidates.join(", ")));

    const auto named = std::ranges::find(assets, id, &AssetRef::name);
    if (const auto meant = named != assets.end() ? named->id : nearMatch(id, ids))
        return failure(
            Text::tr("There is no asset %1. Did you mean %2?").with(inQuotes(id), inQuotes(*meant)));
    return failure(Text::tr("There is no asset %1. \"modwright info\" lists them.").with(inQuotes(id)));
}

} // namespace mw
