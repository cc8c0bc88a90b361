#pragma once

#include "kits/library/Export.h"
#include "shell/KitEditor.h"

#include <QMenu>

namespace mw::library {

/// Takes the item on show into a mod: as it is at its real size, or through one of the kits' starters.
class UseMenu : public QMenu {
    Q_OBJECT

public:
    explicit UseMenu(const Desk& desk);

    /// Asks where to write the attribution, for a mod or for the whole library.
    void askForCredits();

private:
    struct Exported {
        QByteArray glb;
        QString usualPath;
    };
    /// A mod's folder, which is edited through the draft if it lies in what is open.
    struct Destination {
        QString folder;
        Mod mod;
        bool isOpen = false;
    };

    void fill();
    Result<> writeCredits(const Arguments& given);
    Result<Exported> exportShown() const;
    /// `starter` is null for a plain export.
    void askWhere(const Exported& model, const Starter* starter);
    QString likelyFolder(const Kit* kit) const;
    Destination destinationAt(const QString& folder) const;
    Result<> start(const Destination& destination, const Delivery& delivery, const QString& starterId);
    Result<> deliver(const Destination& destination, const Change& change, const Place& focus,
                     const Text& title);

    Desk m_desk;
    QString m_lastFolder;
};

} // namespace mw::library
