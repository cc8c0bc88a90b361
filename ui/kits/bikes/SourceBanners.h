#pragma once

#include "kits/bikes/Bike.h"
#include "kits/bikes/blender/Build.h"
#include "kits/bikes/blender/ModelEdits.h"
#include "shell/KitEditor.h"

#include <QObject>

namespace mw::bikes {

/// For the bike on show, if it has a .blend: says that an export would overwrite edits to its GLB, and
/// offers those that one has dropped.
class SourceBanners : public QObject {
    Q_OBJECT

public:
    explicit SourceBanners(const Desk& desk);

    /// Whether there are edits, saved or not, that the .blend lacks.
    bool hasEdits() const { return !m_edits.empty(); }
    void copyScript() const;
    /// Call it once a build's change is in the draft.
    void noteBuild(const Built& built);

Q_SIGNALS:
    void updated();

private:
    /// The GLB that unsaved edits start from, with what is remembered of it.
    struct Baseline {
        Stamp onDisk;
        std::shared_ptr<const gltf::Document> document;
        ModelEdits remembered;
    };

    void update();
    std::optional<Bike> shownBike() const;
    Baseline& baselineOf(const QString& modelPath);
    /// `text` is empty for no banner. One that says the same as before stays dismissed.
    bool needsPosting(const QString& id, const QString& text);
    void reapplyDropped();
    void forgetDropped();

    Desk m_desk;
    std::map<QString, Baseline> m_baselines;
    QMap<QString, QString> m_posted;
    ModelEdits m_edits;
    ModelEdits m_dropped;
};

} // namespace mw::bikes
