#include "session/Session.h"

#include "workspace/Attachments.h"
#include "workspace/Editing.h"

#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace mw {
namespace {

constexpr int frameMs = 16;
constexpr int progressMs = 100;

/// For this thread and those that it starts. Qt's own priorities do nothing on Linux.
void giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, getpid()) + niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

bool sharesFile(const AssetRef& a, const AssetRef& b)
{
    return a.files.contains(b.files.first()) || b.files.contains(a.files.first());
}

std::shared_ptr<const Shown> readShown(const Workspace& workspace, const Files& files, const AssetRef& asset,
                                       const PreviewSettings& settings)
{
    const auto content = workspace.read(files, asset);
    Preview preview = content->preview(settings);
    addAttachments(preview.scene, workspace, files, settings);
    return std::make_shared<const Shown>(
        Shown{asset, files, content, content->fields(), content->outline(), content->previewOptions(),
              std::make_shared<const Scene>(std::move(preview.scene)), std::move(preview.card)});
}

} // namespace

struct Session::Mailbox {
    std::mutex mutex;
    Session* session = nullptr;
    Text activity;       ///< Of the last status that was posted.
    QDeadlineTimer next; ///< For another of the same activity, since each has the window painted.
};

Session::Session(Kits kits)
    : m_kits(std::move(kits)), m_mailbox(std::make_shared<Mailbox>()),
      m_checking([this](const Checked& checked) { takeReport(checked); }),
      m_reading([this](const std::shared_ptr<const Shown>& shown) { takeShown(shown); }),
      m_task([this](const std::function<void()>& finish) {
          Q_EMIT progressEnded();
          finish();
      })
{
    // A long task must leave room for the check and the preview, even on one core.
    constexpr int jobsAtOnce = 4;
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(QThread::idealThreadCount(), jobsAtOnce));
    m_mailbox->session = this;
    connect(&m_draft, &Draft::changed, this, &Session::draftChanged);
    connect(&m_watcher, &DiskWatcher::waiting, this, &Session::stale);
    connect(&m_watcher, &DiskWatcher::changed, &m_draft, &Draft::reload);
}

Session::~Session()
{
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->session = nullptr;
}

Result<> Session::open(const QString& path, const QStringList& bases, const QStringList& contracts)
{
    auto workspace = Workspace::open(path, m_kits, {.bases = bases, .contracts = contracts});
    const QString focus = workspace ? (*workspace)->origin().focus() : QString();
    if (workspace && (*workspace)->origin().scope() == Origin::Scope::PartOfMod)
        workspace =
            Workspace::open((*workspace)->origin().top(), m_kits, {.bases = bases, .contracts = contracts});
    const auto disk = workspace.and_then([](const auto& found) { return found->origin().snapshot(); });
    if (!disk)
        return failure(disk.error());

    close();
    m_workspace = *workspace;
    m_journal = std::make_unique<Journal>(m_workspace->origin().opened());
    const Change orphan = m_journal->adoptOrphan();
    m_draft.reset(*disk);
    if (!focus.isEmpty() && focus != m_workspace->origin().focus())
        reveal({focus});
    Q_EMIT opened();
    if (!orphan.isEmpty()) {
        m_draft.restore(orphan, tr("Recover unsaved work"));
        reveal({orphan.files().back().path});
        Q_EMIT recovered();
    }
    return {};
}

Result<> Session::setBases(const QStringList& bases)
{
    return reopen({.bases = bases,
                   .trustConfig = m_workspace->trustsConfig(),
                   .contracts = m_workspace->origin().contracts()});
}

Result<> Session::setTrusted(bool isTrusted)
{
    return reopen({.bases = m_workspace->origin().bases(),
                   .trustConfig = isTrusted,
                   .contracts = m_workspace->origin().contracts()});
}

Result<> Session::reopen(const Workspace::Options& options)
{
    const auto workspace = Workspace::open(m_workspace->origin().opened(), m_kits, options);
    return workspace.and_then([](const auto& found) { return found->origin().snapshot(); })
        .map([&](const Files& disk) {
            m_checking.cancel();
            m_workspace = *workspace;
            m_report.reset();
            m_draft.reload(disk);
            draftChanged();
        });
}

void Session::close()
{
    if (!isOpen())
        return;
    Q_EMIT aboutToClose();
    m_task.cancel();
    m_checking.cancel();
    m_reading.cancel();
    m_watcher.stop();
    m_journal.reset();
    m_workspace.reset();
    m_report.reset();
    m_knownReport.reset();
    m_baseAssets.clear();
    m_wanted.reset();
    m_toReveal.reset();
    m_previewSettings.clear();
    m_draft.reset({});
    takeShown(nullptr);
    Q_EMIT reportChanged();
    Q_EMIT progressEnded();
    Q_EMIT opened();
}

