#include "review/compare/Comparison.h"

#include "files/Path.h"
#include "review/compare/FieldDiff.h"
#include "review/compare/FileDiff.h"
#include "review/compare/FindingDiff.h"
#include "review/compare/ModelDiff.h"
#include "review/compare/Renames.h"
#include "review/compare/Side.h"

namespace mw::compare {
namespace {

std::vector<Place> placesOfFields(const std::vector<FieldGroup>& groups)
{
    std::vector<Place> places;
    for (const FieldGroup& group : groups) {
        for (const FieldValue& field : group.fields) {
            if (field.field.key.startsWith("sockets.") || field.field.key.startsWith("colliders["))
                places.push_back(field.place);
        }
    }
    return places;
}

/// Text in an asset that may be the end of a file's path.
struct Mention {
    QString key;
    QString text;
    Place place;

    /// Only a texture is named without its suffix.
    bool names(const QString& file) const
    {
        const QString tail = '/' + QDir::cleanPath(QString(text).replace('\\', '/')).remove("../");
        const QString whole = '/' + file;
        return whole.endsWith(tail, Qt::CaseInsensitive) ||
               (key.contains("tex", Qt::CaseInsensitive) &&
                whole.section('.', 0, -2).endsWith(tail, Qt::CaseInsensitive));
    }
};

/// In its fields, and then in those that it inherits.
std::vector<Mention> mentionsIn(const std::vector<FieldGroup>& groups, const Value::Map& facts)
{
    std::vector<Mention> mentions;
    const auto add = [&](const QString& key, const Value& value, const Place& place) {
        for (const Value& item : value.list() != nullptr ? *value.list() : Value::List{value}) {
            if (item.text() != nullptr && !item.text()->isEmpty())
                mentions.push_back({key, *item.text(), place});
        }
    };
    for (const FieldGroup& group : groups) {
        for (const FieldValue& field : group.fields)
            add(field.field.key, field.value, field.place);
    }
    for (const auto& [key, effective] : facts) {
        if (key != "effective" || effective.map() == nullptr)
            continue;
        for (const auto& [field, value] : *effective.map())
            add(field, value, {});
    }
    return mentions;
}

class Comparer {
public:
    Comparer(const Side& before, const Side& after) : m_before(before), m_after(after) {}

    std::optional<Comparison> run(const Progress& progress)
    {
        const std::vector<Twins> assets = pairAssets();
        QStringList names = m_before.paths().keys() + m_after.paths().keys();
        names.sort();
        names.removeDuplicates();
        qsizetype done = 0;
        const auto goesOn = [&] { return !progress || progress(done++, names.size() + std::ssize(assets)); };

        for (const QString& name : names) {
            if (!goesOn())
                return std::nullopt;
            const bool isInBoth = m_before.paths().contains(name) && m_after.paths().contains(name);
            if (!isInBoth || m_before.contents(name) != m_after.contents(name))
                noteTouched(name, isInBoth);
        }
        for (const Twins& twins : assets) {
            if (!goesOn())
                return std::nullopt;
            addAsset(twins);
        }
        noteRenames(m_result.changes, m_before, m_after);
        std::ranges::stable_sort(m_result.changes, {}, &AssetChange::id);
        std::ranges::for_each(m_touched, [this](const QString& name) { addFile(name); });
        std::tie(m_result.lost, m_result.gained) =
            unmatchedFindings({m_before, m_oldIds}, {m_after, m_newIds});
        return m_result;
    }

private:
    struct Twins {
        const AssetReport* before = nullptr;
        const AssetReport* after = nullptr;
    };

