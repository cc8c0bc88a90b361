#include "files/FileRules.h"
#include "files/NameChecks.h"
#include "files/Path.h"
#include "workspace/Settings.h"
#include "workspace/WaiverSet.h"
#include "workspace/Workspace.h"

#include <QtConcurrentMap>

#include <atomic>

namespace mw {

/// The parts that a report was put together from. After an unsaved edit, those that did not read the edited
/// files are taken over unseen.
struct CheckBasis {
    /// What one kit, or with none the settings, has to say of a whole mod.
    struct OfMod {
        QString root;
        const Kit* kit = nullptr;
        Footprint footprint;
        Findings findings;
    };

    Files files;
    std::weak_ptr<ReadCache> cache; ///< Tells which workspace made it.
    std::shared_ptr<const Discovered> found;
    std::vector<std::shared_ptr<const Premise>> premises;
    std::vector<std::shared_ptr<const AssetReport>> assets; ///< One for each that was found, before waivers.
    std::vector<std::shared_ptr<const OfMod>> mods;
    std::shared_ptr<const Findings> names;
};

class Workspace::Check {
public:
    Check(const Workspace& workspace, const Files& files) : m_workspace(workspace), m_files(files) {}

    std::optional<Report> run(const Report* previous, const Progress& progress)
    {
        if (previous == nullptr || !previous->basis || !takeOver(*previous->basis))
            startAfresh(previous);
        m_basis.files = m_files;
        m_basis.cache = m_workspace.m_cache;
        if (!checkStaleAssets(progress))
            return std::nullopt;
        for (const std::size_t index : m_staleMods)
            m_basis.mods[index] = checkMod(m_basis.mods[index]->root, m_basis.mods[index]->kit);

        Report report{m_files, m_basis.found->folders, m_basis.found->roots, m_basis.assets};
        if (!focus().isEmpty())
            std::erase_if(report.assets, [&](const auto& asset) { return !m_workspace.isInFocus(*asset); });
        report.findings = gather(report);
        applyWaivers(m_workspace, report);
        report.basis = std::make_shared<const CheckBasis>(std::move(m_basis));
        return report;
    }

private:
    const QString& focus() const { return m_workspace.origin().focus(); }

    /// False where the set of files or of assets may have changed.
    bool takeOver(const CheckBasis& earlier)
    {
        const auto edited =
            earlier.cache.lock() == m_workspace.m_cache ? m_files.editedSince(earlier.files) : std::nullopt;
        if (!edited)
            return false;
        const auto isStale = [&](const QString& root, const Footprint& footprint) {
            return edited->mayTouch(footprint) && !m_files.within(root).matches(footprint, *edited);
        };

        m_basis = earlier;
        for (auto& premise : m_basis.premises) {
            if (!isStale(premise->root, premise->footprint))
                continue;
            const auto renewed = std::make_shared<Premise>(Premise{premise->root, {}, premise->holdsIn});
            if (!renewed->holdsIn(m_files.within(renewed->root).recording(&renewed->footprint)))
                return false;
            premise = renewed;
        }
        for (std::size_t index = 0; index < m_basis.assets.size(); ++index) {
            if (const AssetReport& known = *m_basis.assets[index]; isStale(known.asset.root, known.footprint))
                m_staleAssets.push_back(index);
        }
        for (std::size_t index = 0; index < m_basis.mods.size(); ++index) {
            if (isStale(m_basis.mods[index]->root, m_basis.mods[index]->footprint))
                m_staleMods.push_back(index);
        }
        return true;
    }

    /// Keeps only the reports of assets for which nothing has changed.
    void startAfresh(const Report* previous)
    {
        m_basis = {.found = std::make_shared<const Discovered>(m_workspace.discoverInFocus(m_files))};
        m_basis.premises = m_basis.found->premises;

        QHash<QString, std::shared_ptr<const AssetReport>> earlier;
        if (previous != nullptr) {
            for (const auto& report : previous->assets)
                earlier.insert(report->asset.id, report->unwaived ? report->unwaived : report);
        }
        for (const AssetRef& asset : m_basis.found->assets) {
            const auto known = earlier.value(asset.id);
            if (!known || known->asset != asset || !m_files.within(asset.root).matches(known->footprint))
                m_staleAssets.push_back(m_basis.assets.size());
            m_basis.assets.push_back(known);
        }

        Kits checkers{nullptr};
        std::ranges::copy(m_workspace.kits(), std::back_inserter(checkers));
        for (const QString& root : m_basis.found->roots) {
            for (const Kit* kit : checkers) {
                m_staleMods.push_back(m_basis.mods.size());
                m_basis.mods.push_back(
                    std::make_shared<const CheckBasis::OfMod>(CheckBasis::OfMod{root, kit}));
            }
        }

        Findings names;
        for (const QString& folder : m_basis.found->folders)
            names.append(checkNames(m_files, folder));
        std::erase_if(names, [&](const Finding& finding) {
            return !path::isWithin(focus(), finding.location.place.file);
        });
        m_basis.names = std::make_shared<const Findings>(std::move(names));
    }

