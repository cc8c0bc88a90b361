#include "kits/models/repairs/RepairActions.h"

#include "gltf/rewrite/Repairs.h"
#include "mesh/Placing.h"
#include "rig/Dialect.h"

namespace mw::models {
namespace {

/// Lengths are looked up in the model being rewritten, which may be a decompressed copy of the rig's.
gltf::NodeRoles rolesOf(const rig::Rig& rig, const gltf::Document& rewritten)
{
    gltf::NodeRoles roles;
    for (const rig::Socket& socket : rig.sockets())
        roles.markers.insert(socket.node);
    for (const rig::Collider& collider : rig.colliders()) {
        if (collider.style->sizing == rig::Sizing::Scale)
            roles.sizedByScale.insert(collider.node);
        const json::Node tags = rig::tagsOf(rewritten, collider.node);
        const rig::Style::Keys& keys = collider.style->keys;
        const json::Node half = tags.member(keys.halfExtents);
        if (half || tags.member(keys.radius)) {
            roles.shapes.insert(collider.node);
            roles.lengths.insert(roles.lengths.end(), {tags.member(keys.radius), tags.member(keys.height),
                                                       half.at(0), half.at(1), half.at(2)});
        }
    }
    return roles;
}

Parameter bakeParameter()
{
    return {{"bake", Text::tr("Change the meshes"), FieldType::Boolean,
             Text::tr("If not, only the top nodes' transforms change.")},
            true};
}

Parameter optionalSize(const QString& key, const Text& label, const Text& help, const QString& unit)
{
    return {{.key = key,
             .label = label,
             .type = FieldType::Number,
             .help = help,
             .unit = unit,
             .range = {1e-6, 1e6},
             .optional = true}};
}

class Repairer {
public:
    Repairer(const rig::Rig& rig, Files files) : m_rig(&rig), m_files(std::move(files)) {}

    Action decompress() const
    {
        return {"decompress",
                Text::tr("Decompress"),
                Text::tr("Undoes meshopt, Draco and quantisation, so that any loader can read the model."),
                {},
                [self = *this](const Arguments&) { return self.run(gltf::unpack); }};
    }

    Action embed() const
    {
        return {"embed",
                Text::tr("Embed linked files"),
                Text::tr("Copies the textures and buffers that are files of their own into the model. Those "
                         "files are not deleted."),
                {},
                [self = *this](const Arguments&) { return self.run(gltf::embedLinkedFiles); }};
    }

    Action addNormals() const
    {
        return {"add-normals",
                Text::tr("Add normals"),
                Text::tr("Works out normals for the meshes that have none."),
                {{{"angle",
                   Text::tr("Smooth below"),
                   FieldType::Number,
                   Text::tr("Edges sharper than this stay hard. 0 is flat."),
                   "°",
                   {0, 180},
                   1},
                  30},
                 {{"replace", Text::tr("Replace normals"), FieldType::Boolean,
                   Text::tr("Also for the meshes that have them.")},
                  false}},
                [self = *this](const Arguments& arguments) {
                    return self.run([&](gltf::Rewriter& model) {
                        gltf::addNormals(model, float(*arguments["angle"].number()),
                                         *arguments["replace"].flag() ? gltf::NormalsFor::All
                                                                      : gltf::NormalsFor::Missing);
                    });
                }};
    }

    Action applyTransforms() const
    {
        const Field parts{.key = "parts",
                          .label = Text::tr("Apply"),
                          .type = FieldType::Choice,
                          .help = Text::tr("Applying the location moves each part's pivot to the origin, so "
                                           "a wheel no longer turns about its axle."),
                          .choices = {{"scale", Text::tr("Scale")},
                                      {"rotation-scale", Text::tr("Rotation and scale")},
                                      {"all", Text::tr("Location, rotation and scale")}}};
        return {"apply-transforms",
                Text::tr("Apply transforms"),
                Text::tr("Moves the nodes' transforms into their meshes. Everything stays where it is, and "
                         "empties, bones and animated nodes keep their poses."),
                {{parts, "rotation-scale"}},
                [self = *this, choices = parts.choices](const Arguments& arguments) {
                    const auto chosen = std::ranges::find(choices, *arguments["parts"].text(), &Choice::id);
                    return self.run([&](gltf::Rewriter& model) {
                        gltf::applyTransforms(model, gltf::Applied(chosen - choices.begin()),
                                              rolesOf(*self.m_rig, model.document()));
                    });
                }};
    }

    Action turnUpright() const
    {
        return {"z-up-to-y-up",
                Text::tr("Turn Z-up to Y-up"),
                Text::tr("Stands up a model that was exported with Z up: +Z becomes +Y, and -Y becomes the "
                         "front, +Z."),
                {bakeParameter()},
                [self = *this](const Arguments& arguments) {
                    return self.move(glm::mat4(glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)), arguments);
                }};
    }

