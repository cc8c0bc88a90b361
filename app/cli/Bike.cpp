#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/Path.h"
#include "kits/bikes/blender/Build.h"
#include "kits/bikes/blender/EditMemory.h"
#include "kits/bikes/blender/Reapply.h"
#include "kits/bikes/blender/Script.h"
#include "kits/bikes/blender/Source.h"
#include "review/Listing.h"

namespace mw::cli {
namespace {

struct BuildRequest : Target {
    QString blender;
    int timeoutSeconds = int(bikes::BlenderOptions().timeLimit.count());
    bool specOnly = false;
};

/// The one that `id` names, or all. A .blend with neither spec nor GLB may be a sketch, so it is built only
/// when it is named or there is nothing else.
Result<std::vector<AssetRef>> chooseBikes(const Opened& opened, const QString& id)
{
    const Workspace& workspace = *opened.workspace;
    std::vector<AssetRef> assets = workspace.assets(opened.files);
    std::erase_if(assets, [](const AssetRef& asset) { return asset.kind != "bike"; });
    if (assets.empty() || !id.isEmpty()) {
        for (const QString& root :
             discover(opened.origin(), opened.files, workspace.kits(), std::make_shared<ReadCache>()).roots) {
            const Mod mod = workspace.mod(opened.files, root);
            std::ranges::copy_if(
                bikes::unbuiltSources(mod), std::back_inserter(assets), [&](const AssetRef& asset) {
                    return path::isWithin(opened.origin().focus(), bikes::sourcePathOf(mod, asset.name));
                });
        }
    }
    if (assets.empty())
        return failure(Text::tr("There is no bike here."));
    if (id.isEmpty())
        return assets;
    return chooseAsset(assets, id).map([](const AssetRef& asset) { return std::vector{asset}; });
}

/// What the builds of one run print.
class BuildLog {
public:
    explicit BuildLog(const Origin& origin) : m_origin(origin) {}

    void add(const AssetRef& asset, const tl::expected<bikes::Built, bikes::BuildFailure>& built)
    {
        Listing listing{.assets = 1};
        Value::List findings;
        for (Finding finding : built ? built->findings : built.error().findings) {
            finding.asset = asset.id;
            finding.location.place.file = m_origin.shown(finding.location.place.file);
            if (!built) // The file that it would edit was not written.
                finding.fix.reset();
            findings.push_back(jsonOf(listing.findings.emplace_back(Listed{finding})));
        }
        if (!findings.empty())
            m_lines += textOf(listing);
        m_rows.emplace_back(Value::Map{{"asset", asset.id},
                                       {"built", built.has_value()},
                                       {"exported", built && built->exported},
                                       {"error", built ? Value() : built.error().reason.toString()},
                                       {"findings", findings}});
        if (built)
            addSuccess(*built);
        else
            addFailure(Text::tr("%1 was not built. %2").with(asset.id, built.error().reason));
    }

    Exit print(const Console& console) const
    {
        Value::Map json{{"changed", m_changed}, {"bikes", m_rows}};
        if (!m_errors.isEmpty())
            json.push_back({"error", m_errors.join('\n')});
        QStringList lines = m_lines;
        if (m_rows.size() > 1)
            lines += Text::tr("Built %1 of %2 bikes")
                         .with(std::ssize(m_rows) - m_errors.size(), m_rows.size())
                         .toString();
        console.print(json, lines);
        return m_errors.isEmpty() ? Exit::Done : Exit::Refused;
    }

private:
    void addSuccess(const bikes::Built& built)
    {
        const QString file = m_origin.shown(built.modelPath);
        if (!built.change.isEmpty())
            m_changed += file;
        m_lines += (built.change.isEmpty() ? Text::tr("%1 is up to date")
                    : built.exported       ? Text::tr("Exported %1")
                                           : Text::tr("Applied the spec to %1"))
                       .with(file)
                       .toString();
    }

    void addFailure(const Text& reason)
    {
        m_errors += reason.toString();
        for (const QString& line : m_errors.last().split('\n'))
            Console::log(Text::verbatim(line));
    }