bool Session::isIdle() const
{
    return !m_checking.isBusy() && !m_reading.isBusy() && !m_task.isBusy();
}

TaskProgress Session::progressFor(const std::shared_ptr<Mailbox>& mailbox,
                                  const std::shared_ptr<const std::atomic<bool>>& cancelled)
{
    return [mailbox, cancelled](const TaskStatus& status) {
        const std::scoped_lock lock(mailbox->mutex);
        if (status.activity == mailbox->activity && !mailbox->next.hasExpired())
            return !*cancelled;
        mailbox->activity = status.activity;
        mailbox->next.setRemainingTime(progressMs);
        if (Session* session = mailbox->session)
            QMetaObject::invokeMethod(
                session,
                [session, status, cancelled] {
                    // A result that was delivered early has overtaken its own progress.
                    if (!*cancelled && (session->m_checking.isBusy() || session->m_task.isBusy()))
                        Q_EMIT session->progressed(status);
                },
                Qt::QueuedConnection);
        return !*cancelled;
    };
}

void Session::draftChanged()
{
    ++m_revision;
    if (!isOpen())
        return;
    m_journal->record(m_draft.unsaved());
    m_checking.request([workspace = m_workspace, files = m_draft.files(), previous = m_report,
                        revision = m_revision, mailbox = m_mailbox](const auto& cancelled) {
        giveWayToTheWindow();
        const TaskProgress progress = progressFor(mailbox, cancelled);
        std::optional<Report> report =
            workspace->check(files, previous.get(), [&](qsizetype done, qsizetype total) {
                return progress({Text::tr("Checking"), done, total});
            });
        if (!report)
            return Checked();
        const auto shared = std::make_shared<const Report>(std::move(*report));
        return Checked{shared, revision, workspace->baseAssets(*shared)};
    });
    requestShown();
    if (!m_report)
        return;
    // This runs ahead of the painting that the edit has asked for, so quick results share its frame.
    QMetaObject::invokeMethod(
        this,
        [this, frame = QDeadlineTimer(frameMs)] {
            m_checking.deliverBy(frame);
            m_reading.deliverBy(frame);
        },
        Qt::QueuedConnection);
}

std::shared_ptr<const Report> Session::currentReport()
{
    if (m_reportRevision != m_revision) {
        m_checking.cancel();
        const auto report =
            std::make_shared<const Report>(*m_workspace->check(m_draft.files(), m_report.get()));
        takeReport({report, m_revision, m_workspace->baseAssets(*report)});
    }
    return m_report;
}

void Session::takeReport(const Checked& checked)
{
    auto earlier = std::exchange(m_report, checked.report);
    m_reportRevision = checked.revision;
    m_baseAssets = checked.baseAssets;
    m_watcher.watch(m_workspace->origin(), m_draft.disk(), m_report);
    if (!m_task.isBusy())
        Q_EMIT progressEnded();
    if (m_reportRevision == m_revision)
        chooseAssetToShow();
    Q_EMIT reportChanged();
    // Freeing thousands of findings takes milliseconds, which another thread can spend.
    QThreadPool::globalInstance()->start([earlier = std::move(earlier)] {});
}

const AssetRef* Session::findAsset(const QString& id) const
{
    if (const AssetReport* own = m_report ? m_report->find(id) : nullptr)
        return &own->asset;
    const auto inBase = std::ranges::find(m_baseAssets, id, &AssetRef::id);
    return inBase != m_baseAssets.end() ? &*inBase : nullptr;
}

const AssetRef* Session::successorOf(const AssetRef& asset) const
{
    const AssetRef* best = findAsset(asset.id);
    if (best != nullptr)
        return best;
    const auto isKnown = [this](const AssetRef& other) {
        return m_knownReport && m_knownReport->find(other.id) != nullptr;
    };
    int bestScore = 0;
    for (const auto& report : m_report->assets) {
        const AssetRef& other = report->asset;
        const int score =
            !sharesFile(other, asset)
                ? 0
                : 1 + (other.files.first() == asset.files.first() ? 2 : 0) + (isKnown(other) ? 0 : 4);
        if (score > bestScore) {
            best = &other;
            bestScore = score;
        }
    }
    return best;
}

const AssetRef* Session::ownerOf(const Place& place, const AssetRef* preferred) const
{
    const AssetRef* best = preferred;
    int bestScore = 0;
    const auto isItsFile = [&](const QString& file) { return file == place.file; };
    for (const auto& report : m_report->assets) {
        const AssetRef& asset = report->asset;
        const bool declares = asset.pointer.isEmpty()
                                  ? place == Place{asset.files.first()}
                                  : Place{asset.files.first(), asset.pointer}.contains(place);
        const int score = declares                                                      ? 4
                          : &asset == preferred && report->footprint.hasFile(isItsFile) ? 3
                          : asset.files.first() == place.file                           ? 2
                                                              : int(asset.files.contains(place.file));
        if (score > bestScore) {
            best = &asset;
            bestScore = score;
        }
    }
    return best;
}

