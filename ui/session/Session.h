#pragma once

#include "session/DiskWatcher.h"
#include "session/Draft.h"
#include "session/Journal.h"
#include "session/LatestJob.h"
#include "session/Task.h"

namespace mw {

/// The asset on show, read in the background from one snapshot.
struct Shown {
    AssetRef asset;
    Files files;
    std::shared_ptr<const Asset> content;
    std::vector<FieldGroup> fields;
    Outline outline;
    std::vector<PreviewOption> options;
    std::shared_ptr<const Scene> scene;
    Card card;
};

/// What one window has open: the draft, its report, the asset on show and the selection. Panels know only
/// this, never each other. Reading and checking happen in the background, so `report` and `shown` follow the
/// draft a moment later.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Kits kits);
    ~Session() override;

    /// A file inside a mod opens the whole mod and shows that file's asset. A failure changes nothing.
    Result<> open(const QString& path, const QStringList& bases = {}, const QStringList& contracts = {});
    /// Lays what is open over other base games. Edits and history stay.
    Result<> setBases(const QStringList& bases);
    /// Whether the waivers inside the open archive count. They do not until this is called.
    Result<> setTrusted(bool isTrusted);
    /// Drops unsaved edits without asking.
    void close();
    bool isOpen() const { return m_workspace != nullptr; }

    const Kits& kits() const { return m_kits; }
    /// Null unless open. Background work may keep a copy.
    const std::shared_ptr<const Workspace>& workspace() const { return m_workspace; }
    Draft& draft() { return m_draft; }
    /// Null until the first check is done.
    const std::shared_ptr<const Report>& report() const { return m_report; }
    /// The report on the draft as it is now; checks on this thread if the background is behind.
    std::shared_ptr<const Report> currentReport();
    /// What the base games have besides; it changes with the report.
    const std::vector<AssetRef>& baseAssets() const { return m_baseAssets; }
    /// Null where there is no asset.
    const std::shared_ptr<const Shown>& shown() const { return m_shown; }
    /// Whether `report` and `shown` have caught up, and no task is running.
    bool isIdle() const;
    /// Whether another `shown` is on its way.
    bool isReading() const { return m_reading.isBusy(); }

    void showAsset(const QString& id);
    const PreviewSettings& previewSettings() const { return m_previewSettings; }
    void setPreviewSetting(const QString& key, const QString& choice);

    const std::vector<Place>& selection() const { return m_selection; }
    void select(std::vector<Place> places);
    /// Shows the asset that has this place, once there is one, then selects it and emits `revealed`.
    void reveal(const Place& place, const QString& assetId = {});
    bool isRevealing() const { return m_toReveal.has_value(); }

    /// Each of these is one undo step. Where it cannot be done it emits `refused` and gives false.
    bool apply(const Result<Change>& change, const QString& title, Gesture gesture = 0);
    /// Sets fields of the asset on show. `at` adds those of one row of its outline.
    bool assign(const Assignments& assignments, const QString& title, Gesture gesture = 0,
                const Place& at = {});
    /// `finding` may be from an earlier report.
    bool fix(const Finding& finding);

    Result<> save();
    /// Reads the disk again, whether or not the watcher saw a change.
    void refresh();

    /// Runs `work` in the background, with progress and Cancel in the status bar. What it returns is then
    /// called on this thread, unless it was cancelled. `work` must own what it uses.
    using TaskWork = std::function<std::function<void()>(const TaskProgress&)>;
    void runTask(TaskWork work);
    bool isRunningTask() const { return m_task.isBusy(); }
    /// Stops the task if there is one, else the check.
    void cancel();

Q_SIGNALS:
    void aboutToClose();
    /// Also after closing.
    void opened();
    void recovered();
    /// Another program is writing or has removed these, so what is on show is older. Empty when that ends.
    void stale(const QStringList& paths);
    void reportChanged();
    void shownChanged(bool isAnotherAsset);
    void selectionChanged();
    void revealed(const mw::Place& place);
    void saved(const mw::Change& written);
    void refused(const QString& reason);
    void progressed(const mw::TaskStatus& status);
    void progressEnded();

private:
    /// Lets background work post progress for as long as this session lives.
    struct Mailbox;
    struct Checked {
        std::shared_ptr<const Report> report;
        int revision = 0;
        std::vector<AssetRef> baseAssets;
    };

    Result<> reopen(const Workspace::Options& options);
    void draftChanged();
    void takeReport(const Checked& checked);
    const AssetRef* findAsset(const QString& id) const;
    const AssetRef* successorOf(const AssetRef& asset) const;
    const AssetRef* ownerOf(const Place& place, const AssetRef* preferred) const;
    void chooseAssetToShow();
    void requestShown();
    void takeShown(const std::shared_ptr<const Shown>& shown);
    static TaskProgress progressFor(const std::shared_ptr<Mailbox>& mailbox,
                                    const std::shared_ptr<const std::atomic<bool>>& cancelled);

    Kits m_kits;
    std::shared_ptr<const Workspace> m_workspace;
    Draft m_draft;
    DiskWatcher m_watcher;
    std::unique_ptr<Journal> m_journal;
    int m_revision = 0;

    std::shared_ptr<const Report> m_report;
    int m_reportRevision = -1;
    std::vector<AssetRef> m_baseAssets;
    std::shared_ptr<const Report> m_knownReport; ///< From when an asset was last chosen.
    std::optional<AssetRef> m_wanted;
    QString m_renamedId; ///< What the asset on show has come to be called.
    std::shared_ptr<const Shown> m_shown;
    PreviewSettings m_previewSettings;
    std::vector<Place> m_selection;
    std::optional<Place> m_toReveal;
    bool m_isOwnerNamed = false; ///< Whoever asked for that also said which asset to show.

    std::shared_ptr<Mailbox> m_mailbox;
    LatestJob<Checked> m_checking;
    LatestJob<std::shared_ptr<const Shown>> m_reading;
    LatestJob<std::function<void()>> m_task;
};

} // namespace mw
