#include "review/html/Sections.h"

#include "base/Language.h"

namespace mw::html {
namespace {

Html tallySigns(const overview::Tally& tally)
{
    Html signs;
    for (const auto& [severity, count] :
         {std::pair(Severity::Error, tally.errors), std::pair(Severity::Warning, tally.warnings),
          std::pair(Severity::Note, tally.notes)}) {
        if (count > 0)
            signs += tag("span", {signOf(severity), QString::number(count)});
    }
    return signs;
}

Html assetCard(const Review& review, const overview::Entry& entry, std::optional<compare::Kind> change)
{
    const QString& id = entry.asset().id;
    const overview::Mark mark = review.marks.value(id);
    const QString standing = overview::standingId(mark.standing());
    const QByteArray jpeg = review.pictures.jpegs.value(id);
    Html picture;
    if (!jpeg.isEmpty())
        picture = tag(
            "img", {},
            {{"src", "data:image/jpeg;base64," + jpeg.toBase64()}, {"alt", entry.name}, {"tabindex", "0"}});
    else if (!review.pictures.jpegs.isEmpty())
        picture = tag("div.blank", {Text::tr("No picture")});

    Html pills;
    if (mark.standing() != overview::Standing::Unmarked)
        pills += tag("span.pill." + standing, {mark.describe()});
    if (change)
        pills += tag("span.pill." + compare::kindId(*change), {compare::kindName(*change)});
    if (!entry.findings.empty())
        pills += tag("a.tally", {tallySigns(entry.tally)}, {{"href", '#' + anchorOf(id)}});
    return tag(
        "figure.card",
        {picture,
         tag("figcaption",
             {tag("h4", {entry.name}), tag("code", {id}), tag("p.quiet", {overview::describeWeight(entry)}),
              tag("p.pills", {pills}), mark.comment.isEmpty() ? Html() : tag("blockquote", {mark.comment})})},
        {{"data-asset", anchorOf(id)},
         {"data-is", standing + (entry.findings.empty() ? "" : " faulty") + (change ? " changed" : "")}});
}

Html assetFilters(const Review& review)
{
    const auto choice = [](const QString& value, const Text& title) {
        return tag("label.chip", {tag("input", {},
                                      {{"type", "radio"},
                                       {"name", "show"},
                                       {"value", value},
                                       {value.isEmpty() ? "checked" : "data-some", {}}}),
                                  title});
    };
    Html choices = choice({}, Text::tr("All"));
    choices += choice("faulty", Text::tr("With findings"));
    if (review.against)
        choices += choice("changed", Text::tr("Changed"));
    using enum overview::Standing;
    for (const overview::Standing standing : {NeedsWork, Approved, Lapsed, Unmarked}) {
        if (!review.marks.isEmpty())
            choices += choice(overview::standingId(standing), overview::standingName(standing));
    }
    return tag("div.filters", {choices});
}

} // namespace

Html tableOf(std::initializer_list<Text> headings, const Html& rows, const QString& kind)
{
    Html cells;
    for (const Text& heading : headings)
        cells += tag("th", {heading});
    return tag("table." + kind, {tag("thead", {tag("tr", {cells})}), tag("tbody", {rows})});
}

Section assetsSection(const Review& review)
{
    const std::vector<overview::Entry>& entries = review.overview.entries;
    Section section{"assets", Text::tr("Assets"), std::ssize(entries)};
    if (entries.empty())
        return section;
    if (!review.pictures.whyAbsent.isEmpty())
        section.body +=
            tag("p.notice", {Text::tr("This report has no pictures. %1").with(review.pictures.whyAbsent)});
    else if (section.count > mostPictures)
        section.body +=
            tag("p.notice", {Text::tr("Only the first %1 assets have pictures.").with(mostPictures)});
    section.body += assetFilters(review);

    QHash<QString, std::optional<compare::Kind>> changes;
    if (review.against) {
        for (const compare::AssetChange& change : review.against->comparison.changes)
            changes.insert(change.after ? change.after->id : QString(), change.kind);
    }
    for (const Kit* kit : review.workspace.kits()) {
        Html cards;
        for (const overview::Entry& entry : entries) {
            if (entry.asset().kit == kit)
                cards += assetCard(review, entry, changes.value(entry.asset().id));
        }
        if (!cards.isEmpty())
            section.body += tag("div.kit", {tag("h3", {kit->title()}), tag("div.sheet", {cards})});
    }
    section.body += tag("p.quiet.no-match", {Text::tr("No asset matches the filters.")}, {{"hidden", {}}});
    return section;
}

Section budgetsSection(const Review& review)
{
    Html rows;
    qsizetype count = 0;
    for (const overview::Entry* entry : review.overview.byWeight()) {
        const QString width = QString("width:%1%").arg(std::min<qint64>(entry->percentOfBudget(), 100));
        const Html use = entry->triangleBudget == 0
                             ? tag("span.quiet", {overview::describeBudget(*entry)})
                             : tag(entry->isOverBudget() ? "span.use.over" : "span.use",
                                   {tag("span.bar", {tag("span", {}, {{"style", width}})}),
                                    overview::describeBudget(*entry)});
        ++count;
        rows += tag("tr", {tag("td", {tag("bdi", {entry->name}), tag("code", {entry->asset().id})}),
                           tag("td", {describeCount(entry->triangles)}),
                           tag("td", {entry->bytes > 0 ? overview::describeBytes(entry->bytes) : QString()}),
                           tag("td", {use})});
    }
    if (rows.isEmpty())
        return {};
    Html body = tag("p.quiet", {overview::budgetsCaption()});
    body += tableOf({Text::tr("Asset"), Text::tr("Triangles"), Text::tr("Size"), Text::tr("Budget")}, rows,
                    "budgets");
    return {"budgets", Text::tr("Budgets"), count, body};
}

Section unusedSection(const Review& review)
{
    const std::vector<overview::SizedFile>& unused = review.overview.inventory.unused;
    if (unused.empty())
        return {};
    Html rows;
    for (const overview::SizedFile& file : unused)
        rows += tag(
            "tr", {tag("td", {tag("code", {file.path})}), tag("td", {overview::describeBytes(file.bytes)})});
    Html body = tag("p.quiet", {overview::unusedCaveat()});
    body += tableOf({Text::tr("File"), Text::tr("Size")}, rows, "unused");
    return {"unused", Text::tr("Unused files"), std::ssize(unused), body};
}

} // namespace mw::html
