#include "review/overview/Overview.h"

#include "base/Language.h"
#include "review/overview/Fingerprints.h"

#include <QLocale>

namespace mw::overview {
namespace {

qint64 countAmongFacts(const Value& facts, const QString& key)
{
    const Value fact = facts[key];
    return fact.number() != nullptr ? qint64(std::clamp(*fact.number(), 0.0, 1e15)) : 0;
}

/// The tightest that the asset's game or a contract over it states.
qint64 triangleBudgetOf(const AssetReport& asset, const Files& files)
{
    qint64 tightest = countAmongFacts(Value(asset.facts), "triangleBudget");
    for (const ContractUse& use : asset.asset.contracts) {
        if (!asset.asset.files.contains(use.model))
            continue;
        const json::Document contract((use.bytes ? use.bytes : files.contents(use.contract)).value_or(""));
        const json::Node budget = contract.find("/budget");
        const qint64 most = budget ? countAmongFacts(budget.value(), "triangles") : 0;
        if (most > 0 && (tightest == 0 || most < tightest))
            tightest = most;
    }
    return tightest;
}

Entry entryOf(const std::shared_ptr<const AssetReport>& asset, const Files& files,
              const QHash<QString, int>& owners)
{
    const Value facts(asset->facts);
    const AssetRef& ref = asset->asset;
    const QString title = asset->title.isEmpty() ? ref.name : asset->title;
    Entry entry{.report = asset,
                .name = ref.files.first().endsWith(title) ? title.section('/', -1) : title,
                .triangles = countAmongFacts(facts, "triangles"),
                .triangleBudget = triangleBudgetOf(*asset, files)};
    for (const QString& file : ref.files.mid(ref.pointer.isEmpty() ? 0 : 1)) {
        if (owners.value(file) == 1)
            entry.bytes += std::max<qint64>(files.stamp(file).size, 0);
    }
    return entry;
}

/// By kit, then by group in the order that the groups are first met.
std::vector<std::shared_ptr<const AssetReport>> inSheetOrder(const Report& report, const Kits& kits)
{
    QHash<QString, qsizetype> groups;
    QHash<const AssetReport*, std::pair<qsizetype, qsizetype>> ranks;
    for (const auto& asset : report.assets) {
        const QString group = asset->asset.kit->id() + inEnglish(asset->asset.group);
        groups.insert(group, groups.value(group, groups.size()));
        ranks.insert(asset.get(), {std::ranges::find(kits, asset->asset.kit) - kits.begin(), groups[group]});
    }
    auto sorted = report.assets;
    std::ranges::stable_sort(sorted, {}, [&](const auto& asset) { return ranks.value(asset.get()); });
    return sorted;
}

Text whyNotReady(int errors, int needWork)
{
    Text faults =
        errors == 1 ? Text::tr("1 error must be fixed.") : Text::tr("%1 errors must be fixed.").with(errors);
    Text work = needWork == 1 ? Text::tr("1 asset is marked as needing work.")
                              : Text::tr("%1 assets are marked as needing work.").with(needWork);
    if (errors > 0 && needWork > 0)
        return Text::tr("%1 %2").with(faults, work);
    return errors > 0 ? std::move(faults) : std::move(work);
}

} // namespace

void Tally::add(Severity severity)
{
    ++(severity == Severity::Error ? errors : severity == Severity::Warning ? warnings : notes);
}

std::optional<Severity> Tally::worst() const
{
    if (errors + warnings + notes == 0)
        return std::nullopt;
    return errors > 0 ? Severity::Error : warnings > 0 ? Severity::Warning : Severity::Note;
}

std::vector<const Entry*> Overview::byWeight() const
{
    std::vector<const Entry*> weighed;
    for (const Entry& entry : entries) {
        if (entry.triangles > 0)
            weighed.push_back(&entry);
    }
    std::ranges::stable_sort(weighed, std::greater(), [](const Entry* entry) {
        const double share =
            entry->triangleBudget > 0 ? double(entry->triangles) / double(entry->triangleBudget) : 0;
        return std::pair(share, entry->triangles);
    });
    constexpr qsizetype mostWithoutBudget = 10;
    const auto budgeted =
        std::ranges::count_if(weighed, [](const Entry* one) { return one->triangleBudget > 0; });
    weighed.resize(std::min<qsizetype>(std::ssize(weighed), budgeted + mostWithoutBudget));
    return weighed;
}

Overview overviewOf(const Workspace& workspace, const Report& report)
{
    Overview overview{.name = QFileInfo(workspace.origin().opened()).fileName(),
                      .inventory = inventoryOf(workspace, report),
                      .waived = std::ssize(report.waived)};
    const QHash<QString, int> owners = ownersOfFiles(report);
    QHash<QString, std::size_t> indexOf;
    for (const auto& asset : inSheetOrder(report, workspace.kits())) {
        indexOf.insert(asset->asset.id, overview.entries.size());
        overview.entries.push_back(entryOf(asset, report.files, owners));
        overview.triangles += overview.entries.back().triangles;
    }
    for (const Finding& finding : report.findings) {
        overview.tally.add(finding.severity);
        if (finding.wantsBase || finding.leavesUnchecked)
            overview.unchecked.push_back(finding);
        if (!indexOf.contains(finding.asset)) {
            overview.loose.push_back(finding);
            continue;
        }
        Entry& entry = overview.entries[indexOf[finding.asset]];
        entry.findings.push_back(finding);
        entry.tally.add(finding.severity);
    }
    return overview;
}

MarkTally tallyOf(const Overview& overview, const Marks& marks)
{
    MarkTally tally;
    for (const Entry& entry : overview.entries) {
        const Standing standing = marks.value(entry.asset().id).standing();
        ++(standing == Standing::Approved    ? tally.approved
           : standing == Standing::NeedsWork ? tally.needWork
           : standing == Standing::Lapsed    ? tally.lapsed
                                             : tally.unmarked);
    }
    return tally;
}

QString Verdict::id() const
{
    return kind == Kind::Ready ? "ready" : kind == Kind::NotReady ? "not-ready" : "incomplete";
}

Text Verdict::title() const
{
    return kind == Kind::Ready      ? Text::tr("Ready")
           : kind == Kind::NotReady ? Text::tr("Not ready")
                                    : Text::tr("Incomplete");
}

Verdict verdictOf(const Overview& overview, const Marks& marks)
{
    const MarkTally marked = tallyOf(overview, marks);
    const int needWork = marked.needWork;
    if (overview.tally.errors > 0 || needWork > 0)
        return {Verdict::Kind::NotReady, whyNotReady(overview.tally.errors, needWork)};
    if (!overview.unchecked.empty())
        return {Verdict::Kind::Incomplete,
                std::ranges::any_of(overview.unchecked, &Finding::wantsBase)
                    ? Text::tr("No errors were found, but some checks need the base game.")
                    : Text::tr("No errors were found, but some things could not be checked.")};
    Text reason = overview.tally.warnings > 0
                      ? Text::tr("No errors were found. The warnings are worth a look.")
                      : Text::tr("No errors or warnings were found.");
    const auto add = [&](qsizetype count, const Text& one, const Text& several) {
        if (count > 0)
            reason = Text::tr("%1 %2").with(reason, count == 1 ? one : several.with(count));
    };
    add(overview.waived, Text::tr("1 finding is waived."), Text::tr("%1 findings are waived."));
    add(marked.lapsed, Text::tr("1 asset has changed since it was marked."),
        Text::tr("%1 assets have changed since they were marked."));
    return {Verdict::Kind::Ready, reason};
}

std::vector<Figure> figuresOf(const Overview& overview, const Marks& marks)
{
    const auto count = [](const char* tone, qint64 value, const Text& label) {
        return Figure{value == 0 ? "dim" : tone, describeCount(value), label};
    };
    const Inventory& all = overview.inventory;
    return {
        count("plain", std::ssize(overview.entries), Text::tr("Assets")),
        count("error", overview.tally.errors, Text::tr("Errors")),
        count("warning", overview.tally.warnings, Text::tr("Warnings")),
        count("plain", overview.tally.notes, Text::tr("Notes")),
        count("good", tallyOf(overview, marks).approved, Text::tr("Approved")),
        count("plain", overview.triangles, Text::tr("Triangles")),
        {"plain", describeBytes(all.bytes),
         all.files == 1 ? Text::tr("In 1 file") : Text::tr("In %1 files").with(describeCount(all.files))}};
}

Text describeBudget(const Entry& entry)
{
    return entry.triangleBudget == 0
               ? Text::tr("None stated")
               : Text::tr("%1% of %2").with(entry.percentOfBudget(), describeCount(entry.triangleBudget));
}

Text budgetsCaption()
{
    return Text::tr(
        "Each asset whose game or contract states a triangle budget, and the heaviest of the rest.");
}

Text standingOfWaivers(const Workspace& workspace)
{
    if (!workspace.origin().isArchive())
        return Text::tr("These waivers are in the mod's modwright.json, and count.");
    return workspace.trustsConfig()
               ? Text::tr("These waivers came inside the archive. The reviewer trusts them, so they count.")
               : Text::tr("These waivers came inside the archive, and do not count until the reviewer trusts "
                          "them.");
}

QString describeBytes(qint64 bytes)
{
    if (bytes < 1000)
        return Text::tr("%1 bytes").with(bytes).toString();
    return QLocale(QLocale::English).formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString describeWeight(const Entry& entry)
{
    QStringList parts;
    if (entry.triangles > 0)
        parts += (entry.triangles == 1 ? Text::tr("1 triangle")
                                       : Text::tr("%1 triangles").with(describeCount(entry.triangles)))
                     .toString();
    if (entry.bytes > 0)
        parts += describeBytes(entry.bytes);
    return parts.join(" · ");
}

} // namespace mw::overview
