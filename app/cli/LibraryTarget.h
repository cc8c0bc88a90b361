#pragma once

#include "cli/Target.h"
#include "kits/library/Catalog.h"

/// What the `library` commands share.
namespace mw::cli {

/// The one library in an open PATH.
struct OpenLibrary {
    const Opened& opened;
    Mod mod;

    /// Whether PATH names the item, its pack or the whole library.
    bool isAskedFor(const library::Item& item) const;
    /// Says on stderr what is wrong with the items asked for. False if nothing is.
    bool logErrors(const library::Catalog& catalog) const;
};

struct LibraryTarget : Target {
    QString itemId;

    void declareItem(const Command& command);
    /// Runs `work`, or reports that PATH holds no library, or several.
    Exit withLibrary(const std::function<Exit(const OpenLibrary&)>& work) const;
    /// The same for the item named. A refusal offers the nearest ids.
    Exit withItem(const std::function<Exit(const OpenLibrary&, const library::Item&)>& work) const;
};

void addLibraryUpkeep(const Command& group);
void addLibraryExports(const Command& group);

} // namespace mw::cli
