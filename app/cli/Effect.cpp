#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/Save.h"
#include "kits/effects/Uses.h"
#include "kits/effects/edit/Actions.h"
#include "kits/effects/sim/Simulate.h"

namespace mw::cli {
namespace {

constexpr std::size_t mostPrintedParticles = 250'000;

struct EffectRequest : Target {
    using Work = std::function<Exit(const effects::Library&, const effects::Block&)>;

    void declareEffect(const Command& command)
    {
        declare(command);
        declareAsset(command, Text::tr("Such as datablock:DiscExplosion, unless PATH has only one asset"));
    }

    Exit withEffect(const Work& work) const
    {
        return withAsset([&](const Opened& opened, const AssetRef& asset) {
            if (asset.kind != effects::datablockKind)
                return console.fail(Exit::Refused, Text::tr("%1 is no Tribes 2 effect.").with(asset.id));
            const auto library = effects::Library::of(opened.workspace->mod(opened.files, asset.root));
            return work(*library, *library->find(asset.name));
        });
    }
};

struct SimulateRequest : EffectRequest {
    QString seconds;
    QString seed = "1";
    QString surface;
    QString wind = "0,0,0";
    bool asWritten = false;
};

struct ExportRequest : EffectRequest {
    QString output;
    bool withBase = false;
};

QStringList simulationInWords(const Value::Map& state)
{
    QStringList lines;
    for (const auto& [key, value] : state) {
        if (value.list() == nullptr) {
            lines += key + ": " + value.toDisplay();
        } else if (!value.list()->empty() || key == "particles") {
            lines += key + ": " + QString::number(value.list()->size());
            constexpr std::size_t mostRows = 10;
            const Value::List& rows = *value.list();
            for (const Value& row : std::span(rows).first(std::min(rows.size(), mostRows)))
                lines += "  " + row.toDisplay();
            if (rows.size() > mostRows)
                lines += "  " + Text::tr("And %1 more; --format json lists them all.")
                                    .with(int(rows.size() - mostRows))
                                    .toString();
        }
    }
    return lines;
}

Exit runSimulate(const SimulateRequest& request)
{
    using namespace effects;
    const auto seconds =
        Field{.key = "--time", .type = FieldType::Number, .unit = "s", .range = {0, longestSimulationSeconds}}
            .parse(request.seconds);
    const auto wind = Field{.key = "--wind", .type = FieldType::Vector3}.parse(request.wind);
    if (!seconds || !wind)
        return request.console.fail(Exit::Refused, seconds ? wind.error() : seconds.error());
    bool isWhole = false;
    const auto seed = std::uint64_t(request.seed.toLongLong(&isWhole));
    if (!isWhole)
        return request.console.fail(Exit::Usage, Text::tr("--seed must be a whole number."));

    return request.withEffect([&](const Library& library, const Block& block) {
        const auto recipe = std::make_shared<const Recipe>(
            library, block, request.asWritten ? Fidelity::Written : Fidelity::Players);
        if (std::holds_alternative<std::monostate>(recipe->start))
            Console::log(
                Text::tr("The game does not create %1, so nothing plays. \"modwright check\" says why.")
                    .with(block.name()));
        World world(recipe, {.surface = surfaceNamed(request.surface, block.spec()->id),
                             .wind = *wind->vector3(),
                             .seed = seed,
                             .mostParticles = mostPrintedParticles});
        world.runTo(int(std::lround(*seconds->number() * 1000)));
        Value::Map state = describe(world);
        state.insert(state.begin(), {"asset", datablockKind + ':' + block.name()});
        request.console.print(state, request.console.wantsJson() ? QStringList() : simulationInWords(state));
        return Exit::Done;
    });
}

Exit runExport(const ExportRequest& request)
{
    return request.withEffect([&](const effects::Library& library, const effects::Block& block) {
        const QByteArray script = effects::exportedScript(library, block, request.withBase);
        if (request.output.isEmpty()) {
            const QString text = QString::fromUtf8(script);
            request.console.print({{"script", text}},
                                  QString(text).replace('\t', "   ").chopped(1).split('\n'));
            return Exit::Done;
        }
        const QFileInfo file(request.output);
        if (const auto saved = save(file.absolutePath(), {file.fileName(), std::nullopt, script}); !saved)
            return request.console.fail(Exit::Refused, saved.error());
        request.console.print({{"file", request.output}},
                              {Text::tr("Wrote %1").with(request.output).toString()});
        return Exit::Done;
    });
}

void addSimulate(const Command& group)
{
    const auto request = std::make_shared<SimulateRequest>();
    const Command command = group.add(
        "simulate", Text::tr("Print every particle of an effect at one moment"),
        Text::tr("Positions are in the engine's frame: metres, with +Z up. An emitter alone sits at the "
                 "origin and points along +Z. Example:\n"
                 "  modwright effect simulate my-mod --asset datablock:Blast --time 0.5 --format json"));
    request->declareEffect(command);
    command.value("--time", "SECONDS", request->seconds, Text::tr("Since the effect started"),
                  Need::Required);
    command.value("--seed", "N", request->seed,
                  Text::tr("The same seed always gives the same particles (1)"));
    command.flag("--as-written", request->asWritten,
                 Text::tr("Use the script's values, not those that survive the network"));
    command.choice("--surface", request->surface, {"ground", "water", "none"},
                   Text::tr("What lies at a height of 0 (water for a splash, else ground)"));
    command.value("--wind", "X,Y,Z", request->wind,
                  Text::tr("The mission's windVelocity (none; most stock missions have 1,0,0)"));
    command.onRun([request] { return runSimulate(*request); });
}

void addScriptExport(const Command& group)
{
    const auto request = std::make_shared<ExportRequest>();
    const Command command =
        group.add("export", Text::tr("Write an effect and all that it needs as one script, in load order"));
    request->declareEffect(command);
    command.value("-o,--output", "FILE.cs", request->output,
                  Text::tr("A new file; without it, the script is printed"));
    command.flag("--with-base", request->withBase,
                 Text::tr("Also write the datablocks that the base game has"));
    command.onRun([request] { return runExport(*request); });
}

} // namespace

void addEffect(const Command& program)
{
    const Command group = program.add("effect", Text::tr("Simulate and export Tribes 2 effects"));
    group.needsCommand();
    addSimulate(group);
    addScriptExport(group);
}

} // namespace mw::cli
