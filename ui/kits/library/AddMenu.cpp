#include "kits/library/AddMenu.h"

#include "gltf/Imported.h"
#include "kits/library/Conventions.h"
#include "kits/library/LibraryKit.h"
#include "kits/library/Pack.h"
#include "kits/library/upkeep/Adding.h"
#include "kits/library/upkeep/Source.h"
#include "session/Session.h"
#include "shell/AssetActions.h"
#include "widgets/Banners.h"
#include "widgets/Icons.h"
#include "workspace/Editing.h"

#include <QFileDialog>

namespace mw::library {
namespace {

bool isModFolder(const QString& path, const Kits& kits)
{
    const QDir folder(path);
    return folder.exists(settingsFileName) || folder.exists(packsFolder) ||
           std::ranges::any_of(kits, [&](const Kit* kit) {
               return std::ranges::any_of(kit->layout(),
                                          [&](const QString& mark) { return folder.exists(mark); });
           });
}

} // namespace

AddMenu::AddMenu(const Desk& desk) : QMenu(&desk.window), m_desk(desk)
{
    setTitle(tr("Add to the library"));
    setIcon(mw::icon("add"));
    menuAction()->setIconText(tr("Add"));
    addAction(tr("Models or zips…"), this, [this] {
        ask(QFileDialog::getOpenFileNames(&m_desk.window, tr("Add models or zips"), {},
                                          tr("Models and zips (%1 *.zip)").arg(gltf::importWildcards)));
    });
    addAction(tr("A folder…"), this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(&m_desk.window, tr("Add a folder of models"));
            !folder.isEmpty())
            ask({folder});
    });
}

bool AddMenu::canAdd() const
{
    const Session& session = m_desk.session;
    if (!session.isOpen() || session.workspace()->origin().isArchive())
        return false;
    return !packIds(library()).isEmpty() || (session.report() && session.report()->assets.empty());
}

bool AddMenu::offer(const QStringList& paths)
{
    QStringList sources = paths;
    // Textures and notices that were dropped with their models are found from those.
    sources.removeIf([](const QString& path) { return !canBeSource(path); });
    if (sources.isEmpty() || !canAdd() || isModFolder(sources.first(), m_desk.session.kits()))
        return false;
    ask(sources);
    return true;
}

Mod AddMenu::library() const
{
    Session& session = m_desk.session;
    return session.workspace()->mod(session.draft().files(),
                                    session.shown() ? session.shown()->asset.root : QString());
}

void AddMenu::ask(const QStringList& sources)
{
    if (sources.isEmpty())
        return;
    const QFileInfo first(sources.first());
    const Text what = sources.size() == 1 ? Text::verbatim(inQuotes(first.fileName()))
                                          : Text::tr("%1 sources").with(sources.size());
    Action action{
        "add", Text::tr("Add to the library"),
        Text::tr("Copies the models of %1 into a pack, and records where they came from.").with(what),
        intakeParameters(library()), [this, sources](const Arguments& given) {
            const Intake intake = intakeFrom(sources, given);
            return checkIntake(library(), intake).map([&] {
                start(intake);
                return Outcome();
            });
        }};
    // A missing licence is refused by `checkIntake`, which says why.
    for (Parameter& parameter : action.parameters)
        parameter.field.optional = parameter.field.optional || parameter.field.key == "license";
    // A download is usually a pack of its own, and a single model belongs with the one on show.
    const auto& shown = m_desk.session.shown();
    const bool joinsShown = gltf::isImportable(sources.first()) && shown && shown->asset.kind == itemKind;
    action.parameters.front().proposed =
        joinsShown ? shown->asset.name.section('/', 0, 0) : idFrom(first.completeBaseName());
    askAndPerform(action, &m_desk.window);
}

void AddMenu::start(const Intake& intake)
{
    m_desk.session.runTask([this, intake, mod = library()](const TaskProgress& progress) {
        const auto added = addModels(mod, intake, [&](qsizetype done, qsizetype total) {
            return progress({Text::tr("Adding models"), done, total});
        });
        const auto change =
            added.and_then([&](const Addition& made) { return kit().changeFor(mod.files, made.edits); });
        return std::function<void()>([this, added, change] {
            if (m_desk.session.apply(change, tr("Add to the library")))
                announce(*added);
        });
    });
}

void AddMenu::announce(const Addition& added)
{
    constexpr std::size_t mostSaid = 3;
    if (!added.first.isEmpty())
        m_desk.session.reveal(added.first);
    std::vector<Text> remarks = added.refusals;
    remarks.insert(remarks.end(), added.notes.begin(), added.notes.end());
    QStringList sentences{added.ids.isEmpty() ? tr("Nothing was added.")
                          : added.ids.size() == 1
                              ? tr("Added %1. Save to keep it.").arg(added.ids.first())
                              : tr("Added %1 models. Save to keep them.").arg(added.ids.size())};
    for (std::size_t index = 0; index < std::min(remarks.size(), mostSaid); ++index)
        sentences += remarks[index].toString();
    if (remarks.size() > mostSaid)
        sentences += tr("%1 were left out in all, with %2 other remarks.")
                         .arg(added.refusals.size())
                         .arg(added.notes.size());
    m_desk.banners.post("library-added",
                        {added.refusals.empty() ? Severity::Note : Severity::Warning, sentences.join(' ')});
}

} // namespace mw::library
