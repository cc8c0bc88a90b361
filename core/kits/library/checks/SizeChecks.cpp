#include "base/Spelling.h"
#include "kits/library/Conventions.h"
#include "kits/library/LibraryRules.h"
#include "kits/library/checks/Checks.h"
#include "json/JsonRules.h"
#include "json/Slips.h"

namespace mw::library {
namespace {

bool isGiven(json::Node value)
{
    return value && value.type() != json::Type::Null;
}

std::optional<double> positive(json::Node value)
{
    const auto number = value.number();
    return number > 0 && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<SizeKey> sizeKeysOf(const Entry& entry)
{
    std::vector<SizeKey> given;
    std::ranges::copy_if(sizeKeys(), std::back_inserter(given),
                         [&](const SizeKey& size) { return isGiven(entry.source[size.key]); });
    return given;
}

void reportUnusable(const Pack& pack, json::Node value, Findings& findings)
{
    if (!json::reportQuotedNumber(*pack.json, {pack.receipt, value.pointer()}, findings))
        findings.add(
            rules::library::sizeMissing, pack.locate(value.pointer()),
            Text::tr("%1 is %2, but it must be a number above 0.").with(value.key(), value.value().toJson()),
            Text::tr("Write it as a plain number of metres, such as 1.8."));
}

/// Reports a key of `owner` that is a slip for `key`.
bool reportSlip(const Pack& pack, json::Node owner, const char* key, Findings& findings)
{
    const json::Node slip = json::misspelt(owner, key);
    if (slip)
        findings
            .add(rules::library::sizeMissing, pack.locate(slip.pointer()),
                 Text::tr("%1 gives no size: the key is spelled %2.")
                     .with(inQuotes(slip.key()), inQuotes(key)))
            .fix = {FixKind::Safe, Text::tr("Rename it"), {{pack.receipt, RenameKey{slip.pointer(), key}}}};
    return bool(slip);
}

glm::dvec3 sidesOf(const Box& box)
{
    return box.isEmpty() ? glm::dvec3(0) : glm::dvec3(box.max) - glm::dvec3(box.min);
}

std::optional<RealSize> sizeFromPack(const Item& item, Findings& findings)
{
    const json::Node root = item.pack->root();
    const json::Node scale = root["sharedMetresPerUnit"];
    for (const SizeKey& size : sizeKeys()) {
        if (reportSlip(*item.pack, item.entry->source, size.key, findings))
            return std::nullopt;
    }
    if (!isGiven(scale) && !json::misspelt(root, "sharedMetresPerUnit"))
        findings.add(rules::library::sizeMissing, item.pack->locate(item.entry->pointer),
                     Text::tr("%1 has no size, and its pack has no scale, so it is not in the catalog.")
                         .with(inQuotes(item.id())),
                     Text::tr("Give it heightMetres or lengthMetres, or give the pack sharedMetresPerUnit."));
    if (!positive(scale) || !item.model)
        return std::nullopt;
    return RealSize{*positive(scale), sidesOf(item.model->bounds) * *positive(scale),
                    isGiven(root["sharedMetresPerUnitNote"]), textOf(root["sharedMetresPerUnitNote"]),
                    "/sharedMetresPerUnit"};
}

std::optional<RealSize> ownSize(const Item& item, const SizeKey& size, Findings& findings)
{
    const json::Node value = item.entry->source[size.key];
    const QString pointer = item.entry->pointer + '/' + size.key;
    const auto metres = positive(value);
    if (!metres) {
        reportUnusable(*item.pack, value, findings);
        return std::nullopt;
    }
    const QString note = size.isTypical ? textOf(item.entry->source["typicalNote"]) : QString();
    if (size.isTypical && note.isEmpty())
        findings.add(
            rules::library::sizeNoteMissing, item.pack->locate(pointer),
            Text::tr("%1 is an estimate, and no typicalNote says what it rests on.").with(QString(size.key)),
            Text::tr("Add a note such as \"a baseball bat is about 0.84 m\", or declare the size."));
    if (!item.model || item.model->bounds.isEmpty())
        return std::nullopt;

    const glm::dvec3 sides = sidesOf(item.model->bounds);
    const double longest = std::max({sides.x, sides.y, sides.z});
    const double units = size.isHeight ? sides.y : longest;
    // A plane that was turned to lie flat keeps a height of a few rounding errors.
    if (units <= longest * 1e-6) {
        if (!item.hasChanged())
            findings.add(rules::library::sizeMissing, item.pack->locate(pointer),
                         Text::tr("The model is flat, so %1 cannot scale it.").with(QString(size.key)),
                         Text::tr("Give its longest side as lengthMetres instead."));
        return std::nullopt;
    }
    return RealSize{*metres / units, sides / units * *metres, size.isTypical, note, pointer};
}

void checkPlausible(const Item& item, const RealSize& size, Findings& findings)
{
    const Kind* kind = findKind(item.entry->kind);
    if (kind == nullptr || kind->plausible.contains(size.longestSide()) || item.hasChanged())
        return;
    const bool isOwn = size.pointer.startsWith(item.entry->pointer);
    findings.add(
        rules::library::sizeImplausible, item.pack->locate(isOwn ? size.pointer : item.entry->pointer),
        Text::tr("%1 comes to %2, but the kind %3 is usually from %4 to %5 m long.")
            .with(inQuotes(item.id()), describeMetres(size.metres), inQuotes(kind->id), kind->plausible.min,
                  kind->plausible.max),
        isOwn ? Text::tr("Check that the size is in metres, or give the item another kind.")
              : Text::tr(
                    "Check the pack's sharedMetresPerUnit, or give the item a size or a kind of its own."));
}

} // namespace

std::optional<RealSize> checkSize(const Item& item, Findings& findings)
{
    const std::vector<SizeKey> given = sizeKeysOf(*item.entry);
    if (given.size() > 1) {
        QStringList sizes;
        for (const SizeKey& size : given)
            sizes += QString(size.key) + ' ' + item.entry->source[size.key].value().toJson();
        findings.add(rules::library::sizeAmbiguous,
                     item.pack->locate(item.entry->pointer + '/' + given[1].key),
                     Text::tr("%1 has more than one size (%2), so it is not in the catalog.")
                         .with(inQuotes(item.id()), sizes.join(", ")),
                     Text::tr("Keep the one that is known best. The other sides follow from the model."));
        return std::nullopt;
    }

    auto size = given.empty() ? sizeFromPack(item, findings) : ownSize(item, given.front(), findings);
    if (item.model && item.model->bounds.isEmpty()) {
        if (item.model->hasAllGeometry && !findings.hasErrors())
            findings.add(rules::library::sizeMissing, item.pack->locate(item.entry->pointer + "/file"),
                         Text::tr("%1 has no meshes to measure, so it is not in the catalog.")
                             .with(inQuotes(item.entry->file)),
                         Text::tr("Export it again with its objects included."));
        return std::nullopt;
    }
    if (size)
        checkPlausible(item, *size, findings);
    return size;
}

void checkSharedScale(const Pack& pack, Findings& findings)
{
    const json::Node scale = pack.root()["sharedMetresPerUnit"];
    if (positive(scale) ||
        std::ranges::none_of(pack.entries, [](const Entry& entry) { return sizeKeysOf(entry).empty(); }))
        return;
    if (isGiven(scale))
        reportUnusable(pack, scale, findings);
    else
        reportSlip(pack, pack.root(), "sharedMetresPerUnit", findings);
}

void checkKind(const Pack& pack, json::Node owner, Findings& findings)
{
    const QString kind = textOf(owner["kind"]);
    if (kind.isEmpty() || findKind(kind) != nullptr)
        return;
    QStringList ids;
    for (const Kind& known : kinds())
        ids += known.id;
    const QString pointer = owner["kind"].pointer();
    Finding& finding =
        findings.add(rules::library::kindUnknown, pack.locate(pointer),
                     Text::tr("The kind %1 is none of %2.").with(inQuotes(kind), ids.join(", ")),
                     Text::tr("Choose the nearest, and put the rest into the tags."));
    if (const auto meant = nearMatch(kind, ids))
        finding.fix = {
            FixKind::Safe, Text::tr("Make it %1").with(*meant), {{pack.receipt, SetValue{pointer, *meant}}}};
}

} // namespace mw::library
