#include "base/Wording.h"
#include "review/html/Sections.h"

namespace mw::html {
namespace {

Html changedValueCell(const Value& value, const QString& kind)
{
    constexpr qsizetype longest = 160;
    const auto vector = value.vector3();
    const bool isLongFraction = value.number() != nullptr && std::abs(*value.number()) > 0.01;
    const QString text = (vector           ? roundedVector(*vector, 5)
                          : isLongFraction ? Value(rounded(*value.number(), 5))
                                           : value)
                             .toDisplay();
    if (value.isNull())
        return tag("td.quiet", {QString("–")});
    return tag("td", {tag("code." + kind, {cutShort(text, longest)})});
}

/// Changes with details get a table each, and the others a line of one list.
class ChangeList {
public:
    void add(compare::Kind kind, const QString& name, const QString& id, const QString& idNow,
             const std::vector<compare::Detail>& details)
    {
        const std::initializer_list<Html> heading{
            tag("span.pill." + compare::kindId(kind), {compare::kindName(kind)}), tag("bdi", {name}),
            tag("code", {id})};
        if (details.empty()) {
            m_lines += tag("li", heading);
            return;
        }
        Html rows;
        for (const compare::Detail& detail : details)
            rows +=
                tag("tr", {tag("td", {tag("code", {detail.what})}), tag("td", {detail.summary}),
                           changedValueCell(detail.before, "old"), changedValueCell(detail.after, "new")});
        m_tables += tag("div.group.change",
                        {tag("h3", heading, {{"data-of", anchorOf(idNow)}}),
                         tableOf({Text::tr("What"), Text::tr("Change"), Text::tr("Before"), Text::tr("Now")},
                                 rows, "details")});
    }

    Html html() const
    {
        return tag("div", {m_tables, m_lines.isEmpty() ? Html() : tag("ul.panel.brief", {m_lines})});
    }

private:
    Html m_tables;
    Html m_lines;
};

} // namespace

Section changesSection(const Review& review)
{
    if (!review.against)
        return {};
    const compare::Comparison& comparison = review.against->comparison;
    Html body =
        tag("p.quiet", {Text::tr("Since %1. %2").with(review.against->name, compare::summaryOf(comparison))});
    ChangeList list;
    for (const compare::AssetChange& change : comparison.changes)
        list.add(change.kind, change.title.isEmpty() ? change.id.section(':', 1) : change.title, change.id,
                 change.after ? change.after->id : QString(), change.details);
    for (const compare::OtherChange& change : comparison.files)
        list.add(change.kind, change.file, {}, {}, change.details);
    body += list.html();
    body += briefFindings(Text::tr("New findings"), comparison.gained);
    body += briefFindings(Text::tr("Findings that are gone"), comparison.lost);
    return {"changes", Text::tr("Changes"), std::ssize(comparison.changes) + std::ssize(comparison.files),
            body};
}

} // namespace mw::html
