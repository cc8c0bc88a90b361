#include "kits/library/UseMenu.h"

#include "files/Path.h"
#include "files/Save.h"
#include "forms/ActionDialog.h"
#include "kits/library/Conventions.h"
#include "kits/library/Credits.h"
#include "session/Session.h"
#include "shell/AssetActions.h"
#include "shell/MainWindow.h"
#include "widgets/Banners.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "workspace/Editing.h"

namespace mw::library {

UseMenu::UseMenu(const Desk& desk) : QMenu(&desk.window), m_desk(desk)
{
    setObjectName("libraryUse");
    setTitle(tr("Use as"));
    setIcon(mw::icon("models"));
    connect(this, &QMenu::aboutToShow, this, &UseMenu::fill);
}

void UseMenu::fill()
{
    clear();
    const auto model = exportShown();
    if (!model) {
        addAction(mw::icon(Severity::Error), tr("It cannot be used yet…"), this,
                  [this, reason = model.error()] { Q_EMIT m_desk.session.refused(reason.toString()); });
        return;
    }
    // Which starters there are depends on the model, so they are asked about an empty mod.
    const auto trial = Delivery::into({Files(), std::make_shared<ReadCache>()}, model->usualPath, model->glb);
    for (const Starter& starter : trial->starters(m_desk.session.kits())) {
        QAction* entry =
            addAction(mw::icon(starter.kit->id()), plainButtonText(starter.action.title.toString()) + "…",
                      this, [this, model, starter] { askWhere(*model, &starter); });
        entry->setObjectName(starter.action.id);
        entry->setStatusTip(starter.action.help.toString());
    }
    addSeparator();
    addAction(mw::icon("save"), tr("Export at real size…"), this, [this, model] {
        askWhere(*model, nullptr);
    })->setObjectName("export");
}

void UseMenu::askForCredits()
{
    const Action credits{
        "credits",
        Text::tr("Write the credits"),
        Text::tr("Writes the attribution for the whole library, or for the models that a mod has from it."),
        {{{.key = "mod",
           .label = Text::tr("Mod's folder"),
           .type = FieldType::Folder,
           .help = Text::tr("If unset, all of the library is credited."),
           .optional = true},
          m_lastFolder.isEmpty() ? Value() : Value(m_lastFolder)},
         {{.key = "file", .label = Text::tr("File"), .help = Text::tr("Inside the mod, or the library.")},
          QString(creditsName)},
         {{.key = "replace", .label = Text::tr("Replace it"), .type = FieldType::Boolean}, false}},
        [this](const Arguments& given) { return writeCredits(given).map([] { return Outcome(); }); }};
    askAndPerform(credits, &m_desk.window);
}

Result<> UseMenu::writeCredits(const Arguments& given)
{
    Session& session = m_desk.session;
    if (!session.shown())
        return failure(Text::tr("The library is no longer open."));
    const QString root = session.shown()->asset.root;
    const Catalog catalog(session.workspace()->mod(session.draft().files(), root));
    const Destination destination = destinationAt(given["mod"].isNull() ? root : given["mod"].toDisplay());
    const Files& files = destination.mod.files;

    std::vector<const Item*> items;
    Recognition found;
    if (given["mod"].isNull()) {
        std::ranges::transform(catalog.items(), std::back_inserter(items),
                               [](const Item& item) { return &item; });
    } else {
        const auto workspace = destination.isOpen ? session.workspace()
                                                  : Workspace::open(destination.folder, session.kits(), {});
        if (!workspace)
            return failure(workspace.error());
        found = recognise(catalog, **workspace, files);
        for (const auto& [file, item] : found.known)
            items.push_back(item);
    }
    const QStringList lines = creditLines(creditsFor(items), found.carried);
    if (lines.isEmpty())
        return failure(Text::tr("None of that mod's models is from this library."));

    const QString name = given["file"].toDisplay();
    const auto path = files.resolve(destination.mod.path("any"), name);
    if (!path)
        return failure(Text::tr("%1 must be the name of a file inside the folder.").with(inQuotes(name)));
    const Contents present = files.isFromBase(*path) ? std::nullopt : files.contents(*path);
    if (present && given["replace"] != Value(true))
        return failure(Text::tr("%1 exists. Choose another name, or replace it.").with(inQuotes(name)));
    return deliver(destination, {*path, present, lines.join('\n').toUtf8() + '\n'}, {*path},
                   Text::tr("Write the credits"));
}

Result<UseMenu::Exported> UseMenu::exportShown() const
{
    const auto& shown = m_desk.session.shown();
    const Mod library = m_desk.session.workspace()->mod(shown->files, shown->asset.root);
    const auto item = readItem(library, shown->asset.name);
    if (!item)
        return failure(Text::tr("The receipt no longer lists this item."));
    return exportItem(library, *item).map([&](const QByteArray& glb) {
        return Exported{glb, usualExportPath(*item)};
    });
}

QString UseMenu::likelyFolder(const Kit* kit) const
{
    const Session& session = m_desk.session;
    if (m_lastFolder.isEmpty() && session.report() && !session.workspace()->origin().isArchive()) {
        for (const auto& checked : session.report()->assets) {
            if (checked->asset.kit == kit)
                return QDir(session.workspace()->origin().top()).filePath(checked->asset.root);
        }
    }
    return m_lastFolder;
}

void UseMenu::askWhere(const Exported& model, const Starter* starter)
{
    const QString starterId = starter != nullptr ? starter->action.id : QString();
    const QString folder = likelyFolder(starter != nullptr ? starter->kit : nullptr);
    const Text title = starter != nullptr ? Text::tr("Choose the mod") : Text::tr("Export");
    const Action where{
        "export",
        title,
        Text::tr("The model is copied into the mod in metres, uncompressed, and with its credit inside it."),
        {{{.key = "mod",
           .label = Text::tr("Mod's folder"),
           .type = FieldType::Folder,
           .help = Text::tr("It is made if it is missing.")},
          folder.isEmpty() ? Value() : Value(folder)},
         {{.key = "file", .label = Text::tr("Model's file"), .help = Text::tr("Inside the mod.")},
          model.usualPath}},
        [this, model, starterId, title](const Arguments& given) {
            const Destination destination = destinationAt(given["mod"].toDisplay());
            return Delivery::into(destination.mod, given["file"].toDisplay(), model.glb)
                .and_then([&](const Delivery& delivery) {
                    return starterId.isEmpty()
                               ? deliver(destination, delivery.change(), delivery.place(), title)
                               : start(destination, delivery, starterId);
                })
                .map([] { return Outcome(); });
        }};
    askAndPerform(where, &m_desk.window);
}

UseMenu::Destination UseMenu::destinationAt(const QString& folder) const
{
    Session& session = m_desk.session;
    const Origin& origin = session.workspace()->origin();
    const QFileInfo info(QDir(origin.isArchive() ? QFileInfo(origin.top()).path() : origin.top()), folder);
    const QString real = info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
    if (!origin.isArchive() && path::isWithin(origin.top(), real))
        return {real, session.workspace()->mod(session.draft().files(), path::relativeTo(origin.top(), real)),
                true};
    return {real, modInFolder(real)};
}

Result<> UseMenu::start(const Destination& destination, const Delivery& delivery, const QString& starterId)
{
    const std::vector<Starter> starters = delivery.starters(m_desk.session.kits());
    const auto found =
        std::ranges::find(starters, starterId, [](const Starter& starter) { return starter.action.id; });
    if (found == starters.end())
        return failure(Text::tr("That cannot be made in this mod."));
    const auto run = [this, destination, delivery, starter = *found](const Arguments& given) {
        return perform(starter.action, given).and_then([&](const Outcome& outcome) {
            return delivery.changeWith(starter, outcome).and_then([&](const Change& change) {
                return deliver(destination, change,
                               outcome.focus.isEmpty() ? delivery.place() : outcome.focus,
                               starter.action.title);
            });
        });
    };
    // Once the first dialog has gone.
    QTimer::singleShot(0, this, [this, action = found->action, run] {
        (new ActionDialog(action, run, &m_desk.window))->open();
    });
    return {};
}

Result<> UseMenu::deliver(const Destination& destination, const Change& change, const Place& focus,
                          const Text& title)
{
    m_lastFolder = destination.folder;
    if (destination.isOpen) {
        if (m_desk.session.apply(change, title.toString()))
            m_desk.session.reveal(focus);
        return {};
    }
    return save(destination.folder, change).map([&] {
        const QString file = QDir(destination.folder).filePath(focus.file);
        Banners::Banner banner{Severity::Note, tr("Wrote %1").arg(QDir::toNativeSeparators(file))};
        if (!file.endsWith(".txt"))
            banner.buttons.push_back(
                {tr("Open it"), [this, file] { static_cast<MainWindow&>(m_desk.window).open(file); }});
        m_desk.banners.post("library-used", banner);
    });
}

} // namespace mw::library
