#pragma once

#include "review/overview/Marks.h"
#include "review/overview/UnusedFiles.h"

/// What a reviewer wants to know of a mod at a glance. The window, the report and `overview` all show this.
namespace mw::overview {

struct Tally {
    int errors = 0;
    int warnings = 0;
    int notes = 0;

    void add(Severity severity);
    std::optional<Severity> worst() const;
};

/// One asset of the contact sheet.
struct Entry {
    std::shared_ptr<const AssetReport> report;
    QString name; ///< What its users call it.
    Findings findings;
    Tally tally;
    qint64 triangles = 0;
    qint64 triangleBudget = 0; ///< 0 where neither its game nor a contract states one.
    qint64 bytes = 0;          ///< Of the files that it has to itself.

    const AssetRef& asset() const { return report->asset; }
    bool isOverBudget() const { return triangleBudget > 0 && triangles > triangleBudget; }
    qint64 percentOfBudget() const { return triangleBudget > 0 ? triangles * 100 / triangleBudget : 0; }
};

struct Overview {
    QString name; ///< Of the folder, archive or file.
    std::vector<Entry> entries;
    Findings loose;     ///< Those of no asset.
    Findings unchecked; ///< Those that say what could not be checked.
    Tally tally;
    Inventory inventory;
    qint64 triangles = 0;
    qsizetype waived = 0; ///< Findings that trusted waivers set aside.

    /// Each asset with a budget, fullest first, and then the ten heaviest of the rest.
    std::vector<const Entry*> byWeight() const;
};

Overview overviewOf(const Workspace& workspace, const Report& report);

/// Marks on assets that are gone are not counted.
struct MarkTally {
    int approved = 0;
    int needWork = 0;
    int lapsed = 0;
    int unmarked = 0;
};
MarkTally tallyOf(const Overview& overview, const Marks& marks);

struct Verdict {
    enum class Kind { Ready, NotReady, Incomplete };

    Kind kind = Kind::Ready;
    Text reason;

    /// `ready`, `not-ready` or `incomplete`, never translated.
    QString id() const;
    Text title() const;
};

/// Not ready with an error or an asset marked as needing work; else incomplete if anything went unchecked.
Verdict verdictOf(const Overview& overview, const Marks& marks);

/// One of the counts beside the verdict.
struct Figure {
    QString tone; ///< `plain`, `dim`, `good`, `warning` or `error`.
    QString value;
    Text label;
};
std::vector<Figure> figuresOf(const Overview& overview, const Marks& marks);

/// Such as "62% of 5,000".
Text describeBudget(const Entry& entry);
/// What the list of budgets holds.
Text budgetsCaption();

/// Whether the mod's waivers count, as a sentence.
Text standingOfWaivers(const Workspace& workspace);

/// Such as "1.4 MB".
QString describeBytes(qint64 bytes);
/// Such as "3,120 triangles · 84 kB"; empty where it has neither.
QString describeWeight(const Entry& entry);

} // namespace mw::overview
