#pragma once

#include "gltf/Editing.h"
#include "kits/bikes/BikeKit.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/garage/Garage.h"

namespace mw::test {

/// A mod in memory, with only the findings about its manifest and its variants.
class GarageMod {
public:
    GarageMod() = default;
    explicit GarageMod(Files files) : m_files(std::move(files)) {}

    static QByteArray specOf(const QByteArray& id, const QByteArray& name = "Kite")
    {
        return R"({"id": ")" + id + R"(", "displayName": ")" + name +
               R"(", "physics": {"massKg": 130, "topSpeedMps": 28, "hoverHeight": 1.2}, "appearance": )"
               R"({"liveryColor": "#AA0011", "metalColor": "#222222", "glowColor": "#00ffcc", "glowIntensity": 2}})";
    }

    void write(const QString& path, const QByteArray& bytes)
    {
        m_files = m_files.with({path, std::nullopt, bytes});
    }
    QByteArray read(const QString& path) const { return m_files.contents(path).value_or(""); }

    Findings findings() const
    {
        const Mod mod{m_files, std::make_shared<ReadCache>()};
        Findings all = bikes::kit().checkMod(mod);
        for (const AssetRef& asset : bikes::bikesOf(mod))
            all.append(bikes::kit().read(mod, asset)->findings());
        std::erase_if(all, [](const Finding& finding) {
            return !finding.rule.startsWith("bike.manifest") && !finding.rule.startsWith("bike.variant");
        });
        return all;
    }

    /// Each finding as `severity rule`.
    QStringList verdicts() const
    {
        QStringList lines;
        for (const Finding& finding : findings())
            lines += severityId(finding.severity) + ' ' + finding.rule;
        return lines;
    }

    bool fixFirst()
    {
        const Findings all = findings();
        return !all.empty() && all.front().fix &&
               gltf::changeFor(m_files, all.front().fix->edits).map([this](const Change& change) {
                   m_files = m_files.with(change);
               });
    }

private:
    Files m_files;
};

} // namespace mw::test
