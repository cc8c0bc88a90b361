#include "studio/Options.h"

#include <QCommandLineParser>

namespace mw::studio {

Options Options::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const char* name :
         {"base", "contract", "asset", "render", "size", "view", "time", "theme", "preview", "attach"})
        parser.addOption({name, {}, "value"});
    for (const char* name : {"no-overlays", "sheet", "all"})
        parser.addOption({name, {}});
    parser.parse(arguments);

    const QStringList sides = parser.value("size").split('x');
    const QStringList views{"iso", "front", "side", "top"};
    return {.path = parser.positionalArguments().value(0),
            .bases = parser.values("base"),
            .contracts = parser.values("contract"),
            .assetId = parser.value("asset"),
            .isSheet = parser.isSet("sheet"),
            .isAll = parser.isSet("all"),
            .picture = parser.value("render"),
            .size = {sides.value(0).toInt(), sides.value(1).toInt()},
            .view = StandardView(std::max<qsizetype>(views.indexOf(parser.value("view")), 0)),
            .viewpoint = views.contains(parser.value("view")) ? QString() : parser.value("view"),
            .time = parser.isSet("time") ? std::optional(parser.value("time").toDouble()) : std::nullopt,
            .style = {.dark = parser.value("theme") != "light", .overlays = !parser.isSet("no-overlays")},
            .previews = parser.values("preview"),
            .attachments = parser.values("attach")};
}

} // namespace mw::studio
