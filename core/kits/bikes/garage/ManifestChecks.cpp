#include "files/Path.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/garage/Garage.h"
#include "kits/bikes/garage/GarageRules.h"
#include "json/JsonRules.h"
#include "json/Pointer.h"

namespace mw::bikes {
namespace {

class Manifest {
public:
    /// Null where the mod has none.
    static std::shared_ptr<const Manifest> of(const Mod& mod)
    {
        const QString path = mod.path(manifestFile);
        if (!mod.files.exists(path))
            return nullptr;
        return mod.cache->get<Manifest>(mod.files, path, [&](const Files& files) {
            return std::make_shared<const Manifest>(path, files.contents(path));
        });
    }

    Manifest(QString path, const Contents& bytes) : m_path(std::move(path)), m_json(bytes.value_or(""))
    {
        const Findings faults = json::check(m_json, m_path);
        const auto error = std::ranges::find(faults, Severity::Error, &Finding::severity);
        if (!bytes)
            setFault({{m_path}}, Text::tr("The file cannot be read, or is a link that leaves the mod."));
        else if (error != faults.end())
            setFault(error->location, error->message);
        else if (!m_json.root().isObject() || (bikes() && !bikes().isArray()))
            setFault(locate("/bikes"), Text::tr("It must be an object in which \"bikes\" is an array."));
        if (m_fault)
            return;
        qsizetype index = 0;
        for (const json::Node entry : bikes()) {
            if (const auto id = entry["id"].string())
                m_entries.try_emplace(*id, Entry{entry, index});
            ++index;
        }
    }

    struct Entry {
        json::Node json;
        qsizetype index = 0;

        QString pointer() const { return json::below("/bikes", index); }
    };

    const QString& path() const { return m_path; }
    /// Why the game reads it as empty. There are no entries then.
    const std::optional<Finding>& fault() const { return m_fault; }
    const std::map<QString, Entry>& entries() const { return m_entries; }
    Location locate(const QString& pointer) const { return m_json.locate({m_path, pointer}); }

    /// Where a new entry keeps the array sorted.
    QString pointerFor(const QString& id) const
    {
        const auto next = m_entries.upper_bound(id);
        return next == m_entries.end() ? "/bikes/-" : next->second.pointer();
    }

    qsizetype memoryBytes() const
    {
        return m_json.text().size() + qsizetype(m_json.spans().size() * sizeof(json::Span));
    }

private:
    json::Node bikes() const { return m_json.root()["bikes"]; }

    void setFault(const Location& location, const Text& reason)
    {
        m_fault.emplace(
            rules::bike::manifestBroken, location,
            Text::tr("The game reads this manifest as empty, so its viewer lists no bikes. %1").with(reason),
            Text::tr("Correct it, or restore it from version control."));
    }

