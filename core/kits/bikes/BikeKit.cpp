#include "kits/bikes/BikeKit.h"

#include "gltf/Editing.h"
#include "gltf/GltfRules.h"
#include "gltf/ModelScene.h"
#include "kits/bikes/Appearance.h"
#include "kits/bikes/BikeFields.h"
#include "kits/bikes/BikePreview.h"
#include "kits/bikes/BikeRules.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/Conventions.h"
#include "kits/bikes/Copy.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/blender/EditMemory.h"
#include "kits/bikes/blender/Source.h"
#include "kits/bikes/checks/Checks.h"
#include "kits/bikes/examples/Examples.h"
#include "kits/bikes/garage/Garage.h"
#include "rig/NodeViews.h"
#include "rig/RigActions.h"

namespace mw::bikes {
namespace {

class BikeAsset : public Asset {
public:
    BikeAsset(const Mod& mod, const AssetRef& asset) : m_bike(mod, asset) {}

    QString title() const override { return m_bike.builtValue("displayName").toDisplay(); }
    std::vector<FieldGroup> fields() const override { return fieldsOf(m_bike); }
    Outline outline() const override { return m_bike.rig ? rig::outlineOf(*m_bike.rig) : Outline(); }
    std::vector<PreviewOption> previewOptions() const override { return previewOptionsOf(m_bike); }
    Preview preview(const PreviewSettings& settings) const override { return previewOf(m_bike, settings); }

    Findings findings() const override
    {
        Findings findings = checkBike(m_bike);
        findings.append(checkSource(m_bike));
        findings.append(checkListings(m_bike));
        return findings;
    }

    Value::Map facts() const override
    {
        if (!m_bike.rig)
            return {{"triangles"},
                    {"min"},
                    {"max"},
                    {"sha256"},
                    {"sockets", Value::Map()},
                    {"colliders", Value::List()}};
        Value::Map facts = gltf::factsOf(m_bike.rig->model());
        std::ranges::move(rig::factsOf(*m_bike.rig), std::back_inserter(facts));
        return facts;
    }

    std::vector<FieldGroup> fieldsAt(const Place& place) const override
    {
        return m_bike.rig ? rig::nodeFields(*m_bike.rig, place) : std::vector<FieldGroup>();
    }

    std::vector<Action> actions(const std::vector<Place>& selection) const override
    {
        if (!m_bike.hasNodes())
            return {};
        std::vector<Action> actions = rig::actionsOf(*m_bike.rig, selection, requiredSlots);
        if (!m_bike.rig->root())
            actions.insert(actions.begin(), makeBikeAction(m_bike.mod, m_bike.modelPath, m_bike.id));
        else if (m_bike.spec)
            actions.push_back(
                {"apply-spec",
                 Text::tr("Apply the spec to the model"),
                 Text::tr(
                     "Writes the spec's stats and colours into the GLB, as the game's batch build does."),
                 {},
                 [this](const Arguments&) { return Outcome{applySpec(m_bike)}; }});
        return actions;
    }

private:
    Bike m_bike;
};

class BikeKit : public Kit {
public:
    QString id() const override { return "bikes"; }
    Text title() const override { return Text::tr("Bikes"); }
    std::vector<const RuleSet*> rules() const override { return {&rules::bike::all, &rules::gltf::all}; }
    QStringList layout() const override { return {specFolder, modelFolder, sourceFolder}; }

    std::vector<AssetRef> claim(const Mod& mod, const QStringList& unclaimed) const override
    {
        return claimBikes(mod, unclaimed);
    }

    std::shared_ptr<const Asset> read(const Mod& mod, const AssetRef& asset) const override
    {
        return std::make_shared<BikeAsset>(mod, asset);
    }

    Findings checkMod(const Mod& mod) const override { return checkLists(mod); }

    Result<Change> changeFor(const Files& files, const Edits& edits) const override
    {
        return gltf::changeFor(files, edits);
    }

    std::vector<Text> afterSave(const Origin& origin, const Files& saved, const Change& change) const override
    {
        return rememberSaved(origin, saved, change);
    }

    std::vector<Action> starters(const Mod& mod, const AssetRef& from) const override
    {
        if (from.kind != "model")
            return {};
        return {makeBikeAction(mod, from.files.first())};
    }

    std::vector<Action> creators(const Mod& mod) const override { return {newBikeAction(mod)}; }

    Change examples(ExampleSet set) const override
    {
        return set == ExampleSet::Sound ? exampleMod() : brokenExampleMod();
    }
};

} // namespace

const Kit& kit()
{
    static const BikeKit instance;
    return instance;
}

} // namespace mw::bikes
