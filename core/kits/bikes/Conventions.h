#pragma once

#include <QStringList>

/// The game's fixed names. Paths are relative to the mod's root.
namespace mw::bikes {

inline const QString specFolder = "specs/bikes";
inline const QString modelFolder = "public/assets/bikes";
inline const QString sourceFolder = "bikes-src";
inline const QString schemaFile = "specs/_schema/bike.json";
inline const QString schemaReference = "../_schema/bike.json";

inline const QString rootNodeName = "bike_root";
inline const QString seatSlot = "seat";
inline const QString noseSlot = "nose_cam";
inline const QString leftSlot = "fx_thruster_l";
inline const QString rightSlot = "fx_thruster_r";
inline const QString exhaustSlot = "fx_exhaust";
inline const QStringList requiredSlots{seatSlot, noseSlot, leftSlot, rightSlot, exhaustSlot};

constexpr float highestSeat = 0.4F;

inline QString specFileOf(const QString& id)
{
    return specFolder + '/' + id + ".json";
}

inline QString modelFileOf(const QString& id)
{
    return modelFolder + '/' + id + ".glb";
}

inline QString materialNameOf(const QString& id, const QString& role)
{
    return "mat_bike_" + id + '_' + role;
}

} // namespace mw::bikes
