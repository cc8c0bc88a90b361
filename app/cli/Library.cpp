#include "base/Columns.h"
#include "cli/Commands.h"
#include "cli/LibraryTarget.h"
#include "kits/library/Conventions.h"
#include "kits/library/Search.h"

namespace mw::cli {
namespace {

struct CatalogRequest : LibraryTarget {
    QStringList words;
    QString pack;
    QString kind;
    int limit = 0;

    void declareFilters(const Command& command)
    {
        QStringList kinds;
        for (const library::Kind& known : library::kinds())
            kinds += known.id;
        command.value("--pack", "PACK", pack, Text::tr("Only the models of this pack"));
        command.choice("--kind", kind, kinds, Text::tr("Only the models of this kind"));
        command.number("--limit", "N", limit, 1, std::numeric_limits<int>::max(),
                       Text::tr("No more than this many"));
    }
};

Value::Map shownRow(const OpenLibrary& open, const library::Item& item)
{
    return library::rowOf(item, open.opened.origin().shown(item.entry->path));
}

void printRows(const CatalogRequest& request, const OpenLibrary& open,
               std::vector<const library::Item*> items)
{
    std::erase_if(items, [&](const library::Item* item) {
        return !item->size || !open.isAskedFor(*item) ||
               (!request.pack.isEmpty() && item->pack->id != request.pack) ||
               (!request.kind.isEmpty() && item->entry->kind != request.kind);
    });
    if (request.limit > 0 && std::ssize(items) > request.limit)
        items.resize(request.limit);

    qsizetype idWidth = 0;
    for (const library::Item* item : items)
        idWidth = std::max(idWidth, columnsOf(item->id()));
    Value::List rows;
    QStringList lines;
    for (const library::Item* item : items) {
        const QString size =
            (item->size->isTypical ? "~" : "") + library::describeMetres(item->size->metres).toString();
        rows.emplace_back(shownRow(open, *item));
        lines += padded(item->id(), idWidth + 2) + padded(item->entry->kind, 10) + ' ' + padded(size, 27) +
                 ' ' + item->entry->fileLicence;
    }
    request.console.print({{"models", rows}},
                          lines.isEmpty() ? QStringList{Text::tr("No models").toString()} : lines);
}

Exit withFilters(const CatalogRequest& request, Exit (*run)(const CatalogRequest&, const OpenLibrary&))
{
    return request.withLibrary([&](const OpenLibrary& open) {
        const QStringList packs = library::packIds(open.mod);
        return request.pack.isEmpty() || packs.contains(request.pack)
                   ? run(request, open)
                   : request.console.fail(Exit::Refused, Text::tr("There is no pack %1. The packs are %2.")
                                                             .with(inQuotes(request.pack), packs.join(", ")));
    });
}

Exit runCatalog(const CatalogRequest& request, const OpenLibrary& open)
{
    const library::Catalog catalog(open.mod);
    std::vector<const library::Item*> items;
    items.reserve(catalog.items().size());
    for (const library::Item& item : catalog.items())
        items.push_back(&item);
    printRows(request, open, items);
    return open.logErrors(catalog) ? Exit::Refused : Exit::Done;
}

Exit runSearch(const CatalogRequest& request, const OpenLibrary& open)
{
    const library::Catalog catalog(open.mod);
    std::vector<const library::Item*> found;
    for (const std::size_t index : library::SearchIndex(catalog.items()).search(request.words.join(' '))) {
        const library::Item* item = found.emplace_back(&catalog.items()[index]);
        if (!item->size)
            Console::log(Text::tr("%1 matches, but has no row. %2").with(item->id(), item->whyUnsized()));
        else if (item->hasChanged())
            Console::log(Text::tr("%1 is not the file in its receipt.").with(item->id()));
    }
    printRows(request, open, found);
    return Exit::Done;
}

Exit runShow(const Console& console, const OpenLibrary& open, const library::Item& item)
{
    if (!item.size)
        return console.fail(Exit::Refused, Text::tr("%1 has no row. %2").with(item.id(), item.whyUnsized()));
    const Value::Map row = shownRow(open, item);
    QStringList lines;
    for (const auto& [key, value] : row)
        lines += (key.leftJustified(17) + value.toDisplay()).trimmed();
    // The row stands both on its own and as a list of one, so that scripts can read it like a search's.
    Value::Map json = row;
    json.push_back({"models", Value::List{Value(row)}});
    console.print(json, lines);
    for (const Finding& finding : item.findings)
        Console::log(Text::tr("%1 [%2]").with(finding.message, finding.rule));
    return item.findings.hasErrors() ? Exit::Refused : Exit::Done;
}

} // namespace

void addLibrary(const Command& program)
{
    const Command group = program.add("library", Text::tr("Find, keep and use the models of an art library"));
    group.needsCommand();
    const auto request = std::make_shared<CatalogRequest>();

    const Command catalog =
        group.add("catalog", Text::tr("List every model with its real size, and verify every hash"),
                  Text::tr("A size that starts with ~ is typical, not declared."));
    request->declare(catalog);
    request->declareFilters(catalog);
    catalog.onRun([request] { return withFilters(*request, runCatalog); });

    const Command search =
        group.add("search", Text::tr("Find models by name, id, tags and description, best first"));
    request->declare(search);
    search.values("WORDS", "", request->words, Text::tr("A model must have them all; a typo is forgiven"),
                  Need::Required);
    request->declareFilters(search);
    search.onRun([request] { return withFilters(*request, runSearch); });

    const Command show = group.add("show", Text::tr("Give one model's row"));
    request->declareItem(show);
    show.onRun([request] {
        return request->withItem([&](const OpenLibrary& open, const library::Item& item) {
            return runShow(request->console, open, item);
        });
    });

    addLibraryUpkeep(group);
    addLibraryExports(group);
}

} // namespace mw::cli
