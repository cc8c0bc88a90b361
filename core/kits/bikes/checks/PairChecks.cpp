#include "base/Spelling.h"
#include "files/Path.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/checks/Checks.h"
#include "json/Pointer.h"

namespace mw::bikes {
namespace {

/// The role of a material whose name has another id, another case or Blender's `.001`. With this bike's id
/// and more words, as in `mat_bike_<id>_tail_fin`, the name is the author's own.
const Role* roleMeantBy(const QString& name, const QString& id)
{
    const QString plain = withoutCopyNumber(name.trimmed()).toLower();
    if (plain.startsWith(materialNameOf(id, "")))
        return roleOf(plain, id);
    const auto found = std::ranges::find_if(roles(), [&](const Role& role) {
        return plain.startsWith("mat_bike_") && plain.endsWith('_' + role.name);
    });
    return found == roles().end() ? nullptr : &*found;
}

/// Gives the spec's colour keys that the misnamed materials would receive.
QStringList checkMaterialNames(const Bike& bike, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    const std::vector<gltf::MaterialRow>& rows = document.tables().materials;
    QStringList taken;
    for (const gltf::MaterialRow& row : rows)
        taken += row.material.name;

    QStringList names;
    QStringList colorKeys;
    Fix fix{FixKind::Safe, Text::tr("Rename")};
    QString first;
    for (qsizetype index = 0; index < std::ssize(rows); ++index) {
        const Role* role = roleMeantBy(rows[index].material.name, bike.id);
        if (role == nullptr || taken.contains(materialNameOf(bike.id, role->name)))
            continue;
        taken += materialNameOf(bike.id, role->name);
        fix.edits.push_back(
            {document.path(), SetValue{json::below("/materials", index) + "/name", taken.last()}});
        if (role->colorKey.isEmpty() || bike.specValue(role->colorKey).isNull())
            continue;
        names += inQuotes(rows[index].material.name);
        colorKeys += role->colorKey;
        first = first.isEmpty() ? json::below("/materials", index) : first;
    }
    if (!names.isEmpty())
        findings
            .add(rules::bike::materialName, document.locate(first),
                 Text::tr("The build recolours only materials named %1, so it skips %2.")
                     .with(materialNameOf(bike.id, "<role>"), names.join(", ")),
                 Text::tr("In Blender, rename them. Save As and duplicating both leave the old name behind."))
            .fix = fix;
    return colorKeys;
}

} // namespace

void checkFilePairing(const Bike& bike, Findings& findings)
{
    const auto shown = [&](const QString& file) { return path::relativeTo(bike.mod.files.root(), file); };
    const QString usual = bike.mod.path(modelFileOf(bike.id));
    const bool specIsInGame = bike.spec && path::folderOf(bike.spec->path()) == bike.mod.path(specFolder);
    // An export with no spec that was dropped into the game's folder, and has no place there yet.
    const bool isStray = !bike.spec && bike.isInGame && !bike.mod.files.exists(usual);
    if (!bike.rig) {
        findings.add(
            rules::bike::modelNotBuilt, {{bike.spec->path()}},
            Text::tr("%1 has not been built, so only the spec was checked.").with(shown(bike.modelPath)),
            Text::tr("Export its .blend there, with the game's Blender add-on or, once it is in bikes-src, "
                     "with \"modwright bike build\"."));
    } else if (bike.modelPath != usual && (specIsInGame || isStray)) {
        Finding& finding = findings.add(
            rules::bike::modelLocation, {{bike.modelPath}},
            Text::tr("The model is %1, but the game loads %2.").with(shown(bike.modelPath), shown(usual)),
            Text::tr("Move it there, or export it there."));
        if (!specIsInGame)
            finding.severity = Severity::Note;
        if (bike.hasNodes() && bike.rig->document().isSelfContainedGlb())
            finding.fix =
                Fix{FixKind::Suggested,
                    Text::tr("Move it"),
                    {{usual, WriteFile{bike.rig->document().bytes()}}, {bike.modelPath, DeleteFile()}}};
    } else if (const QString specPath = bike.mod.path(specFileOf(bike.id));
               !bike.spec && bike.modelPath == usual && !bike.mod.files.exists(specPath)) {
        Finding& finding =
            findings.add(rules::bike::specMissing, {{bike.modelPath}},
                         Text::tr("There is no %1, so the batch build leaves this bike out of the manifest.")
                             .with(shown(specPath)),
                         Text::tr("The Blender add-on writes one at its first export."));
        if (specField("id").field.accepts(bike.id))
            finding.fix = Fix{FixKind::Suggested,
                              Text::tr("Write a starter spec"),
                              {{specPath, WriteFile{starterSpec(bike.id, [&](const QString& key) {
                                    return valueFromModel(bike, key);
                                })}}}};
    }
}

void checkStats(const Bike& bike, Findings& findings)
{
    if (!bike.rootTags()["kind"].equals("bike"))
        return;
    for (const SpecField& spec : specFields()) {
        const Value wanted = spec.block() == "physics" ? bike.specValue(spec.field.key) : Value();
        const Value own = wanted.isNull() ? Value() : bike.modelValue(spec.field.key);
        // Blender keeps custom properties as floats, so 1.2 may come out as 1.2000000476837158.
        const bool agrees = !own.isNull() && float(*own.number()) == float(*wanted.number());
        const bool isUnusable = own.isNull() && bike.rootTags().member(spec.rootProperty).value() != Value();
        if (wanted.isNull() || agrees || isUnusable)
            continue;

        gltf::NodeEditor editor(bike.rig->document());
        editor.setExtra(*bike.rig->root(), spec.rootProperty, wanted);
        Finding& finding = findings.add(
            rules::bike::statsDiffer, bike.spec->locate(spec.pointer()),
            own.isNull() ? Text::tr("%1 is %2, but the model has no %3, so the game's viewer shows 0 until "
                                    "the batch build runs.")
                               .with(spec.field.key, wanted.toJson(), spec.rootProperty)
                         : Text::tr("%1 is %2, but the model has %3, which the game's viewer shows until the "
                                    "batch build runs.")
                               .with(spec.field.key, wanted.toJson(), Value(float(*own.number())).toJson()),
            Text::tr("Run \"modwright bike build\", or set the root's custom property %1 in Blender.")
                .with(spec.rootProperty));
        finding.severity = own.isNull() ? Severity::Note : Severity::Warning;
        finding.fix = Fix{FixKind::Safe, Text::tr("Copy it to the model"), editor.edits()};
    }
}

void checkMaterials(const Bike& bike, Findings& findings)
{
    QStringList received = checkMaterialNames(bike, findings);
    for (const gltf::MaterialRow& row : bike.rig->document().tables().materials) {
        if (const Role* role = roleOf(row.material.name, bike.id))
            received += role->colorKey;
    }

    QStringList unused;
    QStringList wantedNames;
    for (const Role& role : roles()) {
        if (role.colorKey.isEmpty() || received.contains(role.colorKey) || unused.contains(role.colorKey) ||
            bike.specValue(role.colorKey).isNull())
            continue;
        unused += role.colorKey;
        wantedNames += materialNameOf(bike.id, role.name);
    }
    if (!unused.isEmpty())
        findings.add(
            rules::bike::colorUnused,
            bike.spec->locate(unused.size() == 1 ? specField(unused.first()).pointer() : "/appearance"),
            Text::tr("No material will receive %1, so that part of the spec has no effect.")
                .with(unused.join(", ")),
            Text::tr("In Blender, name a material %1; or give one a role under Materials in the form.")
                .with(wantedNames.join(", ")));
}

} // namespace mw::bikes
