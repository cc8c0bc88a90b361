#include "kits/bikes/Copy.h"

#include "files/Path.h"
#include "gltf/NodeEditor.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/examples/Examples.h"
#include "json/Pointer.h"

namespace mw::bikes {
namespace {

Edits copyModel(const Bike& original, const QString& target, const QString& id, const QString& name)
{
    const gltf::Document& document = original.rig->document();
    Edits edits{{target, WriteFile{document.bytes()}}};
    if (const gltf::Index root = original.rig->root()) {
        edits.push_back({target, SetValue{gltf::nodePointer(*root) + "/extras/bike_id", id}});
        edits.push_back({target, SetValue{gltf::nodePointer(*root) + "/extras/display_name", name}});
    }
    const QString prefix = materialNameOf(original.id, "");
    for (qsizetype index = 0; index < std::ssize(document.tables().materials); ++index) {
        if (const QString& old = document.tables().materials[index].material.name; old.startsWith(prefix))
            edits.push_back({target, SetValue{json::below("/materials", index) + "/name",
                                              materialNameOf(id, old.mid(prefix.size()))}});
    }
    return edits;
}

Result<Outcome> copyBike(const Mod& mod, const Bike& original, const QString& id, const Value& givenName)
{
    const QString specPath = mod.path(specFileOf(id));
    const QString modelPath = mod.path(modelFileOf(id));
    if (mod.files.exists(specPath) || mod.files.exists(modelPath))
        return failure(Text::tr("There is already a bike with the id %1.").with(inQuotes(id)));
    if ((original.rig && !original.hasNodes()) || (original.spec && !original.spec->json().root().isObject()))
        return failure(
            Text::tr("%1 cannot be copied until its files can be read.").with(inQuotes(original.id)));
    if (original.rig && !original.rig->document().isSelfContainedGlb() &&
        path::folderOf(original.modelPath) != path::folderOf(modelPath))
        return failure(Text::tr("%1 is not one self-contained GLB. Export it as one first.")
                           .with(inQuotes(original.id)));

    const QString name = givenName.isNull() ? displayNameFor(id) : *givenName.text();
    const QByteArray spec =
        original.spec ? *original.mod.files.contents(original.spec->path())
                      : starterSpec(id, [&](const QString& key) { return valueFromModel(original, key); });
    Edits edits{{specPath, WriteFile{spec}},
                {specPath, SetValue{"/id", id}},
                {specPath, SetValue{"/displayName", name}}};
    if (original.rig)
        edits += copyModel(original, modelPath, id, name);
    return Outcome{edits, {specPath}};
}

} // namespace

Action newBikeAction(const Mod& mod)
{
    Field source{.key = "from",
                 .label = Text::tr("Copy of"),
                 .type = FieldType::Choice,
                 .help = Text::tr("A bundled example if unset."),
                 .optional = true};
    const std::vector<AssetRef> bikes = bikesOf(mod);
    for (const AssetRef& bike : bikes)
        source.choices.push_back({bike.name, Text::verbatim(bike.name)});

    return {"bike",
            Text::tr("Bike"),
            Text::tr("Copies a bike and its materials under a new id."),
            {{newIdField()},
             {{.key = "name",
               .label = Text::tr("Name"),
               .help = Text::tr("Made from the id if unset."),
               .optional = true}},
             {source}},
            [mod, bikes](const Arguments& given) {
                const QString id = *given["id"].text();
                if (const Value name = given["from"]; !name.isNull())
                    return copyBike(mod, Bike(mod, *std::ranges::find(bikes, *name.text(), &AssetRef::name)),
                                    id, given["name"]);

                const Mod examples{Files().with(exampleMod()), std::make_shared<ReadCache>()};
                const Bike falcon(examples,
                                  {"bike", "falcon", {specFileOf("falcon"), modelFileOf("falcon")}});
                return copyBike(mod, falcon, id, given["name"]).map([&](Outcome outcome) {
                    if (!mod.files.exists(mod.path(schemaFile)))
                        outcome.edits.push_back(
                            {mod.path(schemaFile), WriteFile{*examples.files.contents(schemaFile)}});
                    return outcome;
                });
            }};
}

} // namespace mw::bikes