    const Origin& m_origin;
    Value::List m_rows;
    QStringList m_lines;
    QStringList m_changed;
    QStringList m_errors;
};

Result<> saveBuild(const Opened& opened, const AssetRef& asset, const bikes::Built& built)
{
    const Origin& origin = opened.origin();
    if (auto saved = origin.save(built.change); !saved)
        return saved;
    if (!built.exported) {
        // Keeps the remembered edits in step with the file. What the spec supplies is not at risk.
        afterSave(opened.workspace->kits(), origin, opened.files.with(built.change), built.change);
        return {};
    }
    bikes::acceptBuild(origin, built);
    if (const auto lost = bikes::EditMemory(origin, built.modelPath).recall(*built.exported);
        lost && !lost->empty())
        Console::log(
            Text::tr("%1: the export lacks your edits to %2. \"modwright bike reapply\" puts them back, "
                     "and \"modwright bike script\" makes them in Blender.")
                .with(asset.id, bikes::namesIn(*lost).join(", ")));
    return {};
}

Exit runBuild(const BuildRequest& request, const Opened& opened)
{
    const auto assets = chooseBikes(opened, request.assetId);
    if (!assets)
        return request.console.fail(Exit::Refused, assets.error());
    const bikes::BuildOptions options{{request.blender, std::chrono::seconds(request.timeoutSeconds)},
                                      request.specOnly};
    BuildLog log(opened.origin());
    for (const AssetRef& asset : *assets) {
        QString shownStage;
        auto built = bikes::buildBike(opened.origin(), opened.workspace->mod(opened.files, asset.root), asset,
                                      options, [&](const Text& stage) {
                                          if (std::exchange(shownStage, stage.toString()) != stage.toString())
                                              Console::log(Text::tr("%1: %2").with(asset.id, stage));
                                          return true;
                                      });
        if (const auto saved = built ? saveBuild(opened, asset, *built) : Result<>(); !saved)
            built = tl::unexpected(bikes::BuildFailure{saved.error()});
        log.add(asset, built);
    }
    return log.print(request.console);
}

using EditsWork = Exit (*)(const Target&, const Opened&, const bikes::Bike&, const bikes::ModelEdits&);

/// Runs `work` on the bike that is named or, failing that, the only one with remembered edits.
Exit withRememberedEdits(const Target& request, const Opened& opened, EditsWork work)
{
    const auto assets = chooseBikes(opened, request.assetId);
    if (!assets)
        return request.console.fail(Exit::Refused, assets.error());
    QStringList ids;
    std::optional<std::pair<bikes::Bike, bikes::ModelEdits>> found;
    for (const AssetRef& asset : *assets) {
        const QString& model = asset.files.last();
        const auto edits =
            bikes::EditMemory(opened.origin(), model).recall(opened.files.contents(model).value_or(""));
        if (!edits)
            return request.console.fail(Exit::Refused, edits.error());
        if (edits->empty())
            continue;
        ids += asset.id;
        found.emplace(bikes::Bike(opened.workspace->mod(opened.files, asset.root), asset), *edits);
    }
    if (ids.size() == 1)
        return work(request, opened, found->first, found->second);
    return request.console.fail(
        Exit::Refused,
        ids.isEmpty()
            ? Text::tr("No edits are remembered. They are kept from when the GLB of a bike with a .blend "
                       "is saved until an export contains them.")
            : Text::tr("Edits are remembered for %1. Name one with --asset.").with(ids.join(", ")));
}

Exit runReapply(const Target& request, const Opened& opened, const bikes::Bike& bike,
                const bikes::ModelEdits& edits)
{
    if (!bike.hasNodes())
        return request.console.fail(Exit::Refused, Text::tr("%1 is absent or damaged. Export it again first.")
                                                       .with(opened.origin().shown(bike.modelPath)));
    const auto reapplied = bikes::reapply(bike.rig->document(), edits);
    if (!reapplied)
        return request.console.fail(Exit::Refused, reapplied.error());
    const Exit status = request.saveAndReport(opened, reapplied->change);
    if (reapplied->leftOut.isEmpty())
        return status;
    Console::log(Text::tr("The edits to %1 were left out: the export lacks those parts or their parents.")
                     .with(reapplied->leftOut.join(", ")));
    return Exit::Refused;
}

Exit printScript(const Target& request, const Opened& /*opened*/, const bikes::Bike& /*bike*/,
                 const bikes::ModelEdits& edits)
{
    const QString script = bikes::blenderScript(edits);
    request.console.print({{"script", script}}, script.chopped(1).split('\n'));
    return Exit::Done;
}

Exit forgetEdits(const Target& request, const Opened& opened, const bikes::Bike& bike,
                 const bikes::ModelEdits& edits)
{
    if (const auto forgotten = bikes::EditMemory(opened.origin(), bike.modelPath).forget(); !forgotten)
        return request.console.fail(Exit::Refused, forgotten.error());
    const QStringList names = bikes::namesIn(edits);
    request.console.print({{"forgotten", names}},
                          {Text::tr("Forgot the edits to %1").with(names.join(", ")).toString()});
    return Exit::Done;
}

void addBuild(const Command& group)
{
    const auto request = std::make_shared<BuildRequest>();
    const Command command = group.add(
        "build", Text::tr("Export through Blender and apply the spec"),
        Text::tr(
            "Exports bikes-src/<id>.blend where there is one, and otherwise takes the existing GLB. The GLB "
            "is replaced only if the result has no errors."));
    request->declare(command);
    request->declareAsset(command, Text::tr("Only this bike"));
    command.flag("--spec-only", request->specOnly,
                 Text::tr("Apply the spec to the existing GLB, without Blender"));
    command.value("--blender", "PROGRAM", request->blender,
                  Text::tr("The Blender to run (the one in the settings, else the one on PATH)"));
    command.number("--timeout", "SECONDS", request->timeoutSeconds, 1, 86'400,
                   Text::tr("How long each export may take (%1)").with(request->timeoutSeconds));
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runBuild(*request, opened); });
    });
}

void addEditsCommand(const Command& command, EditsWork work)
{
    const auto request = std::make_shared<Target>();
    request->declare(command);
    request->declareAsset(command, Text::tr("The bike, unless only one has remembered edits"));
    command.onRun([request, work] {
        return request->withWorkspace(
            [&](const Opened& opened) { return withRememberedEdits(*request, opened, work); });
    });
}

} // namespace

void addBike(const Command& program)
{
    const Command group =
        program.add("bike", Text::tr("Build bikes with Blender, and keep edits to their GLBs"));
    group.needsCommand();
    addBuild(group);
    addEditsCommand(group.add("reapply", Text::tr("Put back the edits that an export dropped")), runReapply);
    addEditsCommand(group.add("script", Text::tr("Print the remembered edits as Python for Blender")),
                    printScript);
    addEditsCommand(group.add("forget", Text::tr("Forget the remembered edits")), forgetEdits);
}

} // namespace mw::cli