    Action rescale() const
    {
        return {
            "rescale",
            Text::tr("Rescale"),
            Text::tr("Scales the model about its origin, with its sockets, colliders and clips. Give one "
                     "of the three numbers."),
            {optionalSize("factor", Text::tr("Factor"), Text::tr("0.01 turns centimetres into metres."), {}),
             optionalSize("height", Text::tr("Height"), Text::tr("What it should measure along Y."), "m"),
             optionalSize("length", Text::tr("Longest side"),
                          Text::tr("What its longest side should measure."), "m"),
             bakeParameter()},
            [self = *this](const Arguments& arguments) {
                return self.factorOf(arguments).and_then(
                    [&](double factor) { return self.move(glm::mat4(glm::mat3(float(factor))), arguments); });
            }};
    }

    Action moveOrigin() const
    {
        const Field to{
            .key = "to",
            .label = Text::tr("To"),
            .type = FieldType::Choice,
            .pattern = "(?i)bottom-center", // A contract's word for the base.
            .choices = {{"base", Text::tr("The middle of its base")}, {"center", Text::tr("Its centre")}}};
        const Field point{.key = "point",
                          .label = Text::tr("Or to the point"),
                          .type = FieldType::Vector3,
                          .help = Text::tr("In the model as it is now."),
                          .unit = "m",
                          .range = {-1e9, 1e9},
                          .step = 0.1,
                          .optional = true};
        return {"move-origin",
                Text::tr("Move the origin"),
                Text::tr("Shifts the whole model so that a point of it lies at 0, 0, 0."),
                {{to, "base"}, {point}, bakeParameter()},
                [self = *this](const Arguments& arguments) -> Result<Outcome> {
                    const Box box = self.drawnBounds();
                    const auto given = arguments["point"].vector3();
                    if (!given && box.isEmpty())
                        return failure(Text::tr("There are no meshes to measure."));
                    const glm::vec3 origin = given.value_or(
                        glm::vec3(box.center().x, arguments["to"] == "center" ? box.center().y : box.min.y,
                                  box.center().z));
                    const bool isThere = glm::length(origin) <= box.longestSide() * 1e-6F;
                    return self.move(translation(isThere ? glm::vec3(0) : -origin), arguments);
                }};
    }

private:
    /// As a contract measures it.
    Box drawnBounds() const
    {
        std::vector<int> nodes = m_rig->document().sceneNodes();
        std::erase_if(nodes, [&](int node) { return m_rig->hiderOf(node).has_value(); });
        return gltf::boundsOf(m_rig->model().placementsOf(nodes));
    }

    Result<Outcome> run(const std::function<void(gltf::Rewriter&)>& repair) const
    {
        return gltf::rewritten(m_files, m_rig->document().path(), repair).map([](Edits edits) {
            return Outcome{std::move(edits)};
        });
    }

    Result<Outcome> move(const glm::mat4& change, const Arguments& arguments) const
    {
        return run([&](gltf::Rewriter& model) {
            gltf::moveWorld(model, change, *arguments["bake"].flag() ? gltf::Reach::Data : gltf::Reach::Roots,
                            rolesOf(*m_rig, model.document()));
        });
    }

    Result<double> factorOf(const Arguments& arguments) const
    {
        const std::map<QString, double> present{
            {"factor", 1}, {"height", drawnBounds().size().y}, {"length", drawnBounds().longestSide()}};
        const auto isGiven = [&](const auto& measure) { return !arguments[measure.first].isNull(); };
        if (std::ranges::count_if(present, isGiven) != 1)
            return failure(Text::tr("Give one of factor, height and length."));
        const auto& [key, measured] = *std::ranges::find_if(present, isGiven);
        if (measured <= 0)
            return failure(Text::tr("The model has no %1 to measure. Give a factor.").with(key));
        const double factor = *arguments[key].number() / measured;
        return std::abs(factor - 1) < 1e-6 ? 1 : factor;
    }

    const rig::Rig* m_rig;
    Files m_files;
};

} // namespace

const QStringList& repairIds()
{
    static const QStringList ids{"z-up-to-y-up", "rescale",    "move-origin", "apply-transforms",
                                 "add-normals",  "decompress", "embed"};
    return ids;
}

std::vector<Action> withRepairs(std::vector<Action> actions, const rig::Rig& rig, const Files& files)
{
    if (const Repairer make(rig, files); rig.document().isSound())
        actions.insert(actions.end(),
                       {make.turnUpright(), make.rescale(), make.moveOrigin(), make.applyTransforms(),
                        make.addNormals(), make.decompress(), make.embed()});
    return actions;
}

} // namespace mw::models
