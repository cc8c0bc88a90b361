#include "shell/palette/Commands.h"

#include "files/Path.h"
#include "session/Session.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace mw {
namespace {

QString trailOf(QStringList steps)
{
    steps.removeAll(QString());
    return steps.join(" › ");
}

void addCommands(const QList<QAction*>& actions, const QString& trail, QSet<QString>& seen,
                 Commands& commands)
{
    for (QAction* action : actions) {
        const QString title = plainTitleOf(*action);
        if (!action->isVisible() || title.isEmpty() || (trail.isEmpty() && seen.contains(title)))
            continue;
        seen += title;
        if (QMenu* menu = action->menu(); menu != nullptr && action->isEnabled()) {
            Q_EMIT menu->aboutToShow(); // Some are filled only then.
            addCommands(menu->actions(), trailOf({trail, title}), seen, commands);
            continue;
        }
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        Command& command = commands.emplace_back(
            Command{title, trail, keys.isEmpty() ? action->text().section('\t', 1) : keys,
                    action->isChecked() ? icon("passed", &Theme::accent) : action->icon()});
        if (action->isEnabled())
            command.run = [alive = QPointer(action)] {
                if (alive)
                    alive->trigger();
            };
    }
}

} // namespace

Commands commandsOf(const QMainWindow& window)
{
    Commands commands;
    QSet<QString> seen;
    addCommands(window.menuBar()->actions(), {}, seen, commands);
    for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
        if (bar->isVisible())
            addCommands(bar->actions(), {}, seen, commands);
    }
    return commands;
}

Commands previewCommands(Session& session)
{
    Commands commands;
    for (const PreviewOption& option :
         session.shown() ? session.shown()->options : std::vector<PreviewOption>()) {
        for (const Choice& choice : option.choices)
            commands.push_back(
                {choice.title.toString(),
                 option.title.toString(),
                 {},
                 icon("visible"),
                 [&session, key = option.key, id = choice.id] { session.setPreviewSetting(key, id); }});
    }
    return commands;
}

Commands assetCommands(const Session& session, const std::function<void(const QString&)>& go)
{
    if (!session.report())
        return {};
    Commands commands;
    QHash<const Kit*, QIcon> icons;
    for (const Kit* kit : session.kits())
        icons.insert(kit, icon(kit->id(), &Theme::accent));
    const auto add = [&](const AssetRef& asset, const QString& title) {
        commands.push_back({title.isEmpty() ? path::nameOf(asset.name) : title,
                            asset.id,
                            {},
                            icons.value(asset.kit),
                            [go, id = asset.id] { go(id); }});
    };
    for (const auto& report : session.report()->assets)
        add(report->asset, report->title);
    for (const AssetRef& asset : session.baseAssets())
        add(asset, {});
    return commands;
}

Commands fieldCommands(const Session& session, const std::function<void(const QString&)>& go)
{
    if (!session.shown())
        return {};
    Commands commands;
    for (const FieldGroup& group : session.shown()->fields) {
        for (const FieldValue& row : group.fields)
            commands.push_back({row.field.label.toString(),
                                trailOf({group.title.toString(), row.field.key}),
                                {},
                                icon("field", &Theme::accent),
                                [go, key = row.field.key] { go(key); }});
    }
    return commands;
}

} // namespace mw
