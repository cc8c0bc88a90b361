#include "kits/projectiles/lab/LabTab.h"

#include "kits/projectiles/lab/AimPage.h"
#include "kits/projectiles/lab/BakePage.h"
#include "kits/projectiles/lab/DonorsPage.h"
#include "kits/projectiles/lab/FlightPage.h"
#include "kits/projectiles/lab/PawnsPage.h"
#include "kits/projectiles/lab/SkinPage.h"
#include "viewport/Viewport.h"

#include <QStackedWidget>

namespace mw::projectiles {

LabTab::LabTab(const Desk& desk, AimTool& aim)
{
    auto* steps = new QHBoxLayout;
    steps->setContentsMargins(8, 8, 8, 2);
    steps->setSpacing(2);
    auto* pages = new QStackedWidget;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(steps);
    column->addWidget(pages);

    Session& session = desk.session;
    const auto addStep = [&](const QString& title, Page* page, const QString& preview) {
        auto* step = new QToolButton;
        step->setText(title);
        step->setCheckable(true);
        step->setAutoExclusive(true);
        step->setChecked(pages->count() == 0);
        step->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        steps->addWidget(step);
        pages->addWidget(page);
        connect(step, &QToolButton::clicked, this, [this, pages, page, preview, &session] {
            m_framesNext = session.previewSettings().value("show", "flight") != preview;
            pages->setCurrentWidget(page);
            session.setPreviewSetting("show", preview);
        });
    };
    connect(&session, &Session::shownChanged, this, [this, &session, &viewport = desk.viewport] {
        if (!session.isReading() && std::exchange(m_framesNext, false))
            viewport.frameAll();
    });
    addStep(tr("Aim"), new AimPage(session, aim), "mesh");
    addStep(tr("Skin"), new SkinPage(session), "atlas");
    addStep(tr("In flight"), new FlightPage(desk), "flight");
    addStep(tr("Donors"), new DonorsPage(desk), "flight");
    addStep(tr("Pawns"), new PawnsPage(session), "volley");
    addStep(tr("Bake"), new BakePage(desk), "mesh");
}

} // namespace mw::projectiles
