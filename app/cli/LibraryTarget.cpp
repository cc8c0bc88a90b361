#include "cli/LibraryTarget.h"

#include "files/Path.h"
#include "kits/library/Conventions.h"
#include "review/Listing.h"

namespace mw::cli {
namespace {

Result<Mod> libraryIn(const Opened& opened, const QString& path)
{
    const Mod top = opened.workspace->mod(opened.files, {});
    if (!library::readPacks(top).empty())
        return top;
    QStringList roots;
    for (const AssetRef& asset : opened.workspace->assets(opened.files)) {
        if (asset.kind == library::itemKind && !roots.contains(asset.root))
            roots += asset.root;
    }
    if (roots.isEmpty())
        return failure(
            Text::tr("%1 holds no library: there is no packs/<pack>/PROVENANCE.json.").with(inQuotes(path)));
    if (roots.size() > 1)
        return failure(
            Text::tr("%1 holds several libraries. Name one of %2.").with(inQuotes(path), roots.join(", ")));
    return opened.workspace->mod(opened.files, roots.first());
}

} // namespace

bool OpenLibrary::isAskedFor(const library::Item& item) const
{
    const QString& focus = opened.origin().focus();
    return path::isWithin(focus, item.pack->receipt) || path::isWithin(focus, item.entry->path);
}

bool OpenLibrary::logErrors(const library::Catalog& catalog) const
{
    Findings shown = catalog.errors();
    for (const auto& pack : catalog.packs()) {
        if (!pack->isUsable && !pack->findings.hasErrors())
            shown.append(pack->findings);
    }
    bool hasErrors = false;
    for (Finding& finding : shown) {
        QString& file = finding.location.place.file;
        if (!path::isWithin(opened.origin().focus(), file))
            continue;
        file = opened.origin().shown(file);
        hasErrors = hasErrors || finding.severity == Severity::Error;
        Console::log(Text::tr("%1: %2: %3 [%4]")
                         .with(describeLocation(finding.location), severityId(finding.severity),
                               finding.message, finding.rule));
    }
    return hasErrors;
}

void LibraryTarget::declareItem(const Command& command)
{
    declare(command);
    command.value("ID", "", itemId, Text::tr("The item, as <pack>/<item>"), Need::Required);
}

Exit LibraryTarget::withLibrary(const std::function<Exit(const OpenLibrary&)>& work) const
{
    return withWorkspace([&](const Opened& opened) {
        const auto mod = libraryIn(opened, path);
        return mod ? work({opened, *mod}) : console.fail(Exit::Refused, mod.error());
    });
}

Exit LibraryTarget::withItem(const std::function<Exit(const OpenLibrary&, const library::Item&)>& work) const
{
    return withLibrary([&](const OpenLibrary& open) {
        if (const auto item = library::readItem(open.mod, itemId))
            return work(open, *item);
        const library::Catalog catalog(open.mod);
        const auto item = catalog.require(itemId);
        return item ? work(open, **item) : console.fail(Exit::Refused, item.error());
    });
}

} // namespace mw::cli
