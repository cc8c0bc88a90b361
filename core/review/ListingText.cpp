#include "review/ListingText.h"

#include "base/Columns.h"
#include "base/Inert.h"
#include "review/Excerpt.h"

namespace mw {
namespace {

Ink inkOf(Severity severity)
{
    return severity == Severity::Error     ? Ink::Error
           : severity == Severity::Warning ? Ink::Warning
                                           : Ink::Note;
}

void addExcerpt(const Listed& listed, Excerpts& excerpts, std::vector<InkedLine>& lines)
{
    // The carets line up only if they count what is really printed.
    const auto printed = [](const QString& text) { return inert(text).replace('\t', "    "); };
    const auto widthOf = [&](const QString& text) { return columnsOf(printed(text)); };
    const Ink ink = inkOf(listed.finding.severity);
    for (const ExcerptLine& line :
         excerpts.around(listed.files, {{listed.path}, listed.finding.location.position}, 0)) {
        const QString number = QString::number(line.number).rightJustified(7);
        lines.push_back({{number + " | ", Ink::Faint},
                         {printed(line.before)},
                         {printed(line.marked), ink},
                         {printed(line.after)}});
        lines.push_back({{QString(number.size(), ' ') + " | ", Ink::Faint},
                         {QString(widthOf(line.before), ' ')},
                         {QString(std::max<qsizetype>(widthOf(line.marked), 1), '^'), ink}});
    }
}

void addArchiveWaivers(const Listing& listing, std::vector<InkedLine>& lines)
{
    bool isFirst = true;
    for (const ListedWaiver& listed : listing.waivers) {
        if (!listed.isFromArchive)
            continue;
        if (std::exchange(isFirst, false))
            lines.push_back(
                {{(listed.waiver.isTrusted
                       ? Text::tr("Waivers inside the archive, which count:")
                       : Text::tr("Waivers inside the archive, which count only with --trust-config:"))
                      .toString(),
                  Ink::Strong}});
        lines.push_back({{"    " + describeInFull(listed.waiver).toString()}});
    }
}

void addSummary(const Listing& listing, std::vector<InkedLine>& lines)
{
    const int errors = listing.count(Severity::Error);
    const int warnings = listing.count(Severity::Warning);
    if (!listing.waived.empty())
        lines.push_back({{Text::tr("Findings that are waived: %1").with(listing.waived.size()).toString()}});
    if (!listing.baselined.empty())
        lines.push_back(
            {{Text::tr("Findings that the baseline accepts: %1").with(listing.baselined.size()).toString()}});
    lines.push_back({{summaryOf(listing).toString(), errors > 0     ? Ink::Error
                                                     : warnings > 0 ? Ink::Warning
                                                                    : Ink::Good}});
    const auto safeFixes = std::ranges::count_if(listing.findings, [](const Listed& listed) {
        return listed.finding.fix && listed.finding.fix->kind == FixKind::Safe;
    });
    if (safeFixes > 0 && !listing.hasArchive)
        lines.push_back({{Text::tr("\"modwright fix\" can correct %1 of them.").with(safeFixes).toString()}});
}

} // namespace

std::vector<InkedLine> inkedTextOf(const Listing& listing, Excerpting excerpting)
{
    Findings findings;
    for (const Listed& listed : listing.findings) {
        QString& file = findings.emplace_back(listed.finding).location.place.file;
        if (!listed.root.isEmpty())
            file = QDir::cleanPath(listed.folder + '/' + file);
    }

    std::vector<InkedLine> lines;
    Excerpts excerpts;
    for (const std::vector<std::size_t>& run : repeatsOf(findings)) {
        const bool isFolded = run.size() > mostUnfolded;
        for (const std::size_t index : std::span(run).first(isFolded ? 1 : run.size())) {
            const Finding& finding = findings[index];
            lines.push_back({{describeLocation(finding.location) + ": ", Ink::Strong},
                             {severityId(finding.severity) + ": ", inkOf(finding.severity)},
                             {finding.message.toString()},
                             {" [" + finding.rule + ']', Ink::Faint}});
            if (excerpting == Excerpting::On)
                addExcerpt(listing.findings[index], excerpts, lines);
            if (!finding.hint.isEmpty())
                lines.push_back({{"    " + finding.hint.toString()}});
            if (isFolded)
                lines.push_back(
                    {{"    " + Text::tr("And %1 more like it in this file; --format json lists them all.")
                                   .with(run.size() - 1)
                                   .toString(),
                      Ink::Faint}});
            if (excerpting == Excerpting::On)
                lines.emplace_back();
        }
    }
    for (const QString& remark : listing.remarks)
        lines.push_back({{remark}});
    addArchiveWaivers(listing, lines);
    addSummary(listing, lines);
    return lines;
}

QStringList textOf(const Listing& listing)
{
    QStringList lines;
    for (const InkedLine& line : inkedTextOf(listing, Excerpting::Off)) {
        QString& plain = lines.emplace_back();
        for (const Inked& part : line)
            plain += part.text;
    }
    return lines;
}

} // namespace mw
