#include "kits/darts/DartKit.h"

#include "files/Path.h"
#include "gltf/Editing.h"
#include "kits/darts/assets/Adopting.h"
#include "kits/darts/assets/Creators.h"
#include "kits/darts/assets/DartAsset.h"
#include "kits/darts/assets/Examples.h"
#include "kits/darts/checks/Checks.h"

namespace mw::darts {
namespace {

/// A file of records that yields none, usually for a syntax error.
class BareFile : public Asset {
public:
    explicit BareFile(Findings findings) : m_findings(std::move(findings)) {}

    Findings findings() const override { return m_findings; }
    Value::Map facts() const override { return {}; }
    Preview preview(const PreviewSettings& /*settings*/) const override
    {
        return {{.notice =
                     m_findings.empty() ? Text::tr("There is no record here.") : m_findings.front().message}};
    }

private:
    Findings m_findings;
};

AssetRef refOf(const Record& record, const QString& kind, const Text& group)
{
    const Declaration& last = record.declarations.back();
    AssetRef asset{
        .kind = kind, .name = record.id, .files = {last.file->path}, .pointer = last.pointer, .group = group};
    for (const auto* list : {&record.declarations, &record.replaced}) {
        for (const Declaration& one : *list) {
            if (!one.file->isFromBase && !asset.files.contains(one.file->path))
                asset.files += one.file->path;
        }
    }
    return asset;
}

void addRecordRefs(const Catalog& catalog, bool areOwn, std::vector<AssetRef>& assets)
{
    const PerKind<Text> groups{
        {Text::tr("Points"), Text::tr("Barrels"), Text::tr("Stems"), Text::tr("Flights")}};
    for (const PartRecord& part : catalog.parts()) {
        if (part.isOwn() != areOwn)
            continue;
        AssetRef& asset = assets.emplace_back(
            refOf(part, partAssetKind, part.kind ? groups[*part.kind] : Text::tr("Other parts")));
        if (part.modelPath && !Files::isInBaseFolder(*part.modelPath))
            asset.files += *part.modelPath;
    }
    for (const ItemRecord& item : catalog.items()) {
        if (item.isOwn() == areOwn)
            assets.push_back(refOf(item, itemAssetKind, Text::tr("Shop items")));
    }
}

/// By its id, or by its place once that has been changed.
template <typename Entry>
const Entry* recordFor(const Entry* named, const std::vector<Entry>& records, const AssetRef& asset)
{
    if (named != nullptr)
        return named;
    const auto placed = std::ranges::find(records, Place{asset.files.first(), asset.pointer},
                                          [](const Record& one) { return one.declarations.back().place(); });
    return placed != records.end() ? &*placed : nullptr;
}

class DartKit : public Kit {
public:
    QString id() const override { return "darts"; }
    Text title() const override { return Text::tr("Darts"); }
    std::vector<const RuleSet*> rules() const override { return {&rules::dart::all}; }

    QStringList layout() const override { return {manifestPath, partsStem + QString(".json"), partsStem}; }

    bool isRoot(const Files& files, const QString& folder, const QString& opened) const override
    {
        return (opened.isEmpty() || path::isWithin("data", opened) ||
                path::hasSuffix(opened, savedDartSuffix)) &&
               hasDartEquipment(files, folder);
    }

    std::vector<AssetRef> claim(const Mod& mod, const QStringList& unclaimed) const override
    {
        std::vector<AssetRef> assets;
        QMap<QString, QString> homes; // With one file of each.
        for (const QString& file : unclaimed) {
            if (path::hasSuffix(file, savedDartSuffix))
                assets.push_back({.kind = dartAssetKind,
                                  .name = path::nameOf(file).chopped(savedDartSuffix.size()),
                                  .files = {file},
                                  .group = Text::tr("Saved darts")});
            else if (isMisplacedPartsFile(path::relativeTo(mod.files.root(), file)))
                assets.push_back({.kind = "dart-records", .files = {file}});
            else if (mayHoldRecords(mod.files.root(), file))
                homes.insert(homeOf(mod, file), file);
        }
        for (const QString& file : homes) {
            const auto catalog = Stock::of(mod, file).catalog;
            addRecordRefs(*catalog, true, assets);
            for (const auto& records : catalog->files()) {
                if (!records->isFromBase && catalog->spokesmanOf(*records) == nullptr &&
                    (records->role != RecordFile::Role::Equipment || !records->document->root()))
                    assets.push_back({.kind = "dart-records", .files = {records->path}});
            }
        }
        // A file may belong to a mod of its own further down.
        std::erase_if(assets, [&](const AssetRef& asset) {
            return !std::ranges::binary_search(unclaimed, asset.files.first());
        });
        return assets;
    }

    std::vector<AssetRef> baseAssets(const Mod& mod) const override
    {
        std::vector<AssetRef> assets;
        addRecordRefs(*Stock::of(mod).catalog, false, assets);
        return assets;
    }

    std::shared_ptr<const Asset> read(const Mod& mod, const AssetRef& asset) const override
    {
        const Stock stock = Stock::of(mod, asset.files.first());
        const Catalog& catalog = *stock.catalog;
        if (asset.kind == dartAssetKind)
            return readSavedDart(stock, asset.files.first());
        if (asset.kind == partAssetKind) {
            if (const PartRecord* part = recordFor(catalog.part(asset.name), catalog.parts(), asset))
                return readPart(stock, *part);
        } else if (asset.kind == itemAssetKind) {
            if (const ItemRecord* item = recordFor(catalog.item(asset.name), catalog.items(), asset))
                return readItem(stock, *item);
        }
        if (isMisplacedPartsFile(path::relativeTo(mod.files.root(), asset.files.first())))
            return std::make_shared<BareFile>(checkMisplaced(mod, asset.files.first()));
        const auto file = std::ranges::find(catalog.files(), asset.files.first(), &RecordFile::path);
        return std::make_shared<BareFile>(file != catalog.files().end() ? checkFile(**file) : Findings());
    }

    Findings checkMod(const Mod& mod) const override { return checkStandIns(mod); }

    Result<Change> changeFor(const Files& files, const Edits& edits) const override
    {
        return gltf::changeFor(files, edits);
    }

    std::vector<Action> starters(const Mod& mod, const AssetRef& from) const override
    {
        if (from.kind != "model" || !path::hasSuffix(from.files.first(), QLatin1StringView(".glb")))
            return {};
        return {makePartAction(mod, from.files.first())};
    }

    std::vector<Action> creators(const Mod& mod) const override
    {
        return {newPartAction(mod), newRecordAction(mod), newDartAction(mod)};
    }
    Change examples(ExampleSet set) const override { return exampleMod(set); }
};

} // namespace

const Kit& kit()
{
    static const DartKit instance;
    return instance;
}

} // namespace mw::darts
