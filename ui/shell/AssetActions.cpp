#include "shell/AssetActions.h"

#include "forms/ActionDialog.h"
#include "session/Session.h"
#include "widgets/PlainText.h"
#include "workspace/Editing.h"

namespace mw {
namespace {

bool lacksSelection(const Action& action)
{
    return action.actsOnSelection && action.parameters.front().proposed.isNull();
}

/// The mod on show, unless it has nothing of this kit's and another that is open has.
QString rootForNew(const Session& session, const Kit& kit)
{
    const QString shown = session.shown() ? session.shown()->asset.root : QString();
    QStringList roots;
    if (session.report()) {
        for (const auto& checked : session.report()->assets) {
            if (checked->asset.kit == &kit)
                roots += checked->asset.root;
        }
    }
    return roots.contains(shown) ? shown : roots.value(0, shown);
}

} // namespace

QDialog* askAndPerform(const Action& action, QWidget* window)
{
    auto* dialog = new ActionDialog(
        action,
        [action](const Arguments& given) { return perform(action, given).map([](const Outcome&) {}); },
        window);
    dialog->open();
    return dialog;
}

AssetActions::AssetActions(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
}

bool AssetActions::needsDialog(const Action& action) const
{
    return action.parameters.size() > (action.actsOnSelection ? 1U : 0U) || m_previews.contains(action.id);
}

void AssetActions::addPreview(const QString& actionId, const PreviewPanel& panel)
{
    m_previews.insert(actionId, panel);
}

std::vector<Action> AssetActions::available() const
{
    const auto& shown = m_session.shown();
    return shown ? actionsOf(*m_session.workspace(), shown->files, shown->asset, *shown->content,
                             m_session.selection())
                 : std::vector<Action>();
}

void AssetActions::addTo(QMenu* menu)
{
    bool wasOnSelection = false;
    for (const Action& action : available()) {
        if (std::exchange(wasOnSelection, action.actsOnSelection) != action.actsOnSelection)
            menu->addSeparator();
        QAction* entry =
            menu->addAction(plainButtonText(action.title.toString()) + (needsDialog(action) ? "…" : ""), this,
                            [this, id = action.id] { trigger(id); });
        static const QMap<QString, QString> keys{{"rename", "F2"}, {"delete", "Del"}, {"mirror", "Ctrl+M"}};
        if (keys.contains(action.id)) // The Edit menu owns these shortcuts.
            entry->setText(entry->text() + '\t' +
                           QKeySequence(keys[action.id]).toString(QKeySequence::NativeText));
        entry->setObjectName(action.id);
        entry->setStatusTip(action.help.toString());
        entry->setEnabled(!lacksSelection(action));
    }
}

void AssetActions::popUp(const QPoint& globalPosition)
{
    auto* menu = new QMenu(m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addTo(menu);
    menu->popup(globalPosition);
}

void AssetActions::trigger(const QString& id, const Arguments& proposed)
{
    const std::vector<Action> actions = available();
    const auto offered = std::ranges::find(actions, id, &Action::id);
    if (offered == actions.end() || lacksSelection(*offered))
        return;

    // The files may change while the dialog is open, so the action is looked up again when it is run.
    start(*offered, proposed,
          [this, id, asset = m_session.shown()->asset,
           selection = m_session.selection()](const Arguments& arguments) -> Result<> {
              const Files files = m_session.draft().files();
              const auto content = m_session.workspace()->read(files, asset);
              const std::vector<Action> current =
                  actionsOf(*m_session.workspace(), files, asset, *content, selection);
              const auto action = std::ranges::find(current, id, &Action::id);
              if (action == current.end())
                  return failure(Text::tr("The asset has changed, and this can no longer be done."));
              return commit(*action, arguments, *asset.kit, asset.root);
          });
}

void AssetActions::run(const Kit& kit, const Action& action)
{
    start(action, {},
          [this, &kit, action, root = m_session.shown() ? m_session.shown()->asset.root : QString()](
              const Arguments& arguments) { return commit(action, arguments, kit, root); });
}

void AssetActions::create(const Kit& kit, const QString& id, const Arguments& proposed)
{
    const auto creator = [this, &kit, id, root = rootForNew(m_session, kit)] {
        const std::vector<Action> creators =
            kit.creators(m_session.workspace()->mod(m_session.draft().files(), root));
        Action action = *std::ranges::find(creators, id, &Action::id);
        action.title = Text::tr("Create %1").with(action.title);
        return std::pair(action, root);
    };
    start(creator().first, proposed, [this, &kit, creator](const Arguments& arguments) -> Result<> {
        const auto current = creator();
        if (const Takeover takeover = m_takeovers.value(current.first.id);
            takeover && takeover(arguments, current.second))
            return {};
        return commit(current.first, arguments, kit, current.second);
    });
}

void AssetActions::addTakeover(const QString& creatorId, const Takeover& takeover)
{
    m_takeovers.insert(creatorId, takeover);
}

void AssetActions::start(Action action, const Arguments& proposed,
                         const std::function<Result<>(const Arguments&)>& run)
{
    for (Parameter& parameter : action.parameters)
        parameter.proposed = proposed.value(parameter.field.key, parameter.proposed);
    const auto runOverProposed = [run, proposed](const Arguments& entered) {
        Arguments arguments = proposed;
        arguments.insert(entered);
        return run(arguments);
    };
    if (needsDialog(action)) {
        auto* dialog = new ActionDialog(action, runOverProposed, m_window);
        if (const PreviewPanel panel = m_previews.value(action.id))
            dialog->addPanel(panel(*dialog));
        dialog->open();
    } else if (const auto done = run(proposed); !done) {
        Q_EMIT m_session.refused(done.error().toString());
    }
}

Result<> AssetActions::commit(const Action& action, const Arguments& arguments, const Kit& kit,
                              const QString& root)
{
    return perform(action, arguments).and_then([&](const Outcome& outcome) {
        return kit.changeFor(m_session.draft().files().within(root), outcome.edits)
            .map([&](const Change& change) {
                if (m_session.apply(change, action.title.toString()) && !outcome.focus.isEmpty())
                    m_session.reveal(outcome.focus);
            });
    });
}

} // namespace mw
