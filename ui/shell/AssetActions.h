#pragma once

#include "workspace/Kit.h"

#include <QObject>

class QDialog;
class QMenu;

namespace mw {

class ActionDialog;
class Session;

/// Opens the dialog of an action that does all its work itself, and gives no edits.
QDialog* askAndPerform(const Action& action, QWidget* window);

/// Puts the shown asset's actions into menus, asks for their arguments, and applies what they give.
class AssetActions : public QObject {
    Q_OBJECT

public:
    AssetActions(Session& session, QWidget* window);

    /// Each entry's object name is its action's id.
    void addTo(QMenu* menu);
    void popUp(const QPoint& globalPosition);
    /// Does nothing where the asset has no such action, or it needs a selection that it lacks.
    /// `proposed` replaces what its dialog would start with.
    void trigger(const QString& id, const Arguments& proposed = {});

    /// Asks for a new asset in the mod of the asset on show.
    void create(const Kit& kit, const QString& id, const Arguments& proposed = {});
    /// Gets the answers to a creator's dialog and the mod's root, and says whether it finishes the job
    /// itself. It is for work that would block the window.
    using Takeover = std::function<bool(const Arguments& arguments, const QString& root)>;
    void addTakeover(const QString& creatorId, const Takeover& takeover);
    /// Asks for the arguments of an action that no asset offers. It must own what it uses, and `kit` applies
    /// its edits in the mod of the asset on show.
    void run(const Kit& kit, const Action& action);
    /// Makes a panel for the action's dialog, which then opens even if there is nothing to ask.
    using PreviewPanel = std::function<QWidget*(ActionDialog& dialog)>;
    void addPreview(const QString& actionId, const PreviewPanel& panel);

private:
    bool needsDialog(const Action& action) const;
    std::vector<Action> available() const;
    void start(Action action, const Arguments& proposed,
               const std::function<Result<>(const Arguments&)>& run);
    Result<> commit(const Action& action, const Arguments& arguments, const Kit& kit, const QString& root);

    Session& m_session;
    QWidget* m_window;
    QMap<QString, Takeover> m_takeovers;
    QMap<QString, PreviewPanel> m_previews;
};

} // namespace mw
