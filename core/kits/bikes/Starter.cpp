#include "kits/bikes/Starter.h"

#include "base/Spelling.h"
#include "files/Path.h"
#include "gltf/ModelScene.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/Conventions.h"
#include "scene/SceneIndex.h"
#include "json/Editor.h"

namespace mw::bikes {
namespace {

constexpr float usualLength = 2.5F;
constexpr float usualSeatHeight = 0.15F;

QString idFromName(const QString& name)
{
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression ends("^[^a-z]+|-+$");
    const QString id = name.normalized(QString::NormalizationForm_D)
                           .toLower()
                           .remove(QRegularExpression("\\p{M}"))
                           .replace(others, "-")
                           .remove(ends);
    return id.isEmpty() ? "bike" : id;
}

/// Turns the given nose to +Z, scales to `length`, and centres the model with its saddle at seat height.
glm::mat4 bodyTransform(const gltf::Model& model, const QString& nose, float length)
{
    const float yaw = nose == "-z" ? 180 : nose == "+x" ? -90 : nose == "-x" ? 90 : 0;
    const std::vector<int> nodes = model.document().sceneNodes();
    gltf::Pose pose{.rotation = fromEulerDegrees({0, yaw, 0})};
    const Box turned = gltf::boundsOf(model.placementsOf(nodes), pose.matrix());
    pose.scale =
        glm::vec3(float(rounded(length / (turned.size().z > 0 ? turned.size().z : turned.longestSide()), 6)));

    const auto scene = std::make_shared<const Scene>(gltf::sceneOf(model, nodes, pose.matrix()));
    const Box& hull = scene->bounds;
    const glm::vec3 above(hull.center().x, hull.max.y + 1, usualPosition(seatSlot, hull).z);
    const auto saddle = SceneIndex(scene).cast({above, {0, -1, 0}});
    pose.translation =
        *roundedVector({-hull.center().x, usualSeatHeight - (saddle ? saddle->position.y : hull.center().y),
                        -hull.center().z},
                       4)
             .vector3();
    return pose.matrix();
}

Result<Edits> rigAsBike(const rig::Rig& rig, const QString& id, const glm::mat4& body)
{
    const gltf::Document& document = rig.document();
    rig::RigEditor editor(rig);
    Value::Map tags{{"kind", "bike"}, {"bike_id", id}, {"display_name", displayNameFor(id)}};
    for (const SpecField& spec : specFields()) {
        if (spec.block() == "physics")
            tags.push_back({spec.rootProperty, spec.field.fallback});
    }
    const int root = editor.add(editor.unusedName(rootNodeName), std::nullopt, {}, tags);
    editor.useRoot(root);

    // The model's own nodes keep their transforms; one new parent turns, scales and centres them.
    const int holder = editor.add(editor.unusedName("bike_body"), root, {}, {});
    for (const int top : document.tables().scenes[*document.tables().defaultScene].roots) {
        if (const auto moved = editor.reparent(top, holder); !moved)
            return failure(moved.error());
    }
    const auto placed = editor.setWorld(holder, body);

    const Box hull = gltf::boundsOf(rig.model().placementsOf(rig.drawnNodes()), body);
    for (const QString& slot : requiredSlots) {
        glm::vec3 position = usualPosition(slot, hull);
        position.y = slot == seatSlot ? usualSeatHeight : position.y;
        if (rig.socket(slot) == nullptr)
            editor.addSocket(slot, {position});
    }
    if (rig.colliders().empty()) {
        const auto [volume, frame] = rig::fitted(Shape::Box, hull);
        editor.addCollider(volume, frame);
    }
    return editor.after(placed);
}

Result<Outcome> makeBike(const Mod& mod, const std::shared_ptr<const gltf::Model>& model, const QString& id,
                         bool hasItsId, const glm::mat4& body)
{
    const QString& modelPath = model->document().path();
    const QString specPath =
        hasGameFolders(mod) ? mod.path(specFileOf(id)) : path::join(path::folderOf(modelPath), id + ".json");
    const QString usualModel = mod.path(modelFileOf(id));
    if (!hasItsId &&
        (mod.files.exists(specPath) || (usualModel != modelPath && mod.files.exists(usualModel))))
        return failure(Text::tr("There is already a bike with the id %1.").with(inQuotes(id)));

    return rigAsBike(rig::Rig(model, std::nullopt), id, body).map([&](Edits edits) {
        if (!mod.files.exists(specPath))
            edits.push_back({specPath, WriteFile{starterSpec(id, [](const QString&) { return Value(); })}});
        return Outcome{edits, {modelPath}};
    });
}

} // namespace

QString displayNameFor(const QString& id)
{
    QStringList words = id.split(QRegularExpression("[-_]"), Qt::SkipEmptyParts);
    for (QString& word : words)
        word[0] = word[0].toUpper();
    return words.join(' ');
}

glm::vec3 usualPosition(const QString& slot, const Box& hull)
{
    const Box box =
        hull.isEmpty() ? Box{{-0.3F, -0.2F, -usualLength / 2}, {0.3F, 0.2F, usualLength / 2}} : hull;
    const auto at = [&](float x, float y, float z) {
        return *roundedVector(box.min + box.size() * glm::vec3(x, y, z), 2).vector3();
    };
    if (slot == seatSlot)
        return {at(0.5F, 0, 0).x, std::min(at(0, 0.75F, 0).y, 0.25F), at(0, 0, 0.45F).z};
    if (slot == noseSlot)
        return at(0.5F, 0.55F, 1.05F);
    if (slot == exhaustSlot)
        return at(0.5F, 0.25F, -0.02F);
    return at(slot == leftSlot ? 0.2F : 0.8F, 0.35F, 0);
}

Edits tagByNames(const rig::Rig& rig, const QString& id)
{
    const gltf::Document& document = rig.document();
    rig::RigEditor editor(rig);
    for (const int node : document.sceneNodes()) {
        const QString name = withoutCopyNumber(document.nodes()[node].name);
        Value::Map tags;
        if (node == rig.root())
            tags = {{"kind", "bike"}, {"bike_id", specField("id").field.accepts(id) ? Value(id) : Value()}};
        else if (name.startsWith("socket_") && name.size() > 7)
            tags = {{"kind", "socket"}, {"slot", name.mid(7)}};
        else if (name.startsWith("collider_") && !document.nodes()[node].mesh)
            tags = {{"kind", "collider"},
                    {"shape", "box"},
                    {"half_extents",
                     roundedVector(glm::abs(gltf::Pose::of(document.nodes()[node].local).scale), 6)}};
        for (const auto& [key, value] : tags) {
            if (rig::kindOf(document, node).isEmpty() && !document.nodes()[node].extras.member(key))
                editor.setExtra(node, key, value);
        }
    }
    return editor.edits();
}

Value valueFromModel(const Bike& bike, const QString& key)
{
    if (!bike.hasNodes() || specField(key).block() != "appearance")
        return bike.modelValue(key);
    const bool isIntensity = specField(key).field.type == FieldType::Number;
    for (const Role& role : roles()) {
        if (role.colorKey != (isIntensity ? "appearance.glowColor" : key))
            continue;
        for (const gltf::MaterialRow& row : bike.rig->document().tables().materials) {
            if (roleOf(row.material.name, bike.id) == &role)
                return isIntensity ? Value(std::min(rounded(emissionStrength(row.material), 2),
                                                    specField(key).field.range.max))
                                   : buildHex(row.material.baseColor);
        }
    }
    return {};
}

QByteArray starterSpec(const QString& id, const std::function<Value(const QString& key)>& known)
{
    const Value name = known("displayName");
    Value::Map spec{
        {"$schema", schemaReference}, {"id", id}, {"displayName", name.isNull() ? displayNameFor(id) : name}};
    for (const QString block : {"physics", "appearance"}) {
        Value::Map members;
        for (const SpecField& field : specFields()) {
            if (field.block() != block)
                continue;
            const Value value = known(field.field.key);
            members.push_back({field.name(), value.isNull() ? field.field.fallback : value});
        }
        spec.push_back({block, members});
    }
    return json::newFile(spec);
}

Field newIdField()
{
    Field field = specField("id").field;
    field.help = Text::tr("Lower-case letters, digits and dashes. It names the bike's files.");
    field.pattern = "[a-z][a-z0-9-]*";
    field.patternInWords = Text::tr("a lower-case letter followed by lower-case letters, digits or -");
    return field;
}

Action makeBikeAction(const Mod& mod, const QString& modelPath, const QString& id)
{
    const auto model = gltf::Model::cached(*mod.cache, mod.files, modelPath);
    const glm::vec3 size = gltf::boundsOf(model->placementsOf(model->document().sceneNodes())).size();
    const bool liesAcross = size.x > 1.6F * size.z;
    const float ownLength = liesAcross ? size.x : size.z;

    Action action{
        "make-bike", Text::tr("Make this a bike"),
        Text::tr("Adds the root, five sockets, a collider and a spec. The meshes are turned, sized and "
                 "centred by a new parent; their data does not change.")};
    if (id.isEmpty())
        action.parameters.push_back({newIdField(), idFromName(path::stemOf(modelPath))});
    action.parameters.push_back({{.key = "nose",
                                  .label = Text::tr("Nose now points to"),
                                  .type = FieldType::Choice,
                                  .help = Text::tr("The axis widget in the viewport shows the directions."),
                                  .choices = {{"+z", Text::verbatim("+Z")},
                                              {"-z", Text::verbatim("−Z")},
                                              {"+x", Text::verbatim("+X")},
                                              {"-x", Text::verbatim("−X")}}},
                                 liesAcross ? "+x" : "+z"});
    action.parameters.push_back(
        {{"length",
          Text::tr("Length"),
          FieldType::Number,
          Text::tr("The game's own bikes are about 2.5 m long."),
          "m",
          {0, 10, LowEnd::Excluded},
          0.05},
         ownLength >= 1.5F && ownLength <= 3.5F ? rounded(ownLength, 2) : usualLength});
    action.run = [mod, model, id, size](const Arguments& given) -> Result<Outcome> {
        if (!model->hasAllGeometry() || size == glm::vec3(0))
            return failure(Text::tr("The model has no geometry that can be read."));
        return makeBike(mod, model, id.isEmpty() ? *given["id"].text() : id, !id.isEmpty(),
                        bodyTransform(*model, *given["nose"].text(), float(*given["length"].number())));
    };
    return action;
}

} // namespace mw::bikes
