#include "kits/projectiles/lab/FlightPage.h"

#include "kits/projectiles/parts/OnShow.h"
#include "kits/projectiles/preview/Previews.h"
#include "viewport/Viewport.h"

namespace mw::projectiles {

FlightPage::FlightPage(const Desk& desk) : Page(desk.session)
{
    Viewport& viewport = desk.viewport;
    addHeading(tr("In flight"));
    addFields({"speed", "missProbability", "missSpread"});
    m_time = addNote();
    m_time->setObjectName("flightTime");
    addHeading(tr("Our approximation"));
    addNote(tr("The game's arc and its unit of speed are not known. These change only the preview."));
    addFields({"preview.range", "preview.arcHeight"});
    addHeading(tr("Watch"));
    addButtons({button(tr("From the side"), [&viewport] { viewport.follow("beside"); }),
                button(tr("Chase"), [&viewport] { viewport.follow("chase"); }),
                button(tr("From the target"), [&viewport] { viewport.follow("target"); })});
    addStretch();
}

void FlightPage::refresh(const Shown& shown)
{
    const Munition* munition = munitionOf(shown);
    if (munition == nullptr)
        return;
    const auto speed = munition->speed();
    m_time->setText(speed ? tr("At a speed of %L1, it flies for about %L2 s.")
                                .arg(*speed)
                                .arg(rounded(secondsInFlight(*munition, session().previewSettings()), 2))
                          : tr("It keeps its donor's speed, which is not known here."));
}

} // namespace mw::projectiles
