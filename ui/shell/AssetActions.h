#pragma once

#include "workspace/Kit.h"

#include <QObject>

class QMenu;

namespace mw {

class Session;

/// Puts the shown asset's actions into menus, asks for their arguments, and applies what they give.
class AssetActions : public QObject {
    Q_OBJECT

public:
    AssetActions(Session& session, QWidget* window);

    /// Each entry's object name is its action's id.
    void addTo(QMenu* menu);
    void popUp(const QPoint& globalPosition);
    /// Does nothing where the asset has no such action, or it needs a selection that it lacks.
    void trigger(const QString& id);

    /// Asks for a new asset in the mod of the asset on show.
    void create(const Kit& kit, const QString& id);

private:
    std::vector<Action> available() const;
    void start(const Action& action, const std::function<Result<>(const Arguments&)>& run);
    Result<> commit(const Action& action, const Arguments& arguments, const Kit& kit, const QString& root);

    Session& m_session;
    QWidget* m_window;
};

} // namespace mw
