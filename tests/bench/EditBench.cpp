#include "bench/Bench.h"
#include "kits/AllKits.h"
#include "support/LargeLibrary.h"
#include "support/LargeMods.h"

namespace mw::bench {
namespace {

struct EditCase {
    QString assets;
    std::function<void(const test::TestMod&, int)> write;
    QString field; ///< Of the first asset.
    double value;
};

/// From a new value for a field to the whole workspace's findings.
Cost costOfEdit(const EditCase& edit, int count)
{
    const test::TestMod mod;
    edit.write(mod, count);
    const auto workspace = *Workspace::open(mod.path(), allKits(), {});
    Report report = *workspace->check(*workspace->origin().snapshot());
    if (std::ssize(report.assets) != count)
        qFatal("Found %d of %d %s", int(report.assets.size()), count, qPrintable(edit.assets));
    const AssetRef asset = report.assets.front()->asset;

    int step = 0;
    return costOf(101, [&] {
        ++step;
        // Never the same twice, so that nothing of an earlier edit is in the cache.
        const auto change =
            assign(*workspace, report.files, asset, {{edit.field, edit.value + step / 1024.0}});
        if (!change)
            qFatal("%s", qPrintable(change.error().toString()));
        const auto before = report.assets.front();
        report = *workspace->check(report.files.with(*change), &report);
        if (report.assets.front() == before)
            qFatal("The edit of %s was not checked", qPrintable(edit.field));
    });
}

void measureEdits()
{
    std::vector<EditCase> cases{{"bikes", test::writeManyBikes, "physics.massKg", 120},
                                {"datablocks", test::writeManyDatablocks, "dragCoefficient", 0.5},
                                {"dart parts", test::writeManyDartParts, "length", 45}};
    if (hasData())
        cases.push_back(
            {"library items",
             [](const test::TestMod& mod, int count) { test::writeLargeLibrary(mod.path(), count); },
             "lengthMetres", 1});
    for (const EditCase& edit : cases) {
        const Cost few = show("One field edit to findings: 200 " + edit.assets, costOfEdit(edit, 200));
        const Cost many = show("The same: 2,000", costOfEdit(edit, 2000), 16);
        showAtMost("against 200", many.ms / few.ms, 1.5);
    }
}

const bool areEditsMeasured = add("edits", measureEdits);

} // namespace
} // namespace mw::bench
