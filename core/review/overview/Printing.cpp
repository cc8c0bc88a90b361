#include "review/overview/Printing.h"

#include "base/Language.h"
#include "review/Listing.h"

namespace mw::overview {
namespace {

Value jsonOfEntry(const Entry& entry, const Mark& mark)
{
    return Value::Map{{"id", entry.asset().id},
                      {"name", entry.name},
                      {"errors", entry.tally.errors},
                      {"warnings", entry.tally.warnings},
                      {"notes", entry.tally.notes},
                      {"triangles", entry.triangles},
                      {"triangleBudget", entry.triangleBudget > 0 ? Value(entry.triangleBudget) : Value()},
                      {"bytes", entry.bytes},
                      {"mark", standingId(mark.standing())},
                      {"comment", mark.comment}};
}

void addOverviewList(QStringList& lines, const Text& heading, const QStringList& items)
{
    if (items.isEmpty())
        return;
    lines << QString() << heading.toString();
    for (const QString& item : items)
        lines += "  " + item;
}

} // namespace

Value::Map jsonOf(const Overview& overview, const Marks& marks, const Report& report)
{
    Value::List assets;
    for (const Entry& entry : overview.entries)
        assets.push_back(jsonOfEntry(entry, marks.value(entry.asset().id)));
    Value::List unchecked;
    for (const Finding& finding : overview.unchecked)
        unchecked.emplace_back(Value::Map{{"rule", finding.rule}, {"message", finding.message.toString()}});
    Value::List unused;
    for (const SizedFile& file : overview.inventory.unused)
        unused.emplace_back(Value::Map{{"file", file.path}, {"bytes", file.bytes}});
    Value::List waivers;
    for (const Waiver& waiver : report.waivers)
        waivers.emplace_back(Value::Map{{"effect", waiver.describe().toString()},
                                        {"reason", waiver.reason},
                                        {"trusted", waiver.isTrusted},
                                        {"findings", waiver.matches}});
    const Verdict verdict = verdictOf(overview, marks);
    return {{"verdict", verdict.id()},
            {"reason", verdict.reason.toString()},
            {"summary", Value::Map{{"assets", overview.entries.size()},
                                   {"errors", overview.tally.errors},
                                   {"warnings", overview.tally.warnings},
                                   {"notes", overview.tally.notes},
                                   {"triangles", overview.triangles},
                                   {"files", overview.inventory.files},
                                   {"bytes", overview.inventory.bytes}}},
            {"assets", assets},
            {"unchecked", unchecked},
            {"unused", unused},
            {"waivers", waivers}};
}

QStringList textOf(const Overview& overview, const Marks& marks, const Report& report,
                   const Workspace& workspace)
{
    const Verdict verdict = verdictOf(overview, marks);
    const Tally& tally = overview.tally;
    const MarkTally marked = tallyOf(overview, marks);
    QStringList lines{
        Text::tr("%1: %2. %3").with(overview.name, verdict.title(), verdict.reason).toString(),
        summaryOf(std::ssize(overview.entries), tally.errors, tally.warnings, tally.notes).toString(),
        Text::tr("Files: %1, of %2. Triangles: %3")
            .with(overview.inventory.files, describeBytes(overview.inventory.bytes),
                  describeCount(overview.triangles))
            .toString(),
        Text::tr("Approved: %1. Needing work: %2. Changed since marked: %3. Not reviewed: %4")
            .with(marked.approved, marked.needWork, marked.lapsed, marked.unmarked)
            .toString()};

    QStringList items;
    for (const Entry& entry : overview.entries) {
        const Mark mark = marks.value(entry.asset().id);
        if (marks.contains(entry.asset().id))
            items += entry.asset().id + ": " + mark.describe().toString() +
                     (mark.comment.isEmpty() ? QString() : ": " + mark.comment);
    }
    addOverviewList(lines, Text::tr("Marks"), std::exchange(items, {}));
    for (const Finding& finding : overview.unchecked)
        items += finding.message.toString();
    addOverviewList(lines, Text::tr("Not checked"), std::exchange(items, {}));
    for (const Entry* entry : overview.byWeight()) {
        if (entry->triangleBudget > 0)
            items += Text::tr("%1: %2 of %3 triangles")
                         .with(entry->asset().id, describeCount(entry->triangles),
                               describeCount(entry->triangleBudget))
                         .toString();
    }
    addOverviewList(lines, Text::tr("Budgets"), std::exchange(items, {}));
    for (const SizedFile& file : overview.inventory.unused)
        items += file.path + " (" + describeBytes(file.bytes) + ')';
    addOverviewList(lines, unusedCaveat(), std::exchange(items, {}));
    for (const Waiver& waiver : report.waivers)
        items += waiver.describe().toString() + ": " +
                 (waiver.reason.isEmpty() ? Text::tr("no reason given").toString() : waiver.reason);
    addOverviewList(lines, standingOfWaivers(workspace), items);
    return lines;
}

} // namespace mw::overview
