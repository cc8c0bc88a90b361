#include "kits/darts/checks/Checks.h"

#include "base/Spelling.h"
#include "files/Path.h"
#include "kits/darts/assembly/Assembly.h"
#include "kits/darts/records/Matching.h"
#include "kits/darts/records/RecordEdits.h"

namespace mw::darts {
namespace {

Text whatIsDrawn(const Stock& stock, const ItemRecord& item)
{
    const PartRecord* part = partOf(stock, item);
    return part != nullptr ? Text::tr("the game picks %1").with(part->id)
                           : Text::tr("the game picks a part by the item's look");
}

void reportAbsentPart(Inspection& at, const ItemRecord& item)
{
    const Catalog& catalog = *at.stock.catalog;
    if (catalog.hasUnreadFile())
        return;
    const PartRecord* meant = partMeantBy(catalog, item);
    const QString space = item.model.section('.', 0, 0) + '.';
    const bool isOurs = meant != nullptr || !item.model.contains('.') || item.model.contains('/') ||
                        item.id.startsWith(space) ||
                        std::ranges::any_of(catalog.parts(), [&](const PartRecord& part) {
                            return part.kind && part.id.startsWith(space);
                        });
    if (!isOurs && !catalog.hasCorePack()) {
        at.report(
              rules::dart::notChecked, "look",
              Text::tr("The part %1 is not in the mod, so it was not checked.").with(inQuotes(item.model)),
              Text::tr("Give the game as the base."), "/model")
            .wantsBase = true;
        return;
    }
    at.report(rules::dart::lookModel, "look",
              Text::tr("There is no part %1, so %2.").with(inQuotes(item.model), whatIsDrawn(at.stock, item)),
              meant != nullptr ? Text::tr("Did you mean %1?").with(inQuotes(meant->id))
                               : Text::tr("Give the id of a part's record."),
              "/model");
    if (meant != nullptr)
        at.offer(meant->id.compare(item.model, Qt::CaseInsensitive) == 0 ? FixKind::Safe : FixKind::Suggested,
                 Text::tr("Use %1").with(meant->id),
                 setField(at.stock, item, "look", withMember(item.look, "model", meant->id)));
}

void checkNamedPart(Inspection& at, const ItemRecord& item)
{
    const PartRecord* part = at.stock.catalog->part(item.model);
    if (part == nullptr)
        return reportAbsentPart(at, item);
    if (part->kind && part->kind != item.slot) {
        at.report(rules::dart::lookModel, "look",
                  item.slot ? Text::tr("%1 is a %2, and an item of kind %3 names a %4, so %5.")
                                  .with(inQuotes(item.model), idOf(*part->kind), itemKindOf(*item.slot),
                                        idOf(*item.slot), whatIsDrawn(at.stock, item))
                            : Text::tr("%1 is a %2, which only an item of kind %3 can name.")
                                  .with(inQuotes(item.model), idOf(*part->kind), itemKindOf(*part->kind)),
                  {}, "/model");
        at.offerToSet(FixKind::Suggested, "kind", itemKindOf(*part->kind));
    } else if (item.isDesigned) {
        at.report(
            rules::dart::lookModel, "look",
            Text::tr(
                "The item has a dartDesign, so the game generates its barrel and does not use this part."),
            Text::tr("Remove one of the two."), "/model");
    }
}

} // namespace

const PartRecord* partMeantBy(const Catalog& catalog, const ItemRecord& item)
{
    if (const auto near = nearMatch(item.model, catalog.partIds()))
        return catalog.part(*near);
    const QString file = path::nameOf(QString(item.model).replace('\\', '/'));
    for (const PartRecord& part : catalog.parts()) {
        if (part.kind == item.slot && !file.isEmpty() &&
            (path::nameOf(part.model).compare(file, Qt::CaseInsensitive) == 0 ||
             part.id.endsWith('.' + item.model)))
            return &part;
    }
    return nullptr;
}

Findings checkItem(const Stock& stock, const ItemRecord& item)
{
    Inspection at{stock, item};
    checkId(at);
    if (!item.model.isEmpty())
        checkNamedPart(at, item);

    const QString& key = stock.standIns().lookKeys.length;
    const PartRecord* part = partOf(stock, item);
    if (part != nullptr && part->kind != Kind::Flight && item.look[key].number() != nullptr) {
        if (const Fit fit{*part->length, lengthAskedBy(stock, item), part->stretch}; fit.collapses())
            at.report(rules::dart::stretchCollapses, "look", collapseOf(*part, fit),
                      Text::tr("Ask for a longer part, or widen its span."), '/' + key);
    }
    return at.findings;
}

} // namespace mw::darts
