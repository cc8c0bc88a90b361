#pragma once

#include "scene/Motion.h"
#include "studio/Options.h"
#include "workspace/Workspace.h"

#include <QImage>

namespace mw {
class Snapshotter;
}

namespace mw::studio {

struct Refusal {
    Text reason;
    bool isMisuse = false; ///< The command's arguments are at fault.
};

/// One asset as the options want it drawn. Any thread can prepare it.
struct Shot {
    Scene scene;
    std::shared_ptr<const Moment> moment;
    std::optional<Camera> camera; ///< Unset for a standard view.
    StandardView view = StandardView::Iso;
    QSize size;
    ViewStyle style;
    Text remark; ///< What the viewport would say over it.

    static tl::expected<Shot, Refusal> prepare(const Workspace& workspace, const Files& files,
                                               const AssetRef& asset, const Options& options);
    Result<QImage> drawWith(Snapshotter& snapshotter) const;
};

} // namespace mw::studio
