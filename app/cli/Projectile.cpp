#include "cli/Commands.h"
#include "cli/Target.h"
#include "kits/projectiles/munition/LabForm.h"
#include "kits/projectiles/munition/MunitionAsset.h"

namespace mw::cli {
namespace {

using projectiles::Guid;

void addProjectileGuid(const Command& group)
{
    struct Request {
        QString value;
        Console console;
    };
    const auto request = std::make_shared<Request>();
    const Command command = group.add("guid", Text::tr("Give a Unity GUID in both of its forms"));
    command.value("VALUE", "", request->value, Text::tr("32 hex digits, or four integers as a,b,c,d"),
                  Need::Required);
    declareUnusedBases(command);
    request->console.declare(command);
    command.onRun([request] {
        const auto guid = Guid::parse(request->value);
        if (!guid)
            return request->console.fail(Exit::Refused, guid.error());
        const QString name = projectiles::Armoury({Files(), std::make_shared<ReadCache>()}).nameOf(*guid);
        QStringList lines{"hex:  " + guid->hex(), "ints: " + guid->ints()};
        if (!name.isEmpty())
            lines += "name: " + name;
        request->console.print(
            {{"hex", guid->hex()}, {"ints", guid->ints()}, {"name", name.isEmpty() ? Value() : Value(name)}},
            lines);
        return Exit::Done;
    });
}

void addProjectileWaves(const Command& group)
{
    struct Request {
        QString kills;
        QString pawns;
        Console console;
    };
    const auto request = std::make_shared<Request>();
    const Command command = group.add("waves", Text::tr("Count the waves and projectiles of one attack"));
    command.value("--kills", "N", request->kills, Text::tr("Defenders that the attack kills"),
                  Need::Required);
    command.value("--pawns", "N", request->pawns, Text::tr("Pawns in the attacking squad"), Need::Required);
    declareUnusedBases(command);
    request->console.declare(command);
    command.onRun([request] {
        bool isWhole = false;
        const int kills = request->kills.toInt(&isWhole);
        const int pawns = request->pawns.toInt();
        if (!isWhole || kills < 0 || pawns < 1)
            return request->console.fail(
                Exit::Refused,
                Text::tr("--kills must be a whole number of at least 0, and --pawns one of at least 1."));
        const qint64 waves = projectiles::wavesFor(kills, pawns);
        request->console.print({{"waves", waves}, {"projectiles", waves * pawns}},
                               {Text::tr("Waves: %1").with(waves).toString(),
                                Text::tr("Projectiles: %1").with(waves * pawns).toString()});
        return Exit::Done;
    });
}

struct PrepareRequest : Target {
    QString output;
};

Exit runPrepare(const PrepareRequest& request, const Opened& opened)
{
    std::vector<AssetRef> recipes = opened.workspace->assets(opened.files);
    std::erase_if(recipes, [](const AssetRef& asset) { return asset.kind != "munition"; });
    const auto asset = recipes.empty() ? failure(Text::tr("There is no *.munition.json recipe here."))
                                       : chooseAsset(recipes, request.assetId);
    if (!asset)
        return request.console.fail(Exit::Refused, asset.error());
    const projectiles::MunitionAsset content(opened.workspace->mod(opened.files, asset->root),
                                             asset->files.first());
    const projectiles::Munition& munition = content.munition();
    const auto model = projectiles::prepare(munition, request.output);
    if (!model)
        return request.console.fail(Exit::Refused, model.error());

    for (const Finding& finding : content.findings())
        Console::log(
            Text::tr("%1: %2 [%3]").with(severityId(finding.severity), finding.message, finding.rule));
    Value::Map form;
    Value::Map afterBake;
    for (const projectiles::LabValue& row : projectiles::labValuesOf(munition, *model))
        (row.where == projectiles::LabValue::Where::Form ? form : afterBake).push_back({row.key, row.value});
    const qint64 triangles = munition.prepared->mesh->triangleCount();
    request.console.print(
        {{"model", *model}, {"triangles", triangles}, {"form", form}, {"afterBake", afterBake}},
        QStringList{Text::tr("Wrote %1, with %2 triangles.").with(*model, triangles).toString()} +
            projectiles::labSheetOf(munition, *model));
    return Exit::Done;
}

void addProjectilePrepare(const Command& group)
{
    const auto request = std::make_shared<PrepareRequest>();
    const Command command = group.add(
        "prepare", Text::tr("Write the reduced model, and the values for the game's Projectile Lab"),
        Text::tr("The bake itself needs the game's Unity SDK."));
    command.value("RECIPE", "", request->path, Text::tr("A *.munition.json file, or a mod"), Need::Required);
    command.value("-o,--output", "DIR", request->output, Text::tr("The folder to write into"),
                  Need::Required);
    request->declareAsset(command, Text::tr("The munition, where RECIPE is a mod with several"));
    declareBases(command, request->bases);
    request->console.declare(command);
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runPrepare(*request, opened); });
    });
}

