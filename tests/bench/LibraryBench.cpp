#include "bench/Bench.h"
#include "kits/library/Catalog.h"
#include "kits/library/Export.h"
#include "kits/library/Search.h"
#include "support/LargeLibrary.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestMod.h"

namespace mw::library {
namespace {

void measureLibrary()
{
    if (!bench::hasData())
        return;
    const test::TestMod folder;
    test::writeLargeLibrary(folder.path(), 2000);
    const auto fresh = [&] { return modInFolder(folder.path()); };
    const Catalog catalog(fresh());
    if (catalog.items().size() != 2000 || !catalog.errors().empty())
        qFatal("The library is not sound");

    bench::measure("catalog of 2,000 models, decoded and hashed, nothing cached", 1000, 5,
                   [&] { const Catalog again(fresh()); });
    bench::measure("the same as a process: library catalog --format json", 1000, 5,
                   [&] { test::modwright("library catalog . --format json", folder.path()); });
    const SearchIndex index(catalog.items());
    for (const char* query : {"fridge", "frige", "k", "woden kitchen tabel"})
        bench::measure(QString("search for \"%1\", with %2 found").arg(query).arg(index.search(query).size()),
                       5, 101, [&] { index.search(query); });
}

const bool isLibraryMeasured = bench::add("library", measureLibrary);

} // namespace
} // namespace mw::library
