#include "shell/ProblemWaivers.h"

#include "files/FileRules.h"
#include "files/Path.h"
#include "session/Session.h"
#include "shell/AssetActions.h"
#include "widgets/Icons.h"
#include "workspace/WaiverEdits.h"
#include "workspace/WaiverSet.h"

#include <QDialog>

namespace mw {
namespace {

struct WaiverScope {
    Text title;
    Waiver waiver;
};

/// Narrowest first.
std::vector<WaiverScope> scopesAround(const Waiver& narrowest)
{
    std::vector<WaiverScope> scopes;
    const auto add = [&](const Text& title, const QString& rule, const QString& path) {
        scopes.push_back({title, {.rule = rule, .path = path, .location = narrowest.location}});
    };
    const QString& file = narrowest.path;
    const QString folder = path::folderOf(file);
    if (!narrowest.asset.isEmpty())
        scopes.push_back({Text::tr("This rule, for %1").with(narrowest.asset), narrowest});
    if (!file.isEmpty())
        add(Text::tr("This rule, in %1").with(path::nameOf(file)), narrowest.rule, file);
    if (!folder.isEmpty())
        add(Text::tr("This rule, in the folder %1").with(folder), narrowest.rule, folder);
    add(Text::tr("This rule, in the whole mod"), narrowest.rule, {});
    if (!file.isEmpty())
        add(Text::tr("Every rule, in %1").with(path::nameOf(file)), {}, file);
    if (!folder.isEmpty())
        add(Text::tr("Every rule, in the folder %1").with(folder), {}, folder);
    return scopes;
}

void askForWaiver(Session& session, const Text& title, const Text& subject,
                  const std::vector<WaiverScope>& scopes, QWidget* window)
{
    const Waiver& first = scopes.front().waiver;
    Field scope{.key = "scope", .label = Text::tr("Covers"), .type = FieldType::Choice};
    for (const WaiverScope& one : scopes)
        scope.choices.push_back({QString::number(scope.choices.size()), one.title});
    const Field severity{.key = "severity",
                         .label = Text::tr("Counts as"),
                         .type = FieldType::Choice,
                         .choices = {{"off", Text::tr("Nothing: it is waived")},
                                     {"note", Text::tr("A note")},
                                     {"warning", Text::tr("A warning")},
                                     {"error", Text::tr("An error")}}};
    const Field reason{
        .key = "reason",
        .label = Text::tr("Reason"),
        .help = Text::tr("Reviewers will read it. It is kept in %1.").with(first.location.place.file),
        .optional = true}; // So that `putWaiver` says why it is needed.

    Action action{"waive",
                  title,
                  subject,
                  {{reason, first.reason.isEmpty() ? Value() : first.reason},
                   {scope, "0"},
                   {severity, first.severity ? severityId(*first.severity) : "off"}}};
    action.run = [&session, scopes, title](const Arguments& given) {
        Waiver waiver = scopes[given["scope"].toDisplay().toInt()].waiver;
        waiver.severity = severityWithId(given["severity"].toDisplay());
        waiver.reason = given["reason"].toDisplay();
        return putWaiver(*session.workspace(), *session.currentReport(), waiver)
            .map([&](const Change& change) {
                session.apply(change, title.toString());
                return Outcome();
            });
    };
    QObject::connect(&session, &Session::aboutToClose, askAndPerform(action, window), &QDialog::reject);
}

} // namespace

void waive(Session& session, const Finding& finding, QWidget* window)
{
    askForWaiver(session, Text::tr("Add the waiver"), finding.message,
                 scopesAround(waiverFor(*session.currentReport(), finding)), window);
}

void editWaiverOf(Session& session, const Finding& finding, QWidget* window)
{
    const auto report = session.currentReport();
    if (const Waiver* waiver = waiverOver(*report, finding))
        askForWaiver(session, Text::tr("Change the waiver"), finding.message, {{waiver->describe(), *waiver}},
                     window);
}

void addWaiverEntries(QMenu& menu, Session& session, const Finding& finding, QWidget* window)
{
    const auto report = session.report();
    if (!report || finding.rule == QLatin1StringView(rules::file::nothingFound.id))
        return;
    const auto add = [&](const char* id, const QIcon& picture, const Text& title,
                         const std::function<void()>& run) {
        QAction* action = menu.addAction(picture, title.toString(), &session, run);
        action->setObjectName(id);
        action->setEnabled(!session.workspace()->origin().isArchive());
    };
    menu.addSeparator();
    const Waiver* present = waiverOver(*report, finding);
    if (present == nullptr || present->severity)
        add("waive", icon("hidden"), Text::tr("Waive, or change the severity…"),
            [&session, finding, window] { waive(session, finding, window); });
    if (present == nullptr)
        return;
    add("editWaiver", icon("tune"), Text::tr("Edit the waiver…"),
        [&session, finding, window] { editWaiverOf(session, finding, window); });
    add("removeWaiver", icon("visible"), Text::tr("Remove the waiver"), [&session, waiver = *present] {
        session.apply(removeWaiver(*session.workspace(), *session.currentReport(), waiver),
                      Text::tr("Remove the waiver").toString());
    });
}

void offerWaivers(QAbstractItemView& list, Session& session, const Findings& findings)
{
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&list, &QWidget::customContextMenuRequested, &list, [&] {
        const QModelIndex index = list.currentIndex();
        if (!index.isValid() || index.row() >= std::ssize(findings))
            return;
        auto* menu = new QMenu(&list);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addWaiverEntries(*menu, session, findings[index.row()], list.window());
        menu->popup(list.viewport()->mapToGlobal(list.visualRect(index).bottomLeft() + QPoint(24, 0)));
    });
}

} // namespace mw
