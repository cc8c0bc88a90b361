#include "base/Fixes.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/checks/Checks.h"

namespace mw::bikes {
namespace {

bool isBikeKind(json::Node kind)
{
    return kind.equals("bike") || kind.equals("socket") || kind.equals("collider");
}

std::optional<Fix> makeBikeFix(const Bike& bike)
{
    const Action action = makeBikeAction(bike.mod, bike.modelPath, bike.id);
    Arguments proposed;
    for (const Parameter& parameter : action.parameters)
        proposed[parameter.field.key] = parameter.proposed;
    return fixIfPossible(FixKind::Suggested, Text::tr("Make this a bike"),
                         action.run(proposed).map(&Outcome::edits));
}

/// A loose file's name may be anything; its materials' names say better which bike it is.
QString likeliestId(const Bike& bike)
{
    static const QRegularExpression conventional("^mat_bike_([a-z][a-z0-9_-]*)_(livery|chassis|glow)$");
    for (const gltf::MaterialRow& row : bike.rig->document().tables().materials) {
        if (const auto match = conventional.match(row.material.name);
            match.hasMatch() && !bike.spec && !bike.isInGame)
            return match.captured(1);
    }
    return bike.id;
}

void reportNoExtras(const Bike& bike, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    findings
        .add(rules::bike::extrasMissing,
             rig.document().locate(rig.root() ? gltf::nodePointer(*rig.root()) : ""),
             Text::tr(
                 "The export has no custom properties, so the game finds no root, sockets or collider and "
                 "cannot load the bike."),
             Text::tr("In Blender's glTF export, tick Include > Custom Properties (Include > Data in newer "
                      "versions) and export again."))
        .fix = rig.root() ? fixIfPossible(FixKind::Safe, Text::tr("Tag nodes by name"),
                                          tagByNames(rig, likeliestId(bike)))
                          : makeBikeFix(bike);
}

void reportNoRoot(const Bike& bike, bool hasOtherTags, Findings& findings)
{
    const rig::Rig& rig = *bike.rig;
    const gltf::Document& document = rig.document();
    const std::vector<int> nodes = document.sceneNodes();
    const auto hasId =
        std::ranges::find_if(nodes, [&](int node) { return bool(document.nodes()[node].extras["bike_id"]); });
    const gltf::Index meant = rig.root()             ? rig.root()
                              : hasId != nodes.end() ? gltf::Index(*hasId)
                                                     : std::nullopt;
    if (!meant) {
        findings
            .add(rules::bike::rootMissing, document.locate(""),
                 Text::tr("No node has kind \"bike\", so the game cannot load the bike."),
                 Text::tr(
                     "In Blender, parent everything to an empty named bike_root with the custom properties "
                     "kind = bike and bike_id = %1.")
                     .with(bike.id))
            .fix = hasOtherTags ? std::nullopt : makeBikeFix(bike);
        return;
    }

    const json::Node kind = document.nodes()[*meant].extras["kind"];
    gltf::NodeEditor editor(document);
    editor.setExtra(*meant, "kind", "bike");
    reportAt(bike, *meant, rules::bike::rootMissing,
             kind ? Text::tr("%1 has kind %2, not \"bike\", so the game cannot load the bike.")
                        .with(document.describeNode(*meant), kind.value().toJson())
                  : Text::tr("%1 has no kind \"bike\", so the game cannot load the bike.")
                        .with(document.describeNode(*meant)),
             Text::tr("In Blender, give it the custom property kind = bike."), findings)
        .fix = Fix{FixKind::Safe, Text::tr("Tag it"), editor.edits()};
}

void checkTagsOnMeshes(const Bike& bike, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    std::map<int, std::vector<int>> usersByMesh;
    for (const int node : document.sceneNodes()) {
        if (!document.nodes()[node].extras["kind"] && isBikeKind(rig::tagsOf(document, node)["kind"]))
            usersByMesh[*document.nodes()[node].mesh].push_back(node);
    }

    for (const auto& [mesh, users] : usersByMesh) {
        static const QStringList ours{"kind",    "slot",          "shape",       "half_extents",
                                      "radius",  "height",        "bike_id",     "display_name",
                                      "mass_kg", "top_speed_mps", "hover_height"};
        const json::Node tags = rig::tagsOf(document, users.front());
        gltf::NodeEditor editor(document);
        Edits removals;
        for (const json::Node tag : tags) {
            if (!ours.contains(tag.key()))
                continue;
            for (const int node : users) {
                if (!document.nodes()[node].extras.member(tag.key()))
                    editor.setExtra(node, tag.key(), tag.value());
            }
            removals.push_back({document.path(), RemoveValue{tag.pointer()}});
        }
        if (std::ssize(removals) == tags.size())
            removals = {{document.path(), RemoveValue{tags.pointer()}}};
        Edits edits = editor.edits();
        reportAt(
            bike, users.front(), rules::bike::tagsOnMesh,
            Text::tr("%1 has kind %2 on its mesh data, not on the object, so the export does not count it.")
                .with(document.describeNode(users.front()), tags["kind"].value().toJson()),
            Text::tr(
                "In Blender, move the custom properties from the green Data tab to the orange Object tab."),
            findings)
            .fix = Fix{FixKind::Safe, Text::tr("Move the tags"), edits += removals};
    }
}

void checkRootName(const Bike& bike, int root, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    if (document.nodes()[root].name == rootNodeName)
        return;
    Finding& finding =
        reportAt(bike, root, rules::bike::rootName,
                 Text::tr("The root is %1, not \"bike_root\". The game loads it, but its batch build "
                          "cannot find it.")
                     .with(document.describeNode(root)),
                 Text::tr("In Blender, rename the empty to bike_root."), findings);
    finding.severity = bike.spec ? Severity::Error : Severity::Warning;
    if (gltf::NodeEditor editor(document); editor.unusedName(rootNodeName) == rootNodeName) {
        editor.rename(root, rootNodeName);
        finding.fix = Fix{FixKind::Safe, Text::tr("Rename it"), editor.edits()};
    }
}

void checkRootId(const Bike& bike, int root, Findings& findings)
{
    const json::Node id = bike.rootTags()["bike_id"];
    if (id.equals(bike.id))
        return;
    gltf::NodeEditor editor(bike.rig->document());
    editor.setExtra(root, "bike_id", bike.id);
    // A loose file's name may be anything, so it is no more than a guess at the id.
    const bool isKnown = bike.spec || bike.isInGame;
    Finding& finding = reportAt(
        bike, root, rules::bike::rootId,
        id ? Text::tr("The root's bike_id is %1, but this bike is %2, so the add-on refuses to export it.")
                 .with(id.value().toJson(), inQuotes(bike.id))
           : Text::tr("The root has no bike_id, so the game calls this bike \"unknown\"."),
        Text::tr("In Blender, set the root's custom property bike_id to %1.").with(bike.id), findings);
    if (specField("id").field.accepts(bike.id))
        finding.fix =
            Fix{isKnown ? FixKind::Safe : FixKind::Suggested, Text::tr("Set the id"), editor.edits()};
}

void checkRootStats(const Bike& bike, int root, Findings& findings)
{
    for (const SpecField& spec : specFields()) {
        const Value stat =
            spec.block() == "physics" ? bike.rootTags().member(spec.rootProperty).value() : Value();
        if (stat.isNull() || spec.field.accepts(stat))
            continue;
        Finding& finding =
            reportAt(bike, root, rules::bike::rootStat,
                     (stat.number() != nullptr
                          ? Text::tr("The root's %1 is %2, which no spec could hold: it must be %3.")
                          : Text::tr("The root's %1 is %2, so the game reads it as 0. It must be %3."))
                         .with(spec.rootProperty, stat.toJson(), spec.field.wanted()),
                     Text::tr("In Blender, make the custom property a Float with such a value."), findings);
        const Value fromSpec = bike.specValue(spec.field.key);
        if (const auto meant = fromSpec.isNull() ? spec.field.parse(stat.toDisplay()) : fromSpec;
            meant && !meant->isNull()) {
            gltf::NodeEditor editor(bike.rig->document());
            editor.setExtra(root, spec.rootProperty, *meant);
            finding.fix = Fix{FixKind::Safe, Text::tr("Set it to %1").with(meant->toJson()), editor.edits()};
        }
    }
}

} // namespace

bool checkTagging(const Bike& bike, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    const std::vector<int> nodes = document.sceneNodes();
    const bool hasExtras =
        std::ranges::any_of(document.nodes(), [](const gltf::Node& node) { return node.extras.size() > 0; });
    const bool hasTags =
        std::ranges::any_of(nodes, [&](int node) { return isBikeKind(rig::tagsOf(document, node)["kind"]); });
    if (!hasExtras && !hasTags) {
        reportNoExtras(bike, findings);
        return false;
    }
    checkTagsOnMeshes(bike, findings);
    if (taggedRoots(document).empty())
        reportNoRoot(bike, hasTags, findings);
    return bike.rig->root().has_value();
}

void checkRoot(const Bike& bike, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    const int root = *bike.rig->root();
    const std::vector<int> tagged = taggedRoots(document);
    for (const int other : tagged) {
        if (other != root)
            reportAt(bike, other, rules::bike::rootRepeated,
                     Text::tr("%1 has kind \"bike\" as well as %2, so the export is rejected.")
                         .with(document.describeNode(other), document.describeNode(root)),
                     Text::tr("In Blender, delete or hide the second bike, or remove its kind."), findings);
    }
    if (tagged.empty())
        return;
    checkRootName(bike, root, findings);
    checkRootId(bike, root, findings);
    checkRootStats(bike, root, findings);
}

void checkCompression(const Bike& bike, Findings& findings)
{
    const gltf::Document& document = bike.rig->document();
    for (const contract::Ban& ban : bikeContract().bans) {
        for (const QString& extension : ban.feature.extensionsIn(document)) {
            const bool isRequired = document.tables().extensionsRequired.contains(extension);
            findings
                .add(rules::bike::compression,
                     document.locate(isRequired ? "/extensionsRequired" : "/extensionsUsed"),
                     (isRequired
                          ? Text::tr("The model needs %1 (%2), and the game has no decoder for it, so it "
                                     "cannot load the bike.")
                          : Text::tr("The model offers %1 (%2), and the game has no decoder for it."))
                         .with(ban.feature.title, extension),
                     Text::tr("Export again with Compression unticked and images as PNG or JPEG, and run no "
                              "optimiser on it."))
                .severity = isRequired ? Severity::Error : Severity::Warning;
        }
    }
}

} // namespace mw::bikes
