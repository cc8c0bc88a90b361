#include "review/Listing.h"

namespace mw {
namespace {

Value textOrNull(const QString& text)
{
    return text.isEmpty() ? Value() : Value(text);
}

Text counted(qsizetype count, const Text& one, const Text& many)
{
    return count == 1 ? one : many.with(count);
}

} // namespace

QString shownFolderOf(const Origin& origin, const QString& path)
{
    return !origin.isArchive() && QFileInfo(origin.opened()).isFile() ? QFileInfo(path).path() : path;
}

void Listing::add(const Report& report, const Origin& origin, const QString& root)
{
    const QString folder = root.isEmpty() ? root : shownFolderOf(origin, root);
    assets += std::ssize(report.assets);
    hasArchive = hasArchive || origin.isArchive();
    for (Finding finding : report.findings) {
        finding.location.place.file = origin.shown(finding.location.place.file);
        findings.push_back({std::move(finding), root, folder});
    }
}

int Listing::count(Severity severity) const
{
    return int(
        std::ranges::count(findings, severity, [](const Listed& listed) { return listed.finding.severity; }));
}

std::vector<std::vector<std::size_t>> repeatsOf(const Findings& findings)
{
    std::vector<std::vector<std::size_t>> runs;
    QHash<QStringList, std::size_t> runOf;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const QStringList key{finding.rule, finding.location.place.file, severityId(finding.severity)};
        if (!runOf.contains(key)) {
            runOf.insert(key, runs.size());
            runs.emplace_back();
        }
        runs[runOf[key]].push_back(index);
    }
    return runs;
}

QString describeLocation(const Location& location)
{
    if (!location.position)
        return location.place.file;
    return location.place.file + ':' + QString::number(location.position->line) + ':' +
           QString::number(location.position->column);
}

Text severityName(Severity severity)
{
    return severity == Severity::Error     ? Text::tr("Error")
           : severity == Severity::Warning ? Text::tr("Warning")
                                           : Text::tr("Note");
}

Text summaryOf(qsizetype assets, int errors, int warnings, int notes)
{
    const Text checked = counted(assets, Text::tr("1 asset"), Text::tr("%1 assets"));
    if (errors + warnings + notes == 0)
        return Text::tr("Checked %1: no problems").with(checked);
    return Text::tr("Checked %1: %2, %3, %4")
        .with(checked, counted(errors, Text::tr("1 error"), Text::tr("%1 errors")),
              counted(warnings, Text::tr("1 warning"), Text::tr("%1 warnings")),
              counted(notes, Text::tr("1 note"), Text::tr("%1 notes")));
}

Value jsonOf(const Listed& listed)
{
    const Finding& finding = listed.finding;
    const auto& position = finding.location.position;
    Value::Map json{{"rule", finding.rule},
                    {"severity", severityId(finding.severity)},
                    {"asset", textOrNull(finding.asset)},
                    {"file", finding.location.place.file},
                    {"pointer", textOrNull(finding.location.place.pointer)},
                    {"line", position ? Value(position->line) : Value()},
                    {"column", position ? Value(position->column) : Value()},
                    {"message", finding.message.toString()},
                    {"hint", finding.hint.toString()},
                    {"fixable", finding.fix.has_value()}};
    if (finding.fix)
        json.push_back({"fix", Value::Map{{"title", finding.fix->title.toString()},
                                          {"safe", finding.fix->kind == FixKind::Safe}}});
    if (!finding.khronos.isEmpty())
        json.push_back({"khronos", finding.khronos});
    if (!listed.root.isEmpty())
        json.push_back({"root", listed.root});
    return json;
}

Value::Map jsonOf(const Listing& listing)
{
    Value::List findings;
    for (const Listed& listed : listing.findings)
        findings.push_back(jsonOf(listed));
    return {{"findings", findings},
            {"summary", Value::Map{{"assets", listing.assets},
                                   {"errors", listing.count(Severity::Error)},
                                   {"warnings", listing.count(Severity::Warning)},
                                   {"notes", listing.count(Severity::Note)}}}};
}

QStringList textOf(const Listing& listing)
{
    Findings findings;
    for (const Listed& listed : listing.findings) {
        QString& file = findings.emplace_back(listed.finding).location.place.file;
        if (!listed.root.isEmpty())
            file = QDir::cleanPath(listed.folder + '/' + file);
    }

    QStringList lines;
    for (const std::vector<std::size_t>& run : repeatsOf(findings)) {
        const bool isFolded = run.size() > mostUnfolded;
        for (const std::size_t index : std::span(run).first(isFolded ? 1 : run.size())) {
            const Finding& finding = findings[index];
            lines += describeLocation(finding.location) + ": " + severityId(finding.severity) + ": " +
                     finding.message.toString() + " [" + finding.rule + ']';
            if (!finding.hint.isEmpty())
                lines += "    " + finding.hint.toString();
            if (isFolded)
                lines += "    " + Text::tr("And %1 more like it in this file; --format json lists them all.")
                                      .with(run.size() - 1)
                                      .toString();
        }
    }

    lines += summaryOf(listing.assets, listing.count(Severity::Error), listing.count(Severity::Warning),
                       listing.count(Severity::Note))
                 .toString();
    const auto safeFixes = std::ranges::count_if(
        findings, [](const Finding& finding) { return finding.fix && finding.fix->kind == FixKind::Safe; });
    if (safeFixes > 0 && !listing.hasArchive)
        lines += Text::tr("\"modwright fix\" can correct %1 of them.").with(safeFixes).toString();
    return lines;
}

} // namespace mw