    std::vector<Twins> pairAssets()
    {
        // Whoever names two files of one asset each wants those compared, whatever their ids.
        // A script is not such a file: it declares things by name.
        if (m_before.isOneAsset() && m_after.isOneAsset() &&
            !isTorqueScript(m_after.report().assets.front()->asset.files.first()))
            return {{m_before.report().assets.front().get(), m_after.report().assets.front().get()}};

        std::map<QString, std::array<std::vector<const AssetReport*>, 2>> namesakes;
        for (const auto& asset : m_before.report().assets)
            namesakes[m_before.plainIdOf(asset->asset)][0].push_back(asset.get());
        for (const auto& asset : m_after.report().assets)
            namesakes[m_after.plainIdOf(asset->asset)][1].push_back(asset.get());

        std::vector<Twins> all;
        for (auto& [id, sides] : namesakes) {
            std::vector<const AssetReport*>& older = sides[0];
            const bool isUnique = older.size() == 1 && sides[1].size() == 1;
            if (isTorqueScript((older.empty() ? sides[1] : older).front()->asset.files.first()))
                m_datablocks += id.section(':', 1).toLower();
            for (const AssetReport* is : sides[1]) {
                const auto was = std::ranges::find_if(older, [&](const AssetReport* other) {
                    return isUnique || m_before.nameOf(other->asset.files.first()) ==
                                           m_after.nameOf(is->asset.files.first());
                });
                all.push_back({was != older.end() ? *was : nullptr, is});
                if (was != older.end())
                    older.erase(was);
            }
            for (const AssetReport* was : older)
                all.push_back({was, nullptr});
        }
        return all;
    }

    void noteTouched(const QString& name, bool isInBoth)
    {
        m_touched += name;
        m_oldTouched += m_before.paths().value(name);
        m_newTouched += m_after.paths().value(name);
        if (isInBoth && m_after.ownersOf(name).empty())
            m_replaced += name;
    }

    bool isShared(const QString& name) const
    {
        return m_before.ownersOf(name).size() > 1 || m_after.ownersOf(name).size() > 1;
    }

    static ModelSource modelOf(const Side& side, const QString& root, const QString& file)
    {
        const Mod mod = side.workspace().mod(side.report().files, root);
        return {mod.files, gltf::Model::cached(*mod.cache, mod.files, file)};
    }

    /// The model that this asset alone has, under whatever name each version has it. Nothing where it
    /// cannot have changed.
    std::optional<ModelPair> ownModelOf(const AssetReport& older, const AssetReport& newer)
    {
        const AssetRef& was = older.asset;
        const AssetRef& is = newer.asset;
        const auto oldFile = std::ranges::find_if(was.files, gltf::isModelFile);
        const auto newFile = std::ranges::find_if(is.files, gltf::isModelFile);
        if (oldFile == was.files.end() || newFile == is.files.end())
            return std::nullopt;
        const QString name = m_after.nameOf(*newFile);
        const auto readsTouchedData = [](const AssetReport& asset, const QSet<QString>& touched) {
            return asset.footprint.hasFile([&](const QString& file) {
                return touched.contains(file) && !path::hasSuffix(file, QLatin1StringView(".json"));
            });
        };
        const bool isTouched = m_newTouched.contains(*newFile) || readsTouchedData(older, m_oldTouched) ||
                               readsTouchedData(newer, m_newTouched);
        if (name == m_before.nameOf(*oldFile) && (isShared(name) || !isTouched))
            return std::nullopt;
        Footprint read;
        const auto document =
            gltf::Model::cached(*m_after.workspace().mod({}, {}).cache,
                                m_after.report().files.within(is.root).recording(&read), *newFile);
        for (const QString& replaced : m_replaced) {
            if (document->hasAllGeometry() &&
                read.hasFile([&](const QString& file) { return file == m_after.paths()[replaced]; }))
                m_spokenFor += replaced;
        }
        m_spokenFor += name;
        return ModelPair(modelOf(m_before, was.root, *oldFile),
                         {m_after.report().files.within(is.root), document});
    }

    /// The replaced files that an asset names, each with where it first does.
    std::vector<std::pair<QString, Mention>> replacedFilesOf(const AssetReport& asset,
                                                             const std::vector<FieldGroup>& groups) const
    {
        std::vector<std::pair<QString, Mention>> found;
        if (m_replaced.isEmpty())
            return found;
        const std::vector<Mention> mentions = mentionsIn(groups, asset.facts);
        for (const QString& name : m_replaced) {
            const auto mention =
                std::ranges::find_if(mentions, [&](const Mention& one) { return one.names(name); });
            if (mention != mentions.end() && path::isWithin(asset.asset.root, m_after.paths()[name]))
                found.emplace_back(name, *mention);
        }
        return found;
    }