    QString m_path;
    json::Document m_json;
    std::optional<Finding> m_fault;
    std::map<QString, Entry> m_entries;
};

/// As the batch build writes it, less any value that the spec lacks or gets wrong.
Value::Map manifestEntryFor(const Bike& bike)
{
    Value::Map entry{{"id", bike.id},
                     {"displayName", bike.specValue("displayName")},
                     {"url", "/assets/bikes/" + bike.id + ".glb"},
                     {"specPath", path::relativeTo(bike.mod.files.root(), bike.spec->path())}};
    for (const QString block : {"physics", "appearance"}) {
        Value::Map members;
        for (const SpecField& spec : specFields()) {
            const Value value = spec.block() == block ? bike.specValue(spec.field.key) : Value();
            if (!value.isNull())
                members.push_back({spec.name(), value});
        }
        if (!members.empty())
            entry.push_back({block, members});
    }
    std::erase_if(entry, [](const Value::Member& member) { return member.value.isNull(); });
    return entry;
}

void reportUnlisted(const Bike& bike, const Manifest& manifest, Findings& findings)
{
    // An entry under the spec's file name means that the id is the slip, which has its own rule.
    if (!isListable(*bike.spec) || manifest.entries().contains(path::stemOf(bike.spec->path())))
        return;
    Finding finding(rules::bike::manifestMissing, manifest.locate("/bikes"),
                    Text::tr("The manifest has no entry for %1, so the game's viewer does not list it.")
                        .with(inQuotes(bike.id)),
                    Text::tr("Add it with \"modwright fix\", or run the game's batch build."));
    finding.fix = Fix{FixKind::Safe,
                      Text::tr("Add it to the manifest"),
                      {{manifest.path(), InsertValue{manifest.pointerFor(bike.id), manifestEntryFor(bike)}}}};
    reportListing(bike, finding, findings);
}

void compareWithSpec(const Bike& bike, const Manifest& manifest, const Manifest::Entry& entry,
                     Findings& findings)
{
    std::vector<Text> differences;
    Edits edits;
    const auto differs = [&](const QString& key, json::Node found, const Value& wanted) {
        differences.push_back(found ? Text::tr("%1 is %2 instead of %3")
                                          .with(key, found.value().toJson().left(80), wanted.toJson())
                                    : Text::tr("%1 is absent").with(key));
        edits.push_back(
            {manifest.path(), SetValue{entry.pointer() + '/' + QString(key).replace('.', '/'), wanted}});
    };
    for (const auto& [key, wanted] : manifestEntryFor(bike)) {
        const json::Node found = entry.json.member(key);
        if (wanted.map() != nullptr && found.isObject()) {
            for (const auto& [name, value] : *wanted.map()) {
                if (!isSameSetting(specField(key + '.' + name), found.member(name).value(), value))
                    differs(key + '.' + name, found.member(name), value);
            }
        } else if (found.value() != wanted) {
            differs(key, found, wanted);
        }
    }
    if (edits.empty())
        return;
    Finding finding(
        rules::bike::manifestStale, manifest.locate(entry.pointer()),
        Text::tr("The manifest's entry for %1 differs from its spec, and the game reads this copy: %2.")
            .with(inQuotes(bike.id), inSeries(differences)),
        Text::tr("Update it with \"modwright fix\", or run the game's batch build."));
    finding.fix = Fix{FixKind::Safe, Text::tr("Update the manifest"), edits};
    reportListing(bike, finding, findings);
}

} // namespace

void checkManifestEntry(const Bike& bike, Findings& findings)
{
    const auto manifest = Manifest::of(bike.mod);
    if (!manifest || manifest->fault() || !bike.spec->json().root())
        return;
    if (const auto entry = manifest->entries().find(bike.id); entry != manifest->entries().end())
        compareWithSpec(bike, *manifest, entry->second, findings);
    else
        reportUnlisted(bike, *manifest, findings);
}

void checkManifestFile(const Mod& mod, Findings& findings)
{
    const auto manifest = Manifest::of(mod);
    if (!manifest)
        return;
    if (manifest->fault())
        findings.push_back(*manifest->fault());

    std::optional<std::vector<AssetRef>> bikes;
    for (const auto& [id, entry] : manifest->entries()) {
        if (mod.files.exists(mod.path(specFileOf(id))) || mod.files.exists(mod.path(modelFileOf(id))))
            continue;
        if (!bikes)
            bikes = bikesOf(mod);
        if (std::ranges::find(*bikes, id, &AssetRef::name) != bikes->end())
            continue;
        // Only suggested: the bike may belong to a base game that was not named.
        findings
            .add(
                rules::bike::manifestOrphan, manifest->locate(entry.pointer()),
                Text::tr("The manifest lists %1, which has no spec and no model, so the game's viewer offers "
                         "a bike that it cannot load.")
                    .with(inQuotes(id)),
                Text::tr("Remove the entry. If the bike is the game's own, name the game with --base."))
            .fix = Fix{FixKind::Suggested,
                       Text::tr("Remove the entry"),
                       {{manifest->path(), RemoveValue{entry.pointer()}}}};
    }
}

} // namespace mw::bikes
