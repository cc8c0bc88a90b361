#include "kits/darts/assets/Creators.h"

#include "base/Spelling.h"
#include "base/Wording.h"
#include "files/Path.h"
#include "gltf/Writer.h"
#include "kits/darts/assembly/Paint.h"
#include "kits/darts/assets/RecordFields.h"
#include "kits/darts/records/RecordEdits.h"

namespace mw::darts {
namespace {

Parameter choiceOf(const char* key, const Text& label, const Text& help, const std::vector<Choice>& choices)
{
    QStringList ids;
    for (const Choice& choice : choices)
        ids += choice.id;
    return {{.key = key,
             .label = label,
             .type = FieldType::Choice,
             .help = Text::tr("%1: %2.").with(help, ids.join(", ")),
             .choices = choices},
            choices.front().id};
}

Parameter numberOf(const char* key, const Text& label, const Text& help, const QString& unit,
                   const Range& range)
{
    return {{.key = key,
             .label = label,
             .type = FieldType::Number,
             .help = help,
             .unit = unit,
             .range = range,
             .step = unit.isEmpty() ? 1 : 0.1,
             .optional = true}};
}

Result<Design> designFrom(const Arguments& given)
{
    const FlightShape shape = chosenFrom(flightShapeChoices(), given["shape"], FlightShape::Standard);
    const Kind implied = shape == FlightShape::Standard ? Kind::Barrel : Kind::Flight;
    const Kind kind =
        kindOf(given["kind"].toDisplay()).value_or(kindInId(given["id"].toDisplay()).value_or(implied));

    Design design = Design::usual(kind, shape);
    const auto numberOr = [&](const char* key, float otherwise) {
        const Value value = given[key];
        return value.isNull() ? otherwise : float(*value.number());
    };
    design.length = numberOr("length", design.length);
    design.width = numberOr("width", design.width);
    design.profile = chosenFrom(profileChoices(), given["profile"], design.profile);
    design.groove = chosenFrom(grooveChoices(), given["grip"], design.groove);
    design.rings = int(numberOr("rings", design.groove == Groove::Micro ? 36 : 14));
    design.cuts = int(numberOr("cuts", 0));
    design.style = chosenFrom(styleChoices(), given["style"], design.style);

    const Range widths = PerKind<Range>{{{{1.5, 4}, {5.7, 12}, {4.8, 8}, {10, 60}}}}[kind];
    if (!widths.contains(rounded(design.width, 3)))
        return failure(
            Text::tr("A %1's width must be from %2 to %3 mm.").with(idOf(kind), widths.min, widths.max));
    return design;
}

Result<Outcome> addLathedPart(const Stock& stock, const Arguments& given)
{
    const QString id = given["id"].toDisplay();
    if (const PartRecord* taken = stock.catalog->part(id); taken != nullptr && taken->isOwn())
        return failure(Text::tr("There is a part %1 already.").with(inQuotes(id)));
    return designFrom(given).map([&](const Design& design) {
        const QString stem = id.section('.', -1).replace(':', '-') + '-' + idOf(design.kind);
        const QString model =
            unusedPath(stock.mod.files, stock.mod.path("darts/models/" + stem + ".glb"), ".glb");
        Outcome outcome = addRecord(
            stock, RecordFile::Role::Parts,
            recordOf(design, id, given["name"].isNull() ? nameFromId(id) : given["name"].toDisplay(),
                     path::relativeTo(stock.mod.files.root(), model)));
        outcome.edits.push_back({model, WriteFile{glbOf(design)}});
        return outcome;
    });
}

Value::Map matchOf(const Design& design)
{
    if (design.kind == Kind::Flight) {
        Value::Map match{{"shape", flightShapeChoices()[std::size_t(design.shape)].id}};
        if (design.shaft > 0)
            match.push_back({"integrated", true});
        return match;
    }
    if (design.kind != Kind::Barrel)
        return {{"style", styleChoices()[std::size_t(design.style)].id}};
    constexpr std::array<std::array<double, 2>, 5> grips{
        {{0.45, 0.75}, {0.75, 1.01}, {0.25, 0.45}, {0.35, 0.6}, {0, 0.25}}};
    const auto [least, most] = grips[std::size_t(design.groove)];
    return {{"profile", profileChoices()[std::size_t(design.profile)].id},
            {"grip", Value::List{least, most}}};
}

/// A game that lacks one of our stand-in roles draws that material as it is here.
Material authoredFor(Kind kind, const Piece& piece)
{
    const Build::Slot look =
        PerKind<Build::Slot>{{{{.color = 0xc9ced6},
                               {.color = 0xaeb3bb, .accent = 0x23262c},
                               {.color = 0x3a3f49, .accent = 0xc9ced6, .finish = Finish::Gloss},
                               {.color = 0x1f5fd1, .accent = 0xf2f4f7, .finish = Finish::Gloss}}}}[kind];
    Material material =
        finished(piece.materialName, piece.materialName == "accent" ? look.accent : look.color, look.finish);
    material.doubleSided = piece.isFilm;
    return material;
}

} // namespace

Action newPartAction(const Mod& mod)
{
    Parameter kind =
        choiceOf("kind", Text::tr("Kind"), Text::tr("Unset, the kind in the id, or a barrel"), kindChoices());
    kind.field.optional = true;
    kind.proposed = {};
    return {
        "dart-part",
        Text::tr("Dart part"),
        Text::tr("Lathe a dart part with a light version, and add its record"),
        {{recordIdField()},
         kind,
         {recordNameField()},
         numberOf("length", Text::tr("Length"), Text::tr("In mm, joint to joint. Unset, the usual one."),
                  "mm", {15, 80}),
         numberOf("width", Text::tr("Width"),
                  Text::tr("The diameter in mm, or a flight's span. Unset, the usual one."), "mm", {1.5, 60}),
         choiceOf("profile", Text::tr("Barrel's profile"), Text::tr("Its outline"), profileChoices()),
         choiceOf("grip", Text::tr("Barrel's grip"), Text::tr("The form of its rings"), grooveChoices()),
         numberOf("rings", Text::tr("Barrel's rings"), Text::tr("How many. Unset, 14, or 36 micro grooves."),
                  {}, {0, 44}),
         numberOf("cuts", Text::tr("Barrel's cuts"), Text::tr("How many are milled along the rear grip."), {},
                  {0, 12}),
         choiceOf("style", Text::tr("Point or stem"), Text::tr("Its style"), styleChoices()),
         choiceOf("shape", Text::tr("Flight's shape"), Text::tr("As shops name them"), flightShapeChoices())},
        [mod](const Arguments& given) { return addLathedPart(Stock::of(mod), given); }};
}

Action newDartAction(const Mod& mod)
{
    Action action{"dart",
                  Text::tr("Dart"),
                  Text::tr("Write a saved dart, to try parts, lengths and colours together"),
                  {{dartIdField()}}};
    for (const Kind kind : allKinds)
        action.parameters.push_back({{.key = idOf(kind),
                                      .label = titleOf(kind),
                                      .help = Text::tr("A part's id. Unset, a usual one."),
                                      .optional = true}});
    action.run = [mod](const Arguments& given) -> Result<Outcome> {
        const Stock stock = Stock::of(mod);
        Choices choices = usualChoices(stock, true);
        for (const Kind kind : allKinds) {
            const Value id = given[idOf(kind)];
            if (id.isNull())
                continue;
            const auto part = findPart(stock, kind, id.toDisplay().remove(QRegularExpression("^dart-part:")));
            if (!part)
                return failure(part.error());
            choices[keyOf(kind, "part")] = (*part)->id;
        }
        return addSavedDart(stock, given["id"].toDisplay(), choices);
    };
    return action;
}

Field dartIdField()
{
    return {.key = "id",
            .label = Text::tr("Id"),
            .help = Text::tr("It names the file."),
            .pattern = R"([\p{L}\p{N}_][\p{L}\p{N}_.-]*)",
            .patternInWords = Text::tr("letters, digits, dots, - and _")};
}

Result<Outcome> addSavedDart(const Stock& stock, const QString& id, const Choices& choices)
{
    const QString path = path::join(stock.catalog->home(), "darts/" + id + savedDartSuffix);
    if (stock.mod.files.exists(path))
        return failure(Text::tr("There is a dart %1 already.").with(inQuotes(id)));
    return Outcome{{{path, WriteFile{savedDartFile(stock, nameFromId(id), choices)}}}, {path}};
}

QByteArray glbOf(const Design& design)
{
    gltf::NewModel model;
    for (const Quality quality : {Quality::Full, Quality::Light}) {
        gltf::NewNode node{.name =
                               nameFromId(idOf(design.kind)) + (quality == Quality::Light ? ".lod1" : "")};
        for (const Piece& piece : make(design, quality).pieces) {
            auto material = std::ranges::find(model.materials, piece.materialName, &Material::name);
            if (material == model.materials.end())
                material = model.materials.insert(material, authoredFor(design.kind, piece));
            node.primitives.push_back({*piece.mesh, int(material - model.materials.begin())});
        }
        model.roots.push_back(std::move(node));
    }
    return gltf::writeGlb(model);
}

Value::Map recordOf(const Design& design, const QString& id, const QString& name, const QString& model)
{
    const QString node = nameFromId(idOf(design.kind));
    Value::Map record{{"id", id},
                      {"kind", idOf(design.kind)},
                      {"name", name},
                      {"model", model},
                      {"node", node},
                      {"lods", QStringList{node, node + ".lod1"}},
                      {"length", design.length}};
    if (const auto stretch = design.stretch())
        record.push_back({"stretch", Value::List{stretch->from, stretch->to}});
    if (design.kind == Kind::Stem)
        record.push_back({"flightSeat", design.seat()});
    record.push_back({"match", matchOf(design)});
    return record;
}

Result<const PartRecord*> findPart(const Stock& stock, Kind kind, const QString& id)
{
    constexpr qsizetype mostListed = 8;
    const PartRecord* part = stock.catalog->part(id);
    if (part != nullptr && part->kind && part->kind != kind)
        return failure(Text::tr("%1 is a %2, not a %3.").with(inQuotes(id), idOf(*part->kind), idOf(kind)));
    if (part != nullptr)
        return part;
    const QStringList ids = stock.catalog->partIds(kind);
    const QStringList longer = ids.filter(QRegularExpression("\\." + QRegularExpression::escape(id) + '$'));
    if (const auto meant = longer.size() == 1 ? longer.first() : nearMatch(id, ids))
        return failure(
            Text::tr("There is no %1 %2. Did you mean %3?").with(idOf(kind), inQuotes(id), inQuotes(*meant)));
    if (ids.isEmpty())
        return failure(Text::tr("There is no %1 %2, nor any other. Is the base game missing?")
                           .with(idOf(kind), inQuotes(id)));
    return failure(Text::tr("There is no %1 %2. There are: %3")
                       .with(idOf(kind), inQuotes(id), firstFew(ids, mostListed)));
}

Result<QByteArray> readOutside(const QString& file)
{
    QFile source(file);
    if (!QFileInfo(file).isFile() || !source.open(QFile::ReadOnly))
        return failure(Text::tr("%1 cannot be read.").with(inQuotes(file)));
    if (source.size() > mostModelBytes)
        return failure(Text::tr("%1 is over the limit of 20 MB.").with(inQuotes(file)));
    return source.readAll();
}

QString pathForCopy(const Files& files, const QString& path, const QByteArray& bytes)
{
    return files.contents(path) == bytes && !files.isFromBase(path)
               ? path
               : unusedPath(files, path, path::nameOf(path).mid(path::stemOf(path).size()));
}

QString nameFromId(const QString& id)
{
    QString name = id.section('.', -1).replace(QRegularExpression("[-_]+"), " ").trimmed();
    return name.isEmpty() ? id : name.replace(0, 1, name.front().toUpper());
}

} // namespace mw::darts