    void addNamedFiles(Details& details, const AssetReport& asset, const std::vector<FieldGroup>& groups)
    {
        for (const auto& [name, mention] : replacedFilesOf(asset, groups)) {
            if (std::ranges::count(details, mention.key, &Detail::what) > 0)
                continue;
            m_spokenFor += name;
            if (!m_inNamedFile.contains(name))
                m_inNamedFile.insert(name, detailsOfFile(name, {}));
            for (const Detail& detail : m_inNamedFile[name]) {
                const bool isWhole = detail.what == "image" || detail.what == "content";
                details.push_back({isWhole ? mention.key : mention.key + '.' + detail.what, detail.before,
                                   detail.after, Text::tr("%1: %2").with(name, detail.summary),
                                   mention.place});
            }
        }
    }

    Details detailsOfAsset(const AssetReport& was, const AssetReport& is)
    {
        const auto older = m_before.workspace().read(m_before.report().files, was.asset);
        const auto newer = m_after.workspace().read(m_after.report().files, is.asset);
        const std::optional<ModelPair> models = ownModelOf(was, is);
        const bool isModelHidden = models && models->hidesItsContent();
        const auto comparable = [&](std::vector<FieldGroup> groups) {
            for (FieldGroup& group : groups)
                std::erase_if(group.fields, [&](const FieldValue& field) {
                    return isModelHidden && gltf::isModelFile(field.place.file);
                });
            return groups;
        };
        const std::vector<FieldGroup> oldFields = comparable(older->fields());
        const std::vector<FieldGroup> newFields = comparable(newer->fields());

        Details details = fieldDetails(oldFields, newFields, [&](const Place& place) {
            return models ? models->moverOf(place) : std::nullopt;
        });
        const auto addUntold = [&](const Details& more) {
            const Details told = details;
            std::ranges::copy_if(more, std::back_inserter(details),
                                 [&](const Detail& detail) { return !isTold(told, detail); });
        };
        // What its record holds that no form shows.
        const QString file = m_after.nameOf(is.asset.files.first());
        if (path::hasSuffix(file, QLatin1StringView(".json")) &&
            m_newTouched.contains(is.asset.files.first())) {
            const json::Node oldRecord =
                m_before.documentOf(m_before.nameOf(was.asset.files.first())).find(was.asset.pointer);
            const json::Node newRecord = m_after.documentOf(file).find(is.asset.pointer);
            const bool inRecord = oldRecord && newRecord;
            Details unknown = inRecord ? jsonDetails(oldRecord, newRecord) : Details();
            std::erase_if(unknown, [&](const Detail& detail) {
                return std::ranges::any_of(newFields, [&](const FieldGroup& group) {
                    return std::ranges::any_of(group.fields, [&](const FieldValue& field) {
                        return field.field.key == detail.what;
                    });
                });
            });
            addUntold(unknown);
            if (inRecord && is.asset.pointer.isEmpty())
                m_spokenFor += file;
        }
        if (!isModelHidden)
            addFacts(details, was.facts, is.facts);
        if (models)
            addUntold(models->details(placesOfFields(oldFields), placesOfFields(newFields)));
        addNamedFiles(details, is, newFields);
        return details;
    }

    bool mayDiffer(const AssetReport& was, const AssetReport& is) const
    {
        return was.facts != is.facts || !replacedFilesOf(is, {}).empty() ||
               was.footprint.hasFile([this](const QString& file) { return m_oldTouched.contains(file); }) ||
               is.footprint.hasFile([this](const QString& file) { return m_newTouched.contains(file); });
    }

