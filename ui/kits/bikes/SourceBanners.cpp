#include "kits/bikes/SourceBanners.h"

#include "files/Path.h"
#include "kits/bikes/blender/Comparing.h"
#include "kits/bikes/blender/EditMemory.h"
#include "kits/bikes/blender/Reapply.h"
#include "kits/bikes/blender/Script.h"
#include "kits/bikes/blender/Source.h"
#include "session/Session.h"
#include "widgets/Banners.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mw::bikes {
namespace {

const QString overwriteBanner = "bike-overwrite";
const QString droppedBanner = "bike-dropped";

QString someNames(const QStringList& names)
{
    constexpr qsizetype most = 4;
    return names.size() <= most ? names.join(", ")
                                : SourceBanners::tr("%1 and %n more", nullptr, int(names.size() - most))
                                      .arg(names.first(most).join(", "));
}

} // namespace

SourceBanners::SourceBanners(const Desk& desk) : QObject(&desk.window), m_desk(desk)
{
    connect(&desk.session, &Session::shownChanged, this, &SourceBanners::update);
    connect(&desk.session, &Session::opened, this, [this] {
        m_baselines.clear();
        update();
    });
}

std::optional<Bike> SourceBanners::shownBike() const
{
    Session& session = m_desk.session;
    if (!session.isOpen() || !session.shown() || session.shown()->asset.kind != "bike")
        return std::nullopt;
    const AssetRef& asset = session.shown()->asset;
    const Mod mod = session.workspace()->mod(session.shown()->files, asset.root);
    if (!hasSource(mod, asset))
        return std::nullopt;
    Bike bike(mod, asset);
    return bike.hasNodes() ? std::optional(std::move(bike)) : std::nullopt;
}

SourceBanners::Baseline& SourceBanners::baselineOf(const QString& modelPath)
{
    const Files& disk = m_desk.session.draft().disk();
    Baseline& baseline = m_baselines[modelPath];
    if (baseline.document && baseline.onDisk == disk.stamp(modelPath))
        return baseline;
    const QByteArray bytes = disk.contents(modelPath).value_or("");
    const auto remembered = EditMemory(m_desk.session.workspace()->origin(), modelPath).recall(bytes);
    if (!remembered)
        m_desk.banners.post("bike-memory", {Severity::Warning, remembered.error().toString()});
    return baseline = {disk.stamp(modelPath), std::make_shared<const gltf::Document>(modelPath, bytes),
                       remembered.value_or(ModelEdits())};
}

void SourceBanners::noteBuild(const Built& built)
{
    if (!built.exported)
        return;
    m_baselines.erase(built.modelPath);
    baselineOf(built.modelPath).document =
        std::make_shared<const gltf::Document>(built.modelPath, *built.exported);
    if (built.change.isEmpty())
        update();
}

bool SourceBanners::needsPosting(const QString& id, const QString& text)
{
    if (text.isEmpty())
        m_desk.banners.withdraw(id);
    return std::exchange(m_posted[id], text) != text && !text.isEmpty();
}

void SourceBanners::update()
{
    m_edits.clear();
    m_dropped.clear();
    QString overwritten;
    QString dropped;
    if (const std::optional<Bike> bike = shownBike()) {
        const Baseline& baseline = baselineOf(bike->modelPath);
        const gltf::Document& before = *baseline.document;
        const gltf::Document& current = bike->rig->document();
        m_edits = baseline.remembered;
        if (before.isSound()) {
            m_edits = merged(m_edits, editsBetween(before, current), before, current);
            m_dropped = lackedBy(current, m_edits);
        }
        const QString source = path::relativeTo(bike->mod.files.root(), sourcePathOf(bike->mod, bike->id));
        if (!m_dropped.empty())
            dropped = tr("The last export of %1 dropped your edits to %2.")
                          .arg(source, someNames(namesIn(m_dropped)));
        else if (hasEdits() || (before.isSound() && before.bytes() != current.bytes()))
            overwritten =
                tr("The next export of %1 would overwrite your edits to this GLB. Saved edits to nodes and "
                   "material roles are remembered.")
                    .arg(source);
    }

    // A button takes its banner away, and copying settles nothing.
    const Banners::Button copy{tr("Copy as Blender script"), [this] {
                                   copyScript();
                                   m_posted.clear();
                                   update();
                               }};
    if (needsPosting(overwriteBanner, overwritten))
        m_desk.banners.post(overwriteBanner, {Severity::Note, overwritten, {copy}});
    if (needsPosting(droppedBanner, dropped))
        m_desk.banners.post(droppedBanner, {Severity::Warning,
                                            dropped,
                                            {{tr("Reapply"), [this] { reapplyDropped(); }},
                                             copy,
                                             {tr("Forget"), [this] { forgetDropped(); }}}});
    Q_EMIT updated();
}

void SourceBanners::copyScript() const
{
    QGuiApplication::clipboard()->setText(blenderScript(m_edits));
}

void SourceBanners::reapplyDropped()
{
    const std::optional<Bike> bike = shownBike();
    if (!bike)
        return;
    const auto reapplied = reapply(bike->rig->document(), m_edits);
    m_posted.clear();
    if (reapplied && !reapplied->leftOut.isEmpty())
        m_desk.banners.post(
            "bike-left-out",
            {Severity::Warning, tr("The edits to %1 were left out: the export lacks those parts or "
                                   "their parents.")
                                    .arg(someNames(reapplied->leftOut))});
    if (!m_desk.session.apply(reapplied.map(&Reapplied::change), tr("Reapply edits")) ||
        reapplied->change.isEmpty())
        update();
}

void SourceBanners::forgetDropped()
{
    const std::optional<Bike> bike = shownBike();
    if (!bike)
        return;
    const auto kept = EditMemory(m_desk.session.workspace()->origin(), bike->modelPath).forget(m_dropped);
    if (kept)
        baselineOf(bike->modelPath).remembered = *kept;
    else
        m_desk.banners.post("bike-memory", {Severity::Warning, kept.error().toString()});
    update();
}

} // namespace mw::bikes
