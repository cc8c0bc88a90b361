#include "kits/darts/assets/DartAsset.h"

#include "base/Language.h"
#include "kits/darts/assets/Creators.h"
#include "kits/darts/checks/Checks.h"

namespace mw::darts {
namespace {

std::vector<Choice> viewChoices()
{
    return {{"part", Text::tr("Part")},
            {"dart", Text::tr("Dart")},
            {"exploded", Text::tr("Exploded")},
            {"section", Text::tr("Section")},
            {"board", Text::tr("Board")}};
}

Card cardOf(const Staging& staging, const Assembly& full, std::vector<Text> remarks)
{
    const auto millimetres = [](double length) { return Text::tr("%1 mm").with(rounded(length, 1)); };
    const auto grams = [](double mass, bool isExact) {
        return (isExact ? Text::tr("%1 g") : Text::tr("about %1 g")).with(rounded(mass, mass < 10 ? 2 : 1));
    };
    Card card;
    if (const Placed* alone = staging.view == View::Part ? full.find(*staging.subject) : nullptr) {
        card.stats = {{Text::tr("Length"), millimetres(alone->fit.wanted)},
                      {Text::tr("Width"), millimetres(2 * alone->body->reach())},
                      {Text::tr("In %1").with(full.build.slots[alone->kind].material),
                       grams(alone->grams.total, alone->body->isClosed)}};
    } else {
        const Limits limits = limitsOf(full.build.sport);
        card.stats = {{Text::tr("Length"), millimetres(full.length())},
                      {Text::tr("Mass"), grams(full.grams().total, full.isClosed())},
                      {Text::tr("Balance at"), millimetres(full.balancePoint())},
                      {Text::tr("%1 limits").with(limits.title),
                       full.overLimits().isEmpty() ? Text::tr("within") : Text::tr("over")}};
        remarks.push_back(full.overLimits());
        if (full.find(Kind::Stem) == nullptr)
            remarks.push_back(Text::tr("The flight is moulded, and keeps its own shaft."));
    }
    for (const Placed& part : staging.assembly.parts) {
        if (!staging.shows(part))
            continue;
        if (part.isGenerated() &&
            (!full.build.slots[part.kind].part.isEmpty() || part.kind == staging.subject))
            remarks.push_back(
                Text::tr("The %1 is generated: %2.").with(nounOf(part.kind), part.whyGenerated));
        if (!full.find(part.kind)->body->isClosed)
            remarks.push_back(
                Text::tr("The %1's mesh is not closed, so its mass is an estimate.").with(nounOf(part.kind)));
        remarks.push_back(part.collapse());
    }
    for (const Text& remark : remarks) {
        if (!remark.isEmpty())
            card.note = card.note.isEmpty() ? remark : Text::tr("%1\n%2").with(card.note, remark);
    }
    return card;
}

} // namespace

DartAsset::Query DartAsset::query() const
{
    const StandIns::Slot& usual = m_stock.standIns().slots[Kind::Barrel];
    return {Kind::Barrel, usual.length, usual.look};
}

Choices DartAsset::choices(const PreviewSettings& settings) const
{
    Choices all = ownChoices();
    for (const Field& field : storesBuild() ? std::vector<Field>() : buildFields(m_stock)) {
        const Value tried = field.parse(settings.value(field.key)).value_or(Value());
        if (!tried.isNull() && !(subject() && field.key == keyOf(*subject(), "part")))
            all[field.key] = tried;
    }
    return all;
}

Staging DartAsset::stage(const PreviewSettings& settings) const
{
    Staging staging{assemble(m_stock, build(choices(settings)),
                             settings.value("quality") == "low" ? Quality::Light : Quality::Full),
                    chosenFrom(viewChoices(), settings.value("view"), View::Part), subject()};
    if (staging.view == View::Part && (!hasPartView() || staging.assembly.find(*subject()) == nullptr))
        staging.view = View::Dart;
    for (const Kind kind : allKinds)
        staging.places[kind] = placeOf(kind);
    return staging;
}

std::vector<PreviewOption> DartAsset::previewOptions() const
{
    std::vector<PreviewOption> options{
        {"view", Text::tr("Show"), viewChoices()},
        {"quality",
         Text::tr("Quality"),
         {{"high", Text::tr("High quality")}, {"low", Text::tr("Low, medium")}}}};
    if (!hasPartView())
        options.front().choices.erase(options.front().choices.begin());
    for (const Field& field : storesBuild() ? std::vector<Field>() : buildFields(m_stock))
        options.push_back({field.key, field.label});
    return options;
}

Preview DartAsset::preview(const PreviewSettings& settings) const
{
    const Staging staging = stage(settings);
    // Mass is that of the full parts, whichever are drawn.
    const Assembly full =
        settings.value("quality") == "low" ? assemble(m_stock, staging.assembly.build) : staging.assembly;
    return {sceneOf(m_stock, staging), cardOf(staging, full, remarks())};
}

Action DartAsset::saveDartAction() const
{
    return {"save-dart",
            storesBuild() ? Text::tr("Save a copy") : Text::tr("Save as a dart"),
            Text::tr("Writes this build to a .dart.json file, which the game does not read."),
            {{dartIdField()}},
            [this](const Arguments& given) {
                Choices all = ownChoices();
                all.insert(given);
                return addSavedDart(m_stock, given["id"].toDisplay(), all);
            }};
}

Value::Map DartAsset::historyFacts(const Record& record) const
{
    const auto listed = [this](std::span<const Declaration> declarations) {
        QStringList places;
        for (const Declaration& one : declarations)
            places += inEnglish(one.where(m_stock.mod.files.root()));
        return places;
    };
    const QStringList declared = listed(record.declarations);
    return {{"declaredIn", declared.first()},
            {"replaces", listed(record.replaced)},
            {"patchedIn", declared.mid(1)}};
}

std::vector<Text> DartAsset::historyRemarks(const Record& record) const
{
    const QString& root = m_stock.mod.files.root();
    std::vector<Text> remarks;
    remarks.reserve(record.replaced.size() + record.declarations.size());
    for (const Declaration& earlier : record.replaced)
        remarks.push_back(
            Text::tr("Replaces %1 of %2.")
                .with(inQuotes(earlier.node["name"].string().value_or(record.id)), earlier.where(root)));
    for (const Declaration& patch : std::span(record.declarations).subspan(1)) {
        QStringList keys;
        for (const json::Node member : patch.node)
            keys += member.key();
        keys.removeAll("id");
        remarks.push_back(Text::tr("A patch changes %1 of the record in %2.")
                              .with(keys.join(", "), record.declarations.front().where(root)));
    }
    if (!record.isOwn())
        remarks.push_back(Text::tr("This is the base game's. An edit adds a patch to the mod."));
    return remarks;
}

Findings DartAsset::fileFindings(const Record& record) const
{
    Findings findings;
    for (const RecordFile* file : record.files()) {
        if (!file->isFromBase && m_stock.catalog->spokesmanOf(*file) == &record)
            findings.append(checkFile(*file));
    }
    return findings;
}

Value::Map modelFacts(const Stock& stock, const PartRecord* part)
{
    const Loaded loaded = part != nullptr ? loadNode(stock.mod, *part, part->node) : Loaded();
    const Body* body = loaded.body.get();
    return {{"triangles", body != nullptr ? Value(body->triangles) : Value()},
            {"min", body != nullptr ? roundedVector(body->bounds.min, 4) : Value()},
            {"max", body != nullptr ? roundedVector(body->bounds.max, 4) : Value()},
            {"sha256",
             loaded.model && !loaded.model->sha256().isEmpty() ? Value(loaded.model->sha256()) : Value()}};
}

Scene thumbnailOf(const Stock& stock, const PartRecord& part)
{
    const Build build = buildFrom(stock, {{keyOf(*part.kind, "part"), part.id}, {"stem.color", "#8d95a3"}});
    Scene scene = sceneOf(stock, {assemble(stock, build), View::Part, part.kind});
    scene.pose = Camera{.yaw = -80, .pitch = 16, .fov = 18};
    scene.ground.reset();
    return scene;
}

} // namespace mw::darts
