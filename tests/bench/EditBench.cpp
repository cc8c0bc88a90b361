#include "bench/Bench.h"
#include "kits/AllKits.h"
#include "support/LargeLibrary.h"
#include "support/LargeMods.h"

namespace mw::bench {
namespace {

struct EditCase {
    QString assets;
    void (*write)(const test::TestMod&, int);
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
    return costOf(41, [&] {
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

void measureEdit(const EditCase& edit)
{
    const Cost few = show("One field edit to findings, among 200 " + edit.assets, costOfEdit(edit, 200));
    const Cost many = show("The same among 2,000", costOfEdit(edit, 2000), 16);
    showAtMost("against 200", many.ms / few.ms, 1.5);
}

void writeManyItems(const test::TestMod& mod, int count)
{
    test::writeLargeLibrary(mod.path(), count);
}

const bool areEditsMeasured =
    add("edit a bike", [] { measureEdit({"bikes", test::writeManyBikes, "physics.massKg", 120}); }) &&
    add("edit a dart part", [] { measureEdit({"parts", test::writeManyDartParts, "length", 45}); }) &&
    add("edit a datablock",
        [] { measureEdit({"datablocks", test::writeManyDatablocks, "dragCoefficient", 0.5}); }) &&
    add("edit a library item", [] {
        if (hasData())
            measureEdit({"items", writeManyItems, "lengthMetres", 1});
    });

} // namespace
} // namespace mw::bench