void Session::chooseAssetToShow()
{
    const AssetRef* chosen = m_wanted ? successorOf(*m_wanted) : nullptr;
    if (chosen != nullptr && chosen->id != m_wanted->id && chosen->files.first() == m_wanted->files.first())
        m_renamedId = chosen->id;
    if (m_toReveal && !m_isOwnerNamed)
        chosen = ownerOf(*m_toReveal, chosen);
    m_knownReport = m_report;

    if (chosen == nullptr && !m_report->assets.empty())
        chosen = &m_report->assets.front()->asset;
    if (chosen == nullptr) {
        m_wanted.reset();
        m_reading.cancel();
        takeShown(nullptr);
    } else if (m_wanted != *chosen || m_toReveal) {
        m_wanted = *chosen;
        requestShown();
    }
}

void Session::showAsset(const QString& id)
{
    const AssetRef* found = findAsset(id);
    if (found == nullptr || m_wanted == *found)
        return;
    m_wanted = *found;
    m_renamedId.clear();
    requestShown();
}

void Session::setPreviewSetting(const QString& key, const QString& choice)
{
    m_previewSettings[key] = choice;
    requestShown();
}

void Session::requestShown()
{
    if (!m_wanted)
        return;
    m_draft.keep(m_wanted->files);
    m_reading.request([workspace = m_workspace, files = m_draft.files(), asset = *m_wanted,
                       settings = m_previewSettings](const auto&) {
        return readShown(*workspace, files, asset, settings);
    });
}

void Session::takeShown(const std::shared_ptr<const Shown>& shown)
{
    const bool isAnother =
        !shown || !m_shown || (shown->asset.id != m_shown->asset.id && shown->asset.id != m_renamedId);
    m_shown = shown;
    if (isAnother)
        m_selection.clear();
    Q_EMIT shownChanged(isAnother);
    if (isAnother)
        Q_EMIT selectionChanged();

    if (m_toReveal && m_reportRevision == m_revision && !m_reading.isBusy()) {
        const Place place = *std::exchange(m_toReveal, std::nullopt);
        select({place});
        Q_EMIT revealed(place);
    }
}

void Session::select(std::vector<Place> places)
{
    if (places == m_selection)
        return;
    m_selection = std::move(places);
    Q_EMIT selectionChanged();
}

void Session::reveal(const Place& place, const QString& assetId)
{
    m_toReveal = place;
    const AssetRef* named = findAsset(assetId);
    m_isOwnerNamed = named != nullptr;
    m_renamedId.clear();
    if (named != nullptr)
        m_wanted = *named;
    if (m_report && m_reportRevision == m_revision)
        chooseAssetToShow();
}

bool Session::apply(const Result<Change>& change, const QString& title, Gesture gesture)
{
    if (change && !change->isEmpty() && m_workspace->origin().isArchive())
        Q_EMIT refused(m_workspace->origin().save(*change).error().toString());
    else if (!change)
        Q_EMIT refused(change.error().toString());
    else if (!m_draft.apply(*change, title, gesture))
        Q_EMIT refused(tr("The files changed in the meantime, so nothing was done. Try again."));
    else
        return true;
    return false;
}

bool Session::assign(const Assignments& assignments, const QString& title, Gesture gesture, const Place& at)
{
    return m_shown &&
           apply(mw::assign(*m_workspace, m_draft.files(), m_shown->asset, assignments, at), title, gesture);
}

bool Session::fix(const Finding& finding)
{
    const auto earlier = m_report; // It may own the finding, and is about to be replaced.
    const auto report = currentReport();
    const auto current = std::ranges::find_if(report->findings, [&](const Finding& other) {
        return other.fix && other.rule == finding.rule && other.location.place == finding.location.place &&
               other.message.toString() == finding.message.toString();
    });
    return current != report->findings.end() &&
           apply(fixOne(*m_workspace, *report, *current), current->fix->title.toString());
}

Result<> Session::save()
{
    return m_draft.save(m_workspace->origin()).map([this](const Change& written) {
        afterSave(m_kits, m_workspace->origin(), m_draft.disk(), written);
        Q_EMIT saved(written);
    });
}

void Session::refresh()
{
    if (const auto disk = m_workspace->origin().snapshot())
        m_draft.reload(*disk);
    else
        Q_EMIT refused(disk.error().toString());
}

void Session::runTask(TaskWork work)
{
    m_task.request([work = std::move(work), mailbox = m_mailbox](const auto& cancelled) {
        return work(progressFor(mailbox, cancelled));
    });
}

void Session::cancel()
{
    if (m_task.isBusy())
        m_task.cancel();
    else
        m_checking.cancel();
    Q_EMIT progressEnded();
}

} // namespace mw
