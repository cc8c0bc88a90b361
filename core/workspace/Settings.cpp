#include "workspace/Settings.h"

#include "files/FileRules.h"
#include "workspace/Origin.h"
#include "json/JsonRules.h"

namespace mw {

Findings checkSettings(const Mod& mod)
{
    constexpr int newestFormat = 1;
    const QString file = mod.path(settingsFileName);
    Findings findings;
    const Contents bytes =
        mod.files.exists(file) ? readOrReport(mod.files, file, {{file}}, findings) : std::nullopt;
    if (!bytes)
        return findings;

    const json::Document document(*bytes);
    findings = json::check(document, file);
    if (const auto format = document.root()["format"].number(); format > newestFormat)
        findings.add(rules::file::newerFormat, document.locate({file, "/format"}),
                     Text::tr("%1 has format %2, and this Modwright reads only format %3.")
                         .with(QString(settingsFileName), *format, newestFormat),
                     Text::tr("Update Modwright."));
    return findings;
}

} // namespace mw