Exit listPawns(const Target& target, const Opened& opened)
{
    struct Fired {
        QString name;
        QStringList pawns;
    };
    std::map<QString, projectiles::Armoury> armouries;
    std::map<QString, Fired> byGuid;
    for (const AssetRef& asset : opened.workspace->assets(opened.files)) {
        if (asset.kind != "pawn" && asset.kind != "mount")
            continue;
        const auto& armoury =
            armouries.try_emplace(asset.root, opened.workspace->mod(opened.files, asset.root)).first->second;
        const projectiles::Pawn* pawn = armoury.roster().pawnAt({asset.files.first(), asset.pointer});
        const Guid guid = pawn != nullptr ? pawn->projectile.orNone() : Guid();
        Fired& fired = byGuid[guid.toValue().toDisplay()];
        fired.name = armoury.nameOf(guid);
        fired.pawns += asset.id.section(':', 1);
    }
    Value::List rows;
    QStringList lines;
    for (const auto& [guid, fired] : byGuid) {
        rows.emplace_back(Value::Map{{"projectile", guid.isEmpty() ? Value() : Value(guid)},
                                     {"name", fired.name.isEmpty() ? Value() : Value(fired.name)},
                                     {"pawns", fired.pawns}});
        lines += guid.isEmpty() ? Text::tr("No projectile").toString() : (guid + "  " + fired.name).trimmed();
        for (const QString& pawn : fired.pawns)
            lines += "    " + pawn;
    }
    target.console.print({{"projectiles", rows}}, lines);
    return Exit::Done;
}

Exit listDonors(const Target& target, const Opened& opened)
{
    const projectiles::Donors donors(opened.workspace->mod(opened.files, {}));
    Value::List rows;
    QStringList lines;
    for (const projectiles::Donor& donor : donors.all()) {
        const Value row = rows.emplace_back(donor.toValue());
        lines += (donor.name.leftJustified(15) + ' ' + row["verdict"].toDisplay().leftJustified(8) +
                  row["guid"].toDisplay())
                     .trimmed();
    }
    target.console.print({{"donors", rows}}, lines);
    return Exit::Done;
}

void addProjectileListing(const Command& command, Exit (*list)(const Target&, const Opened&))
{
    const auto target = std::make_shared<Target>();
    target->declare(command);
    command.onRun([target, list] {
        return target->withWorkspace([&](const Opened& opened) { return list(*target, opened); });
    });
}

} // namespace

void addProjectile(const Command& program)
{
    const Command group = program.add("projectile", Text::tr("Prepare and wire Humankind munitions"));
    group.needsCommand();
    addProjectileGuid(group);
    addProjectileWaves(group);
    addProjectilePrepare(group);
    addProjectileListing(group.add("pawns", Text::tr("List each projectile with the pawns that fire it")),
                         listPawns);
    addProjectileListing(group.add("donors", Text::tr("List the known donors and their verdicts")),
                         listDonors);
}

} // namespace mw::cli