    /// False if cancelled.
    bool checkStaleAssets(const Progress& progress)
    {
        const qsizetype total = std::ssize(m_staleAssets);
        std::atomic<qsizetype> done = 0;
        std::atomic<bool> cancelled = progress && !progress(0, total);
        const auto redo = [&](std::size_t index) {
            if (cancelled)
                return;
            m_basis.assets[index] = m_workspace.checkAsset(m_files, m_basis.found->assets[index]);
            if (const qsizetype count = ++done; progress && !progress(count, total))
                cancelled = true;
        };
        if (total > 1 && m_workspace.m_pool.maxThreadCount() > 1)
            QtConcurrent::blockingMap(&m_workspace.m_pool, m_staleAssets, redo);
        else
            std::ranges::for_each(m_staleAssets, redo);
        return done == total && !cancelled;
    }

    std::shared_ptr<const CheckBasis::OfMod> checkMod(const QString& root, const Kit* kit) const
    {
        const auto checked = std::make_shared<CheckBasis::OfMod>(CheckBasis::OfMod{root, kit});
        const Mod mod = m_workspace.mod(m_files.recording(&checked->footprint), root);
        checked->findings = kit != nullptr ? kit->checkMod(mod) : checkSettings(mod, m_workspace.origin());
        const Files own = m_files.within(root);
        std::erase_if(checked->findings, [&](const Finding& finding) {
            const QString& file = finding.location.place.file;
            return !path::isWithin(focus(), file) || own.isFromBase(file);
        });
        return checked;
    }

    static bool concernsOnlyItsFile(const Finding& finding)
    {
        return finding.rule.startsWith(u"file.") || finding.rule.startsWith(u"json.") ||
               finding.rule.startsWith(u"gltf.");
    }

    Findings gather(const Report& report) const
    {
        std::vector<const Finding*> chosen;
        QHash<QStringList, QString> firstReporter;
        const auto add = [&](const Finding& finding) {
            if (concernsOnlyItsFile(finding)) {
                const Place& place = finding.location.place;
                const QStringList key{finding.rule, place.file, place.pointer};
                if (!firstReporter.contains(key))
                    firstReporter.insert(key, finding.asset);
                if (firstReporter.value(key) != finding.asset)
                    return;
            }
            chosen.push_back(&finding);
        };
        for (const auto& asset : report.assets)
            std::ranges::for_each(asset->findings, add);
        for (const auto& mod : m_basis.mods)
            std::ranges::for_each(mod->findings, add);

        Findings nothing;
        if (report.assets.empty() && chosen.empty())
            chosen.push_back(&nothing.add(
                rules::file::nothingFound, {{focus()}}, Text::tr("There is nothing here to check."),
                Text::tr("Open a mod's folder or archive, a glTF or GLB model, or a spec.")));
        for (const Finding& finding : *m_basis.names)
            chosen.push_back(&finding);

        std::ranges::stable_sort(chosen, comesBefore,
                                 [](const Finding* one) -> const Finding& { return *one; });
        Findings all;
        all.reserve(chosen.size());
        for (const Finding* finding : chosen)
            all.push_back(*finding);
        return all;
    }

    const Workspace& m_workspace;
    const Files& m_files;
    CheckBasis m_basis;
    std::vector<std::size_t> m_staleAssets;
    std::vector<std::size_t> m_staleMods;
};

std::optional<Report> Workspace::check(const Files& files, const Report* previous,
                                       const Progress& progress) const
{
    return Check(*this, files).run(previous, progress);
}

} // namespace mw
