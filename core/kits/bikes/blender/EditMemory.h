#pragma once

#include "kits/bikes/Bike.h"
#include "kits/bikes/blender/ModelEdits.h"
#include "workspace/Origin.h"

namespace mw::bikes {

/// The saved edits to one GLB that its .blend does not have yet. They are kept in the user's data folder,
/// never in the mod, and no check reads them.
class EditMemory {
public:
    EditMemory(const Origin& origin, const QString& modelPath);

    /// `onDisk` is the saved GLB. Unless Modwright saved it, it is an export, and the edits that it contains
    /// are forgotten.
    Result<ModelEdits> recall(const QByteArray& onDisk) const;

    /// Adds what a save changed. `saved` is the bike afterwards. Gives all that is now remembered.
    Result<ModelEdits> remember(const QByteArray& before, const Bike& saved) const;

    /// Takes note of an export that the next save will write over `onDisk`, perhaps with further edits.
    void noteExport(const QByteArray& exported, const QByteArray& onDisk) const;

    Result<> forget() const;
    /// Only those that concern the same things as `unwanted`. Gives the rest.
    Result<ModelEdits> forget(const ModelEdits& unwanted) const;

private:
    struct Record {
        ModelEdits edits;
        QString savedSha256; ///< Of the GLB as Modwright last saved it.
    };

    Result<Record> load() const;
    Result<> store(const Record& record) const;
    /// What `noteExport` was given for this GLB, once.
    Contents takeExport(const QByteArray& onDisk) const;

    QString m_model; ///< Absolute.
    QString m_file;
    QString m_exportFile;
};

/// Remembers what a save did to GLBs that have a source, and says for each that an export would overwrite it.
std::vector<Text> rememberSaved(const Origin& origin, const Files& saved, const Change& change);

} // namespace mw::bikes
