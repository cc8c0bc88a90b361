#include "kits/projectiles/munition/Recipe.h"

namespace mw::projectiles {
namespace {

FieldValue numberField(const QString& key, Text label, Text help, Range range, double step, Value fallback,
                       const QString& unit = {})
{
    return {{key, std::move(label), FieldType::Number, std::move(help), unit, range, step,
             std::move(fallback), true}};
}

FieldValue vectorField(const QString& key, Text label, Text help, double most, double step,
                       const QString& unit)
{
    return {{key,
             std::move(label),
             FieldType::Vector3,
             std::move(help),
             unit,
             {-most, most},
             step,
             glm::vec3(0),
             true}};
}

FieldValue textField(const QString& key, Text label, Text help, FieldType type = FieldType::String)
{
    return {{.key = key, .label = std::move(label), .type = type, .help = std::move(help), .optional = true}};
}

FieldGroup meshGroup()
{
    return {
        "mesh",
        Text::tr("Mesh"),
        {},
        {{{.key = "name",
           .label = Text::tr("Resource name"),
           .help = Text::tr("The bake writes Projectile_<name>.asset. The default is the recipe's own name."),
           .optional = true,
           .pattern = R"([\p{L}\p{Nd}_-]+)",
           .patternInWords = Text::tr("made of letters, digits, _ and -")}},
         {{.key = "model",
           .label = Text::tr("Model"),
           .help = Text::tr("A GLB or glTF file, relative to the recipe."),
           .pattern = "(?i).+\\.(glb|gltf)",
           .patternInWords =
               Text::tr("the path of a GLB or glTF file; \"modwright import\" converts others")}},
         numberField("size", Text::tr("Size"), Text::tr("The longest side. The Lab advises 0.8 to 1.2."),
                     {0, 20, LowEnd::Excluded}, 0.05, 0.9),
         numberField("triangles", Text::tr("Triangle target"),
                     Text::tr("The Lab advises 2,000 to 4,000. 0 keeps them all."), {0, 100000}, 100, 3000),
         textField(
             "atlas", Text::tr("Atlas image"),
             Text::tr("The donor's atlas as PNG or JPEG, relative to the recipe. Only for the preview."))}};
}

FieldGroup orientationGroup()
{
    return {
        "orientation",
        Text::tr("Orientation"),
        Text::tr("In Unity's axes and order: Z, then X, then Y."),
        {vectorField("rotationOffset", Text::tr("Rotation offset"),
                     Text::tr("Baked into the mesh, after its longest side is turned onto Y."), 360, 15, "°"),
         vectorField(
             "importAngles", Text::tr("Import angles"),
             Text::tr("Applied as the game draws, so a change needs no new bake. Keep X away from ±90."), 360,
             15, "°"),
         vectorField("positionOffset", Text::tr("Position offset"),
                     Text::tr("Added after the bake has moved the mesh's lowest Z to 0."), 100, 0.01, {})}};
}

FieldGroup flightGroup()
{
    FieldValue trail = textField("trailDonor", Text::tr("Trail donor"),
                                 Text::tr("A donor's name or GUID. Its trail must draw a mesh."));
    trail.field.fallback = "ThrownSpear";
    return {
        "flight",
        Text::tr("In flight"),
        {},
        {trail,
         textField("impactDonor", Text::tr("Impact donor"),
                   Text::tr("Lends its impacts and its launch flash. Mortar gives an explosion.")),
         numberField("speed", Text::tr("Speed"),
                     Text::tr("0 keeps the donor's. The Lab advises 12 to 20; 1 to 4 shows a short flight."),
                     {0, 200}, 0.5, 0),
         numberField("missProbability", Text::tr("Miss chance"), Text::tr("Unset keeps the donor's."), {0, 1},
                     0.05, {}),
         numberField("missSpread", Text::tr("Miss spread"),
                     Text::tr("How far a miss lands from its target. Unset keeps the donor's."), {0, 20}, 0.1,
                     {}),
         textField("tint", Text::tr("Tint"), Text::tr("Has no effect on a mesh that wears an atlas."),
                   FieldType::Color)}};
}

FieldGroup wiringGroup()
{
    return {"wiring",
            Text::tr("Pawns"),
            {},
            {textField("pawns", Text::tr("Fired by"), Text::tr("The names of pawn definitions."),
                       FieldType::List),
             numberField("kills", Text::tr("Kills"),
                         Text::tr("How many defenders one attack is expected to kill. It decides the waves."),
                         {1, 64}, 1, 1),
             textField("projectile", Text::tr("Baked GUID"),
                       Text::tr("Only needed while Projectile_<name>.asset.meta is not in the mod."))}};
}

FieldGroup approximationGroup()
{
    return {"preview",
            Text::tr("Preview only"),
            Text::tr("Our approximation: the game's arc and its unit of speed are not known."),
            {numberField("preview.range", Text::tr("Range"), Text::tr("From the squad to its target."),
                         {4, 100}, 0.5, 7, "m"),
             numberField("preview.arcHeight", Text::tr("Arc height"), Text::tr("Above a straight line."),
                         {0, 20}, 0.1, 1.5, "m"),
             numberField("preview.squadSize", Text::tr("Assumed squad"),
                         Text::tr("Used where the pawn's formation is not in the mod."), {1, 64}, 1, 1)}};
}

} // namespace

const std::vector<FieldGroup>& recipeLayout()
{
    static const std::vector<FieldGroup> groups{meshGroup(), orientationGroup(), flightGroup(), wiringGroup(),
                                                approximationGroup()};
    return groups;
}

const Field& recipeField(const QString& key)
{
    static const QHash<QString, const Field*> byKey = [] {
        QHash<QString, const Field*> fields;
        for (const FieldGroup& group : recipeLayout()) {
            for (const FieldValue& row : group.fields)
                fields.insert(row.field.key, &row.field);
        }
        return fields;
    }();
    return *byKey.value(key);
}

} // namespace mw::projectiles
