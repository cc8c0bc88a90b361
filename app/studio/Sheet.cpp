#include "studio/Sheet.h"

#include "kits/AllKits.h"
#include "review/html/ReviewPage.h"
#include "review/overview/ReportPicture.h"
#include "studio/Reply.h"
#include "viewport/Snapshotter.h"

namespace mw::studio {

int printSheet(const Options& options)
{
    const auto snapshotter = Snapshotter::create();
    const auto workspace = snapshotter.and_then([&](const auto&) {
        return Workspace::open(options.path, allKits(),
                               {.bases = options.bases, .contracts = options.contracts});
    });
    const auto files = workspace.and_then([](const auto& opened) { return opened->origin().snapshot(); });
    if (!files) {
        reply("refused", files.error().toString());
        return 1;
    }
    std::vector<AssetRef> assets = (*workspace)->assets(*files);
    assets.resize(std::min(std::ssize(assets), std::ptrdiff_t(html::mostPictures)));
    for (const AssetRef& asset : assets)
        reply("picture", asset.id,
              reportPicture(**snapshotter, (*workspace)->read(*files, asset)->preview({}).scene));
    return 0;
}

} // namespace mw::studio
