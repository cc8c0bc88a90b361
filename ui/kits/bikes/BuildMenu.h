#pragma once

#include "kits/bikes/SourceBanners.h"

class QAction;

namespace mw::bikes {

/// The Asset menu's entries for Blender.
class BuildMenu : public QObject {
    Q_OBJECT

public:
    BuildMenu(const Desk& desk, SourceBanners& source);

private:
    void update();
    void askThenBuild();
    void build(const AssetRef& asset);
    void takeBuild(const AssetRef& asset, const tl::expected<Built, BuildFailure>& built);
    void chooseProgram();

    Desk m_desk;
    SourceBanners& m_source;
    QAction* m_build;
    QAction* m_copyScript;
    QAction* m_choose;
};

} // namespace mw::bikes
