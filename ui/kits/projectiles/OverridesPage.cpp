#include "kits/projectiles/OverridesPage.h"

#include "kits/projectiles/game/Overrides.h"
#include "kits/projectiles/parts/OnShow.h"
#include "kits/projectiles/parts/Table.h"
#include "shell/AssetActions.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"

namespace mw::projectiles {

OverridesPage::OverridesPage(const Desk& desk)
    : Page(desk.session),
      m_entries(new Table(tr("Overrides"), {tr("Pawn"), tr("Fires")}, {1, 1}, Table::Height::Flexible)),
      m_remove(button(tr("Remove"), [this] {
          runOrRefuse(session(), "remove-override", {{"number", Table::idOf(m_entries->currentItem())}});
      }))
{
    m_entries->setObjectName("overrides");
    m_entries->setTextElideMode(Qt::ElideRight);
    m_remove->setEnabled(false);
    connect(m_entries, &Table::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        session().setPreviewSetting("override", Table::idOf(item));
    });

    addHeading(tr("Projectile overrides"));
    addNote(tr(
        "The plug-in applies these in order as the game loads. They are for pawns that the mod cannot edit, "
        "and the rest of its config stays as it is."));
    addWidget(m_entries, 1);
    addButtons(
        {button(tr("Add an override…"), [&actions = desk.actions] { actions.trigger("add-override"); }),
         m_remove});
}

QSize OverridesPage::sizeHint() const
{
    return {letterWidth(fontMetrics()) * 56, Page::sizeHint().height()};
}

void OverridesPage::refresh(const Shown& shown)
{
    const Armoury* armoury = armouryOf(shown);
    if (armoury == nullptr || shown.asset.kind != "overrides")
        return;
    const QString& path = shown.asset.files.first();
    const Overrides overrides(path, shown.files.contents(path).value_or(""));
    const Findings findings = overrides.findings();

    std::vector<Table::Row> rows;
    for (const Overrides::Entry& entry : overrides.entries()) {
        const Place place = overrides.placeOf(rows.size());
        const auto finding = std::ranges::find_if(
            findings, [&](const Finding& one) { return place.contains(one.location.place); });
        const QString fired = entry.projectile ? entry.projectile->text : QString();
        const QString name = armoury->nameOf(Guid::parse(fired).value_or(Guid()));
        rows.push_back({QString::number(rows.size() + 1),
                        {entry.pawn.text, name.isEmpty() ? fired : tr("%1 (%2)").arg(name, fired)},
                        finding != findings.end() ? icon(finding->severity) : icon("passed", &Theme::good)});
    }
    m_entries->showRows(rows);
    m_remove->setEnabled(m_entries->currentItem() != nullptr);
}

} // namespace mw::projectiles
