#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/Save.h"
#include "kits/darts/DartKit.h"
#include "kits/darts/assembly/Paint.h"
#include "kits/darts/assets/Creators.h"
#include "kits/darts/assets/DartAsset.h"
#include "kits/darts/records/Matching.h"

namespace mw::cli {
namespace {

using darts::Kind;

constexpr double longestDartPart = 1000;

struct AssembleRequest : Target {
    darts::PerKind<QString> parts;
    QString dart;
    QStringList choices;
    QString quality = "high";
    QString output;
};

struct MatchRequest : Target {
    QString kind;
    QString length;
    QString look;
};

/// The mod under PATH that has most of these parts.
Result<darts::Stock> stockWith(const Opened& opened, const QStringList& ids)
{
    std::vector<darts::Stock> stocks;
    for (const AssetRef& asset : opened.workspace->assets(opened.files)) {
        if (asset.kit == &darts::kit())
            stocks.push_back(
                darts::Stock::of(opened.workspace->mod(opened.files, asset.root), asset.files.first()));
    }
    stocks.push_back(darts::Stock::of(opened.workspace->mod(opened.files, {})));
    const darts::Stock& best = *std::ranges::max_element(stocks, {}, [&](const darts::Stock& stock) {
        return std::ranges::count_if(ids,
                                     [&](const QString& id) { return stock.catalog->part(id) != nullptr; });
    });
    if (best.catalog->files().empty())
        return failure(Text::tr("There are no dart parts here. Give the game's as --base."));
    for (const auto& file : best.catalog->files()) {
        if (!file->document->root())
            return failure(Text::tr("%1 cannot be read. \"modwright check\" says why.")
                               .with(opened.origin().shown(file->path)));
    }
    return best;
}

Result<double> parseLength(const QString& typed)
{
    const Field field{
        .key = "length", .type = FieldType::Number, .range = {0, longestDartPart, LowEnd::Excluded}};
    return field.parse(typed).map([](const Value& length) { return *length.number(); });
}

/// The saved dart, or the usual parts.
Result<std::pair<darts::Stock, darts::Choices>> startingPoint(const AssembleRequest& request,
                                                              const Opened& opened)
{
    if (!request.dart.isEmpty())
        return opened.workspace->choose(opened.files, darts::dartAssetKind + (':' + request.dart))
            .map([&](const AssetRef& asset) {
                const auto dart = std::static_pointer_cast<const darts::DartAsset>(
                    opened.workspace->read(opened.files, asset));
                return std::pair(dart->stock(), dart->choices({}));
            });
    QStringList ids;
    for (const QString& part : request.parts.items)
        ids += part.section('@', 0, 0);
    return stockWith(opened, ids).map([](const darts::Stock& stock) {
        return std::pair(stock, darts::usualChoices(stock, false));
    });
}

Result<darts::Build> requestedBuild(const AssembleRequest& request, const darts::Stock& stock,
                                    darts::Choices choices)
{
    const std::vector<Field> fields = darts::buildFields(stock);
    for (const QString& text : request.choices) {
        const auto field = std::ranges::find(fields, text.section('=', 0, 0), &Field::key);
        const auto value = field != fields.end()
                               ? field->parse(text.section('=', 1))
                               : failure(Text::tr("%1 is no choice of a build, as barrel.material=brass is.")
                                             .with(inQuotes(text)));
        if (!value)
            return failure(value.error());
        choices[field->key] = *value;
    }
    darts::Build build = darts::buildFrom(stock, choices);
    for (const Kind kind : darts::allKinds) {
        const QString& given = request.parts[kind];
        if (given.isEmpty())
            continue;
        darts::Build::Slot& slot = build.slots[kind];
        slot.part = given.section('@', 0, 0);
        if (const auto part = darts::findPart(stock, kind, slot.part); !part)
            return failure(part.error());
        if (!given.contains('@'))
            continue;
        const auto length = parseLength(given.section('@', 1));
        if (!length)
            return failure(length.error());
        slot.length = *length;
        if (kind == Kind::Flight)
            Console::log(Text::tr("A flight is never stretched, so it keeps its own length."));
    }
    return build;
}

QStringList describeAssembly(const darts::Assembly& assembly)
{
    QStringList lines;
    for (const darts::Placed& part : assembly.parts)
        lines += Text::tr("%1 %2: from %3 to %4 mm, %5 g of %6, %7 triangles")
                     .with(darts::idOf(part.kind).leftJustified(6),
                           part.isGenerated() ? Text::tr("(generated)") : Text::verbatim(part.record->id),
                           rounded(part.front, 2), rounded(part.back(), 2), rounded(part.grams.total, 2),
                           assembly.build.slots[part.kind].material, part.body->triangles)
                     .toString();
    lines += Text::tr("%1 mm and %2 g, balanced %3 mm from the tip")
                 .with(rounded(assembly.length(), 2), rounded(assembly.grams().total, 2),
                       rounded(assembly.balancePoint(), 1))
                 .toString();
    return lines;
}

Exit runAssemble(const AssembleRequest& request, const Opened& opened)
{
    const auto start = startingPoint(request, opened);
    const auto build =
        start.and_then([&](const auto& from) { return requestedBuild(request, from.first, from.second); });
    if (!build)
        return request.console.fail(Exit::Refused, build.error());
    const darts::Stock& stock = start->first;
    const darts::Assembly assembly = darts::assemble(
        stock, *build, request.quality == "low" ? darts::Quality::Light : darts::Quality::Full);

    std::vector<Text> remarks{assembly.overLimits()};
    for (const darts::Placed& part : assembly.parts) {
        if (!part.collapse().isEmpty())
            return request.console.fail(Exit::Refused, part.collapse());
        if (part.isGenerated())
            remarks.push_back(
                Text::tr("The %1 is generated: %2.").with(darts::nounOf(part.kind), part.whyGenerated));
        if (!part.body->isClosed)
            remarks.push_back(Text::tr("The %1's mesh is not closed, so its mass is an estimate.")
                                  .with(darts::nounOf(part.kind)));
    }
    if (assembly.find(Kind::Stem) == nullptr)
        remarks.push_back(Text::tr("The flight is moulded, and keeps its own shaft."));
    if (!request.output.isEmpty()) {
        if (const auto written = saveOutput(request.output, darts::exportGlb(stock, assembly)); !written)
            return request.console.fail(Exit::Refused, written.error());
        remarks.push_back(Text::tr("Wrote %1").with(request.output));
    }
    for (const Text& remark : remarks) {
        if (!remark.isEmpty())
            Console::log(remark);
    }
    request.console.print(assembly.toValue(), describeAssembly(assembly));
    return Exit::Done;
}

Exit runMatch(const MatchRequest& request, const Opened& opened)
{
    const auto kind =
        Field{.key = "--kind", .type = FieldType::Choice, .choices = darts::kindChoices()}.parse(
            request.kind);
    const auto length = parseLength(request.length);
    const auto look = Field{.key = "--look", .type = FieldType::Table}.parse(request.look);
    if (!kind || !length || !look)
        return request.console.fail(Exit::Refused, !kind     ? kind.error()
                                                   : !length ? length.error()
                                                             : look.error());
    const auto stock = stockWith(opened, {});
    if (!stock)
        return request.console.fail(Exit::Refused, stock.error());

    Value winner;
    Value::List rows;
    QStringList lines;
    for (const darts::Candidate& candidate :
         darts::rank(*stock, *darts::kindOf(request.kind), *length, *look)) {
        const darts::PartRecord& part = *candidate.part;
        const bool won = candidate.verdict == darts::Candidate::Verdict::Won;
        if (won)
            winner = part.id;
        rows.emplace_back(Value::Map{{"id", part.id},
                                     {"verdict", darts::idOf(candidate.verdict)},
                                     {"reason", candidate.reason.toString()},
                                     {"keys", part.match ? part.match->size() : 0},
                                     {"length", part.length ? Value(*part.length) : Value()}});
        lines +=
            (won ? Text::tr("%1 wins. %2") : Text::tr("  %1: %2")).with(part.id, candidate.reason).toString();
    }
    if (winner.isNull())
        lines.prepend(Text::tr("No part suits the look, so the game draws a generated one.").toString());
    request.console.print({{"winner", winner}, {"candidates", rows}}, lines);
    return Exit::Done;
}

void addAssemble(const Command& group)
{
    const auto request = std::make_shared<AssembleRequest>();
    const Command command =
        group.add("assemble", Text::tr("Put a dart together as the game does, and weigh it"),
                  Text::tr("Lengths are in millimetres, and default to the records'. A slot that is left out "
                           "gets the part that the usual look picks. Example:\n"
                           "  modwright dart assemble my-mod --base game --barrel "
                           "acme.dartpart.barrel.meteor@48 -o dart.glb"));
    request->declare(command);
    for (const Kind kind : darts::allKinds)
        command.value("--" + darts::idOf(kind), kind == Kind::Flight ? "ID" : "ID[@MM]", request->parts[kind],
                      darts::titleOf(kind));
    command.value("--dart", "NAME", request->dart, Text::tr("Start from this saved dart"));
    command.values("--with", "KEY=VALUE", request->choices,
                   Text::tr("A field of a saved dart, such as barrel.material=brass. May be repeated"));
    command.choice("--quality", request->quality, {"high", "low"},
                   Text::tr("Low takes the light versions (high)"));
    command.value("-o,--output", "FILE.glb", request->output,
                  Text::tr("Also write the dart as one GLB, in metres"));
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runAssemble(*request, opened); });
    });
}

void addMatch(const Command& group)
{
    const auto request = std::make_shared<MatchRequest>();
    const Command command =
        group.add("match", Text::tr("Say which part the game picks for a look, and why the others lose"),
                  Text::tr("Example:\n  modwright dart match my-mod --kind barrel --length 50 --look "
                           "'{\"profile\": \"torpedo\", \"grip\": 0.6}'"));
    request->declare(command);
    command.value("--kind", "KIND", request->kind, Text::tr("point, barrel, stem or flight"), Need::Required);
    command.value("--length", "MM", request->length, Text::tr("The length that the look asks for"),
                  Need::Required);
    command.value("--look", "JSON", request->look, Text::tr("The look, as an object"), Need::Required);
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runMatch(*request, opened); });
    });
}

} // namespace

void addDart(const Command& program)
{
    const Command group = program.add("dart", Text::tr("Assemble darts, and see which parts the game picks"));
    group.needsCommand();
    addAssemble(group);
    addMatch(group);
}

} // namespace mw::cli
