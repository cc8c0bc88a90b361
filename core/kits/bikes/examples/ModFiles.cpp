#include "kits/bikes/examples/ModFiles.h"

#include "json/Editor.h"

#include <algorithm>

namespace mw::bikes::examples {
namespace {

Change createdJson(const QString& path, const Value& value)
{
    return {path, std::nullopt, json::newFile(value)};
}

Value closedObjectSchema(const Value::Map& properties)
{
    Value::List keys;
    for (const Value::Member& property : properties)
        keys.emplace_back(property.key);
    return Value::Map{
        {"type", "object"}, {"required", keys}, {"additionalProperties", false}, {"properties", properties}};
}

Value exampleSchema()
{
    using Map = Value::Map;
    const auto positiveUpTo = [](int maximum) {
        return Map{{"type", "number"}, {"exclusiveMinimum", 0}, {"maximum", maximum}};
    };
    const Map color{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    const Map legacy{{"description", "Left from older specs. The build ignores it."}};
    return Map{
        {"$schema", "http://json-schema.org/draft-07/schema#"},
        {"title", "Hoverbike spec"},
        {"type", "object"},
        {"required", QStringList{"id", "displayName", "physics", "appearance"}},
        {"properties",
         Map{
             {"id", Map{{"type", "string"}, {"pattern", "^[a-z][a-z0-9_-]*$"}}},
             {"displayName", Map{{"type", "string"}, {"minLength", 1}}},
             {"physics", closedObjectSchema({{"massKg", positiveUpTo(1000)},
                                             {"topSpeedMps", positiveUpTo(200)},
                                             {"hoverHeight", positiveUpTo(4)}})},
             {"appearance", closedObjectSchema({{"liveryColor", color},
                                                {"metalColor", color},
                                                {"glowColor", color},
                                                {"glowIntensity",
                                                 Map{{"type", "number"}, {"minimum", 0}, {"maximum", 8}}}})},
             {"geometry", legacy},
             {"rider", legacy},
         }},
    };
}

} // namespace

Change modFiles(std::vector<ModEntry> entries)
{
    std::ranges::sort(entries, [](const ModEntry& a, const ModEntry& b) { return a.spec.id < b.spec.id; });

    Change files = createdJson("specs/_schema/bike.json", exampleSchema());
    Value::List listed;
    for (const auto& [spec, model, furtherSpecMembers] : entries) {
        const QString specPath = "specs/bikes/" + spec.id + ".json";
        const QString url = "/assets/bikes/" + spec.id + ".glb";
        const Value::Map physics{
            {"massKg", spec.massKg}, {"topSpeedMps", spec.topSpeedMps}, {"hoverHeight", spec.hoverHeight}};
        const Value::Map appearance{{"liveryColor", spec.liveryColor},
                                    {"metalColor", spec.metalColor},
                                    {"glowColor", spec.glowColor},
                                    {"glowIntensity", spec.glowIntensity}};

        Value::Map members{{"$schema", "../_schema/bike.json"},
                           {"id", spec.id},
                           {"displayName", spec.displayName},
                           {"physics", physics},
                           {"appearance", appearance}};
        members.insert(members.end(), furtherSpecMembers.begin(), furtherSpecMembers.end());
        files.append(createdJson(specPath, members));
        if (model)
            files.append({"public" + url, std::nullopt, gltf::writeGlb(*model)});
        listed.emplace_back(Value::Map{{"id", spec.id},
                                       {"displayName", spec.displayName},
                                       {"url", url},
                                       {"specPath", specPath},
                                       {"physics", physics},
                                       {"appearance", appearance}});
    }
    files.append(createdJson("public/assets/manifest.json", Value::Map{
                                                                {"schemaVersion", 1},
                                                                {"bikes", listed},
                                                                {"props", Value::List{}},
                                                                {"riders", Value::List{}},
                                                                {"tracks", Value::List{}},
                                                                {"generatedAt", "2026-01-01T00:00:00.000Z"},
                                                            }));
    return files;
}

} // namespace mw::bikes::examples
