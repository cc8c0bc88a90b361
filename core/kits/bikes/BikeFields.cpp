#include "kits/bikes/BikeFields.h"

#include "base/Fixes.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/Conventions.h"
#include "rig/RigFields.h"
#include "json/Pointer.h"

namespace mw::bikes {
namespace {

FieldValue storedAt(const Field& field, const json::Document& document, const Place& place)
{
    return {field, document.find(place.pointer).value(), place,
            [place](const Value& value) { return Edits{{place.file, setOrRemove(place.pointer, value)}}; }};
}

void addSpecGroup(const Bike& bike, const QString& block, FieldGroup group, std::vector<FieldGroup>& groups)
{
    for (const SpecField& spec : specFields()) {
        if (spec.block() != block)
            continue;
        if (bike.spec && bike.spec->json().root().isObject())
            group.fields.push_back(
                storedAt(spec.field, bike.spec->json(), {bike.spec->path(), spec.pointer()}));
        else if (!bike.spec && bike.rig && bike.rig->root() && !spec.rootProperty.isEmpty())
            group.fields.push_back(storedAt(
                spec.field, bike.rig->document().json(),
                {bike.modelPath, gltf::nodePointer(*bike.rig->root()) + "/extras/" + spec.rootProperty}));
    }
    if (!group.fields.empty())
        groups.push_back(std::move(group));
}

/// A role belongs to one material, so its earlier holder gives it up. The new name must not hold `_livery`
/// or `_glow`, which a race would tint.
Edits assigningRole(const Bike& bike, qsizetype material, const Value& role)
{
    const std::vector<gltf::MaterialRow>& rows = bike.rig->document().tables().materials;
    const QString name = role.isNull() ? QString() : materialNameOf(bike.id, *role.text());
    Edits edits;
    for (qsizetype index = 0; index < std::ssize(rows); ++index) {
        const bool takesRole = index == material && !role.isNull();
        if (index == material || (!role.isNull() && rows[index].material.name == name))
            edits.push_back(
                {bike.modelPath, SetValue{json::below("/materials", index) + "/name",
                                          takesRole ? name : "material-" + QString::number(index)}});
    }
    return edits;
}

FieldGroup materialFields(const Bike& bike)
{
    FieldGroup group{"materials", Text::tr("Materials"),
                     Text::tr("A role renames the material, so that the spec's colours reach it.")};
    const std::vector<gltf::MaterialRow>& rows = bike.rig->document().tables().materials;
    for (qsizetype index = 0; index < std::ssize(rows); ++index) {
        const QString& name = rows[index].material.name;
        const QString prefix = materialNameOf(bike.id, "");
        Field field{.key = "materials[" + QString::number(index) + "].role",
                    .label =
                        name.isEmpty()
                            ? Text::tr("Material %1").with(index)
                            : Text::verbatim(name.startsWith(prefix) ? "…_" + name.mid(prefix.size()) : name),
                    .type = FieldType::Choice,
                    .help = Text::tr("livery and fin take the livery colour, chassis and fork the metal "
                                     "colour, and glow the glow colour."),
                    .optional = true};
        for (const Role& role : roles())
            field.choices.push_back({role.name, Text::verbatim(role.name)});
        const Role* role = roleOf(name, bike.id);
        group.fields.push_back(
            {field,
             role != nullptr ? Value(role->name) : Value(),
             {bike.modelPath, json::below("/materials", index)},
             [&bike, index](const Value& value) { return assigningRole(bike, index, value); }});
    }
    return group;
}

} // namespace

std::vector<FieldGroup> fieldsOf(const Bike& bike)
{
    std::vector<FieldGroup> groups;
    addSpecGroup(
        bike, "",
        {"identity", Text::tr("Bike"),
         bike.spec ? Text() : Text::tr("There is no spec, so these are the root's custom properties.")},
        groups);
    addSpecGroup(
        bike, "physics",
        {"physics", Text::tr("Physics"),
         Text::tr(
             "Shown in the game's viewer only. They do not change handling, which comes from variants.ts.")},
        groups);
    addSpecGroup(
        bike, "appearance",
        {"appearance", Text::tr("Appearance"),
         Text::tr(
             "Applied by the batch build. A race overrides the livery and glow colours with its own tints.")},
        groups);
    if (!bike.hasNodes() || !bike.rig->root())
        return groups;

    groups.push_back(rig::socketFields(
        *bike.rig, {{seatSlot, Text::tr("The rider's origin. The game ignores it above y = 0.4.")},
                    {noseSlot, Text::tr("Required, but never read: the chase camera is fixed.")},
                    {leftSlot, Text::tr("A trail starts here. The game's left is -X.")},
                    {rightSlot, Text::tr("A trail starts here. The game's right is +X.")},
                    {exhaustSlot, Text::tr("Starts the trail only if there are no thruster sockets.")}}));
    groups.back().note = Text::tr("Metres from the root, with +Y up and the nose at +Z. The game requires "
                                  "nose_cam but never reads it.");

    std::vector<FieldGroup> colliders = rig::colliderFields(*bike.rig);
    if (!colliders.empty())
        colliders.front().note = Text::tr("Required, but physics ignores it: every bike collides as the same "
                                          "capsule, 0.9 m wide and 2.1 m long.");
    std::ranges::move(colliders, std::back_inserter(groups));
    if (FieldGroup materials = materialFields(bike); !materials.fields.empty())
        groups.push_back(std::move(materials));
    return groups;
}

} // namespace mw::bikes
