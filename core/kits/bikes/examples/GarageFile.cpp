#include "kits/bikes/examples/GarageFile.h"

#include "kits/bikes/garage/Garage.h"

namespace mw::bikes::examples {

Change garageFile(const std::vector<GarageEntry>& entries)
{
    static const QString file =
        R"(// The Garage of this example. In the game, add your entries to its own file of this name.

export type BikeVariantId = %1

type Handling = { mass: number; topSpeed: number; hoverHeight: number }

export interface BikeVariant {
  id: BikeVariantId
  name: string
  tagline: string
  bodyColor: number
  accentColor: number
  stats: Handling
}

const withDefaults = (own: Partial<Handling>): Handling =>
  Object.assign({ mass: 150, topSpeed: 28, hoverHeight: 1.2 }, own)

export const BIKE_VARIANTS: Record<BikeVariantId, BikeVariant> = {
%2}
)";
    static const QString entry = R"(  %1: {
    id: '%1',
    name: '%2',
    tagline: '%3',
    bodyColor: 0x%4,
    accentColor: 0x%5,
    stats: withDefaults({
      mass: %6,
      topSpeed: %7,
      hoverHeight: %8,
    }),
  },
)";
    QStringList ids;
    QString table;
    for (const auto& [spec, tagline] : entries) {
        ids += '\'' + spec.id + '\'';
        table += entry.arg(spec.id, spec.displayName, tagline, spec.liveryColor.mid(1), spec.glowColor.mid(1),
                           formatNumber(spec.massKg), formatNumber(spec.topSpeedMps),
                           formatNumber(spec.hoverHeight));
    }
    return {variantsFile, std::nullopt, file.arg(ids.join(" | "), table).toUtf8()};
}

} // namespace mw::bikes::examples
