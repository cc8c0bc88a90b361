#include "files/Path.h"
#include "kits/bikes/Starter.h"
#include "kits/bikes/garage/Garage.h"
#include "kits/bikes/garage/GarageRules.h"
#include "kits/bikes/garage/VariantWriter.h"

namespace mw::bikes {
namespace {

Location inVariants(const Mod& mod, const Variants& variants, std::optional<qsizetype> token)
{
    return {{mod.path(variantsFile)},
            token ? std::optional(variants.source().positionOf(*token)) : std::nullopt};
}

struct NewVariant {
    Value::Map values;
    bool isGuess = false;
};

/// A stat that the bike lacks is left to `withDefaults`; a colour has to be guessed.
NewVariant newVariantFor(const Bike& bike)
{
    NewVariant variant;
    for (const VariantField& field : variantFields()) {
        Value value = bike.specValue(field.specKey);
        if (value.isNull() && bike.hasNodes())
            value = valueFromModel(bike, field.specKey);
        if (value.isNull() && !field.isStat()) {
            value = specField(field.specKey).field.fallback;
            variant.isGuess = true;
        }
        variant.values.push_back({field.specKey, value});
    }
    return variant;
}

void reportNoVariant(const Bike& bike, const Variants& variants, Findings& findings)
{
    const std::optional<ts::Object>& table = variants.table();
    const bool seesAllEntries = table && !table->lastUnknown;
    // An entry under the spec's file name means that the id is the slip, which has its own rule.
    if (!isListable(*bike.spec) || (!seesAllEntries && variants.mentions(bike.id)) ||
        variants.entry(path::stemOf(bike.spec->path())) != nullptr)
        return;

    const NewVariant variant = newVariantFor(bike);
    VariantWriter writer(variants);
    const auto inUnion = variants.unionMember(bike.id);
    const bool unionIsReady = inUnion || variants.isUnionDerived();
    const QString pasted = writer.entryToPaste(bike.id, variant.values);
    Finding finding(
        inUnion ? rules::bike::variantUnion : rules::bike::variantMissing,
        inVariants(bike.mod, variants, inUnion || !table ? inUnion : table->open),
        (inUnion ? Text::tr("%1 is in BikeVariantId but has no entry in BIKE_VARIANTS, so TypeScript "
                            "reports a type error and the Garage does not offer it.")
         : seesAllEntries ? Text::tr("BIKE_VARIANTS has no entry for %1, so the Garage does not offer it and "
                                     "?bike= gives the racer instead.")
                          : Text::tr("variants.ts does not mention %1. Unless its entry comes from another "
                                     "file, the Garage does not offer it."))
            .with(inQuotes(bike.id)),
        unionIsReady ? Text::tr("Paste this into BIKE_VARIANTS: %1").with(pasted)
                     : Text::tr("Add | '%1' to BikeVariantId, and paste this into BIKE_VARIANTS: %2")
                           .with(bike.id, pasted));

    if (seesAllEntries && variants.mentions("withDefaults") &&
        (unionIsReady || !variants.unionMembers().empty())) {
        writer.addEntry(bike.id, variant.values);
        if (!unionIsReady)
            writer.addToUnion(bike.id);
        // A race loads every variant's GLB, so a bike without one is not added in bulk.
        finding.fix = Fix{variant.isGuess || !bike.rig ? FixKind::Suggested : FixKind::Safe,
                          Text::tr("Add it to the Garage"), writer.edits(bike.mod.path(variantsFile))};
        if (!bike.mod.files.isFromBase(bike.mod.path(variantsFile)))
            finding.hint =
                bike.rig
                    ? Text::tr("If players should ride it, apply the fix, then write its tagline.")
                    : Text::tr(
                          "Build its GLB first, since a race loads every variant's. Then apply the fix.");
    }
    reportListing(bike, finding, findings);
}

void checkUnionMember(const Bike& bike, const Variants& variants, Findings& findings)
{
    if (variants.unionMembers().empty() || variants.unionMember(bike.id))
        return;
    VariantWriter writer(variants);
    writer.addToUnion(bike.id);
    Finding finding(rules::bike::variantUnion,
                    inVariants(bike.mod, variants, variants.unionMembers().front()),
                    Text::tr("%1 has an entry in BIKE_VARIANTS but is not in BikeVariantId, so TypeScript "
                             "reports a type error.")
                        .with(inQuotes(bike.id)),
                    Text::tr("Add | '%1' to BikeVariantId.").with(bike.id));
    finding.fix =
        Fix{FixKind::Safe, Text::tr("Add it to the union"), writer.edits(bike.mod.path(variantsFile))};
    reportListing(bike, finding, findings);
}

void checkVariantValues(const Bike& bike, const Variants& variants, const ts::Member& entry,
                        Findings& findings)
{
    VariantWriter writer(variants);
    std::vector<Text> differences;
    bool statsDiffer = false;
    for (const VariantField& field : variantFields()) {
        const Value wanted = bike.specValue(field.specKey);
        const auto found = variants.valueOf(entry, field);
        if (wanted.isNull() || !found || isSameSetting(specField(field.specKey), found->value, wanted))
            continue;
        differences.push_back(
            (found->isDefault ? Text::tr("%1 is %2 by default, but %3 is %4")
                              : Text::tr("%1 is %2, but %3 is %4"))
                .with(field.name, found->value.toJson().left(80), field.specKey, wanted.toJson().left(80)));
        statsDiffer = statsDiffer || field.isStat();
        writer.set(field, *found, wanted);
    }
    if (differences.empty())
        return;

    Finding finding(
        rules::bike::variantDiffers, inVariants(bike.mod, variants, entry.key),
        Text::tr("The variant %1 differs from its spec, and races and the Garage follow the variant: %2.")
            .with(inQuotes(bike.id), inSeries(differences)),
        Text::tr("Change whichever is wrong. Only the variant's stats change how the bike rides."));
    finding.severity = statsDiffer ? Severity::Warning : Severity::Note;
    // Only suggested: the variant may be the one that is right.
    finding.fix = Fix{FixKind::Suggested, Text::tr("Copy the spec's values to the variant"),
                      writer.edits(bike.mod.path(variantsFile))};
    reportListing(bike, finding, findings);
}

} // namespace

void checkVariant(const Bike& bike, Findings& findings)
{
    const auto variants = Variants::of(bike.mod);
    if (!variants || variants->source().tokens().empty() || !bike.spec->json().root())
        return;
    const ts::Member* entry = variants->entry(bike.id);
    if (entry == nullptr)
        return reportNoVariant(bike, *variants, findings);
    checkUnionMember(bike, *variants, findings);
    checkVariantValues(bike, *variants, *entry, findings);
}

void checkVariantsFile(const Mod& mod, Findings& findings)
{
    if (const auto variants = Variants::of(mod); variants && !variants->table())
        findings.add(rules::bike::variantsUnread, {{mod.path(variantsFile)}},
                     Text::tr("No \"const BIKE_VARIANTS = { ... }\" could be read here, so no variant was "
                              "compared with its spec."),
                     Text::tr("Look for a bracket that is left open. If the table is computed, compare mass, "
                              "topSpeed and hoverHeight with the specs yourself."));
}

} // namespace mw::bikes
