#include "kits/projectiles/lab/SkinPage.h"

#include "kits/projectiles/parts/OnShow.h"
#include "widgets/Dialogs.h"

namespace mw::projectiles {

SkinPage::SkinPage(Session& session) : Page(session)
{
    addHeading(tr("Mesh"));
    addFields({"model", "triangles"});
    m_triangles = addNote();
    addHeading(tr("Skin"));
    addNote(
        tr("The game ignores the model's own textures and any tint. The mesh wears whichever region of the "
           "donor's atlas its UVs sample, so move them to change its colours."));
    m_region = addNote();
    m_region->setProperty("role", "");
    m_region->setObjectName("uvRegion");
    addFields({"atlas"});
    addButtons({button(tr("Choose an atlas image…"), [this] { chooseAtlas(); })});
    addNote(tr(
        "The atlas is the game's, so none comes with Modwright. If you have exported it, you can also drop "
        "it on the window."));
    addStretch();
}

void SkinPage::refresh(const Shown& shown)
{
    const Munition* munition = munitionOf(shown);
    if (munition == nullptr)
        return;
    const Prepared& prepared = *munition->prepared;
    m_region->setText(prepared.mesh ? prepared.describeUvs().toString() : QString());
    if (!prepared.mesh)
        m_triangles->setText(prepared.whyMissing.toString());
    else if (prepared.mesh->triangleCount() == prepared.trianglesBefore)
        m_triangles->setText(tr("All %L1 triangles are kept.").arg(prepared.trianglesBefore));
    else
        m_triangles->setText(tr("%L1 of its %L2 triangles are kept. The model's own file does not change.")
                                 .arg(prepared.mesh->triangleCount())
                                 .arg(prepared.trianglesBefore));
}

void SkinPage::chooseAtlas()
{
    askForPaths(
        *this, {tr("Choose the donor's atlas"), QFileDialog::ExistingFile, tr("Images (*.png *.jpg *.jpeg)")},
        [this](const QStringList& paths) {
            runOrRefuse(session(), "use-atlas", {{"image", paths.first()}});
        });
}

} // namespace mw::projectiles
