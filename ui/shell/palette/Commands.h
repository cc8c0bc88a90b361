#pragma once

#include <QIcon>

#include <functional>
#include <vector>

class QMainWindow;

namespace mw {

class Session;

/// One line of the command palette. All of it is plain text.
struct Command {
    QString title;
    QString context; ///< Its menu, kit or group.
    QString keys;
    QIcon icon;
    std::function<void()> run; ///< Empty where it cannot be done just now.
};
using Commands = std::vector<Command>;

/// What the menus and the visible tool bars offer now.
Commands commandsOf(const QMainWindow& window);
/// The other ways of looking at the asset on show.
Commands previewCommands(Session& session);
/// One for each asset, the game's too, which calls `go` with its id.
Commands assetCommands(const Session& session, const std::function<void(const QString&)>& go);
/// One for each field of the asset on show, which calls `go` with its key.
Commands fieldCommands(const Session& session, const std::function<void(const QString&)>& go);

} // namespace mw
