#include "kits/bikes/garage/Garage.h"

#include "files/Path.h"
#include "kits/bikes/Conventions.h"

namespace mw::bikes {

Findings checkListings(const Bike& bike)
{
    Findings findings;
    if (bike.specValue("id") != Value(bike.id) ||
        path::folderOf(bike.spec->path()) != bike.mod.path(specFolder))
        return findings;
    checkManifestEntry(bike, findings);
    checkVariant(bike, findings);
    return findings;
}

Findings checkLists(const Mod& mod)
{
    Findings findings;
    // Other games have a public/assets/manifest.json too.
    if (!hasGameFolders(mod))
        return findings;
    checkManifestFile(mod, findings);
    checkVariantsFile(mod, findings);
    return findings;
}

bool isListable(const Spec& spec)
{
    return !spec.findings().hasErrors() && std::ranges::none_of(specFields(), [&](const SpecField& field) {
        const bool isNeeded = !field.field.optional || spec.json().find(field.pointer());
        return isNeeded && spec.valid(field.field.key).isNull();
    });
}

bool isSameSetting(const SpecField& spec, const Value& a, const Value& b)
{
    if (spec.field.type == FieldType::Color && a.text() != nullptr && b.text() != nullptr)
        return a.text()->compare(*b.text(), Qt::CaseInsensitive) == 0;
    return a == b;
}

void reportListing(const Bike& bike, Finding finding, Findings& findings)
{
    if (bike.mod.files.isFromBase(finding.location.place.file)) {
        finding.hint = Text::tr("That file is the base game's, so do this once the bike is copied there: %1")
                           .with(finding.hint);
        finding.location = bike.spec->locate("/id");
        finding.severity = Severity::Note;
        finding.fix.reset();
    }
    findings.push_back(std::move(finding));
}

Text inSeries(const std::vector<Text>& items)
{
    Text series;
    for (const Text& item : items)
        series = series.isEmpty() ? item : Text::tr("%1; %2").with(series, item);
    return series;
}

} // namespace mw::bikes