    void addAsset(const Twins& twins)
    {
        const auto [was, is] = twins;
        AssetChange change{is != nullptr ? m_after.idOf(is->asset) : m_before.idOf(was->asset),
                           (is != nullptr ? is : was)->title,
                           was == nullptr  ? Kind::Added
                           : is == nullptr ? Kind::Removed
                                           : Kind::Modified};
        if (was != nullptr) {
            change.before = was->asset;
            m_oldIds.insert(was->asset.id, change.id);
        }
        if (is != nullptr) {
            change.after = is->asset;
            m_newIds.insert(is->asset.id, change.id);
        }
        if (was != nullptr && is != nullptr && mayDiffer(*was, *is))
            change.details = detailsOfAsset(*was, *is);
        if (change.kind == Kind::Modified && change.details.empty()) {
            ++m_result.unchanged;
            return;
        }
        const AssetRef& asset = (is != nullptr ? is : was)->asset;
        if (change.kind != Kind::Modified)
            m_toldByName += asset.name;
        for (const Detail& detail : change.details)
            m_toldByName += asset.name + '.' + detail.what;
        for (const QString& file : asset.files) {
            Details& told = m_toldIn[(is != nullptr ? m_after : m_before).nameOf(file)];
            told.insert(told.end(), change.details.begin(), change.details.end());
        }
        m_result.changes.push_back(std::move(change));
    }

    Details detailsOfFile(const QString& name, const Spoken& spoken) const
    {
        if (!gltf::isModelFile(name))
            return fileDetails(name, m_before.contents(name).value_or(""),
                               m_after.contents(name).value_or(""), spoken);
        return ModelPair(modelOf(m_before, m_before.filesFor(name).root(), m_before.paths()[name]),
                         modelOf(m_after, m_after.filesFor(name).root(), m_after.paths()[name]))
            .details({}, {});
    }

    void addFile(const QString& name)
    {
        const auto oldOwners = m_before.ownersOf(name);
        const auto newOwners = m_after.ownersOf(name);
        if (m_spokenFor.contains(name))
            return;
        if (!m_before.paths().contains(name) || !m_after.paths().contains(name)) {
            // A script may hold more than its datablocks.
            const bool isScript = path::hasSuffix(name, QLatin1StringView(".cs"));
            if ((oldOwners.empty() && newOwners.empty()) ||
                (isScript && !detailsOfFile(name, {.datablocks = m_datablocks}).empty()))
                m_result.files.push_back(
                    {name, m_after.paths().contains(name) ? Kind::Added : Kind::Removed});
            return;
        }
        Spoken spoken{.datablocks = m_datablocks, .unityParts = m_toldByName};
        for (const AssetRef* owner : oldOwners)
            spoken.oldPointers += owner->pointer;
        for (const AssetRef* owner : newOwners)
            spoken.newPointers += owner->pointer;
        Details details = detailsOfFile(name, spoken);
        // Lines cannot be told apart by asset, so they count only where no asset of the file changed.
        std::erase_if(details, [&](const Detail& detail) {
            return m_toldIn.contains(name) && (detail.what == "text" || isTold(m_toldIn[name], detail));
        });
        if (!details.empty())
            m_result.files.push_back({name, Kind::Modified, details});
    }

    const Side& m_before;
    const Side& m_after;
    Comparison m_result;

    QStringList m_touched;      ///< The names of the files whose bytes differ.
    QStringList m_replaced;     ///< Those of them that both versions have, and that are no asset's own.
    QSet<QString> m_oldTouched; ///< As workspace paths.
    QSet<QString> m_newTouched;
    QSet<QString> m_spokenFor; ///< The names of the files that an asset's details cover in full.
    QHash<QString, Details> m_inNamedFile;
    QHash<QString, Details> m_toldIn;
    QSet<QString> m_toldByName; ///< Assets that came or went, and `name.what` for each detail.
    QSet<QString> m_datablocks;
    QHash<QString, QString> m_oldIds; ///< The ids in the result, by those in each report.
    QHash<QString, QString> m_newIds;
};

} // namespace

std::optional<Comparison> between(const Version& before, const Version& after, const Progress& progress)
{
    const auto [older, newer] = Side::aligned(before, after);
    return Comparer(older, newer).run(progress);
}

} // namespace mw::compare
