#include "review/compare/Overrides.h"

#include "files/Path.h"
#include "files/ZipLayer.h"
#include "review/compare/Side.h"

#include <QRegularExpression>

namespace mw::compare {
namespace {

struct Holder {
    QString layer;
    bool isBase = false;
    Files files;
    QStringList paths; ///< An asset's files, or the one file.
};

using Holders = std::map<QString, std::vector<Holder>>;

/// Every mod has its own, and no game reads them.
bool isPaperwork(const QString& file)
{
    static const QRegularExpression names(
        R"(^(modwright\.json|\..*|(readme|licen[sc]e|credits|changelog)(\.\w+)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return names.match(file).hasMatch();
}

void hold(std::vector<Holder>& holders, const Holder& holder)
{
    if (holders.empty() || holders.back().layer != holder.layer)
        holders.push_back(holder);
}

std::optional<Files> openNestedArchive(const Files& files, const QString& file)
{
    if (!path::hasSuffix(file, QLatin1StringView(".vl2")))
        return std::nullopt;
    const std::optional<QString> onDisk = files.diskPath(file);
    const auto layer =
        onDisk ? ZipLayer::open(*onDisk) : ZipLayer::open(file, files.contents(file).value_or(""));
    return layer ? std::optional(Files(*layer)) : std::nullopt;
}

struct Holdings {
    Holders assets;
    Holders files; ///< By path in lower case, since players' systems mostly ignore case.

    void addFile(const Holder& holder)
    {
        const QString inMod = path::relativeTo(holder.files.root(), holder.paths.first());
        if (!isPaperwork(inMod) && !isByProduct(holder.files, holder.paths.first()))
            hold(files[inMod.toLower()], holder);
    }

    void addFolder(Holder holder, const QString& folder)
    {
        for (const QString& name : holder.files.list(folder)) {
            holder.paths = QStringList{path::join(folder, name.section('/', 0, 0))};
            if (name.endsWith('/'))
                addFolder(holder, holder.paths.first());
            else
                addFile(holder);
        }
    }

    void add(const QString& layer, bool isBase, const Workspace& workspace, const Files& snapshot)
    {
        const Discovered found =
            discover(workspace.origin(), snapshot, workspace.kits(), workspace.mod({}, {}).cache);
        const QString& focus = workspace.origin().focus();
        for (const AssetRef& asset : found.assets) {
            if (!isNamedByPath(asset, workspace.origin()) && path::isWithin(focus, asset.files.first()))
                hold(assets[asset.kind + ':' + asset.name],
                     {layer, isBase, snapshot.within(asset.root), asset.files});
        }
        std::vector<Files> archives;
        for (const QString& folder : found.folders) {
            const QString root = rootAround(found.roots, folder);
            for (const QString& name : snapshot.list(folder)) {
                const QString file = path::join(folder, name);
                if (name.endsWith('/') || !path::isWithin(focus, file))
                    continue;
                if (const auto archive = openNestedArchive(snapshot.within(root), file))
                    archives.push_back(*archive);
                else
                    addFile({layer, isBase, snapshot.within(root), {file}});
            }
        }
        // Last, because a layer's loose files beat those in its archives.
        for (const Files& archive : archives)
            addFolder({layer, isBase, archive}, {});
    }
};

std::optional<Override> overrideOf(const std::vector<Holder>& holders)
{
    const Holder& top = holders.back();
    if (holders.size() < 2 || top.isBase)
        return std::nullopt;
    Override found{.file = path::relativeTo(top.files.root(), top.paths.first()), .winner = top.layer};
    for (const Holder& under : std::span(holders).first(holders.size() - 1))
        found.losers += under.layer;
    return found;
}

} // namespace

QStringList basesFrom(const Workspace& workspace, const Files& files)
{
    const Origin& origin = workspace.origin();
    if (origin.scope() != Origin::Scope::Folder)
        return {};
    QStringList bases;
    for (const AssetRef& asset : workspace.assets(files))
        bases += asset.root.isEmpty() ? origin.top() : origin.top() + '/' + asset.root;
    bases.sort();
    bases.removeDuplicates();
    return bases.isEmpty() ? QStringList{origin.top()} : bases;
}

std::vector<Override> overridesAmong(const QStringList& bases, const std::vector<StackedMod>& mods)
{
    Holdings holdings;
    for (const QString& base : mods.empty() ? QStringList() : bases) {
        // The mods were checked over it, so it opens.
        const auto workspace = Workspace::open(base, mods.front().workspace.kits(), {});
        if (const auto files = workspace.and_then([](const auto& open) { return open->origin().snapshot(); }))
            holdings.add(base, true, **workspace, *files);
    }
    for (const StackedMod& mod : mods)
        holdings.add(mod.name, false, mod.workspace, mod.report.files);

    std::vector<Override> overrides;
    QSet<QStringList> spokenFor;
    for (const auto& [id, holders] : holdings.assets) {
        if (auto found = overrideOf(holders)) {
            found->asset = id;
            for (const QString& file : holders.back().paths)
                spokenFor += QStringList{found->winner, file};
            overrides.push_back(*found);
        }
    }
    for (const auto& [file, holders] : holdings.files) {
        auto found = overrideOf(holders);
        if (!found || spokenFor.contains({found->winner, holders.back().paths.first()}))
            continue;
        const auto bytesOf = [](const Holder& holder) { return holder.files.contents(holder.paths.first()); };
        found->isIdentical = bytesOf(holders.back()) == bytesOf(holders[holders.size() - 2]);
        overrides.push_back(*found);
    }
    return overrides;
}

Value jsonOf(const std::vector<Override>& overrides)
{
    Value::List rows;
    rows.reserve(overrides.size());
    for (const Override& one : overrides)
        rows.emplace_back(Value::Map{{"asset", one.asset.isEmpty() ? Value() : Value(one.asset)},
                                     {"file", one.file},
                                     {"root", one.winner},
                                     {"overrides", one.losers},
                                     {"identical", one.isIdentical}});
    return rows;
}

QStringList textOf(const std::vector<Override>& overrides)
{
    QStringList lines;
    if (!overrides.empty())
        lines += Text::tr("Who overrides whom:").toString();
    for (const Override& one : overrides)
        lines +=
            "    " + (one.isIdentical ? Text::tr("%1: %2 overrides %3, with the same bytes")
                                      : Text::tr("%1: %2 overrides %3"))
                         .with(one.asset.isEmpty() ? one.file : one.asset, one.winner, one.losers.join(", "))
                         .toString();
    return lines;
}

} // namespace mw::compare
