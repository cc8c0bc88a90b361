#include "kits/projectiles/import/Importer.h"

#include "kits/projectiles/ProjectileKit.h"
#include "kits/projectiles/munition/Starter.h"
#include "kits/projectiles/parts/OnShow.h"
#include "shell/AssetActions.h"
#include "shell/MainWindow.h"
#include "widgets/Dialogs.h"

#include <QMimeData>

namespace mw::projectiles {
namespace {

bool hasAnySuffix(const QString& path, const QStringList& suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

/// A glTF file can be opened as it is, so it is imported only where `withGltf` says so.
QStringList modelsAmong(QStringList paths, bool withGltf)
{
    paths.removeIf([&](const QString& path) {
        return !gltf::isImportable(path) || !QFileInfo(path).isFile() ||
               (!withGltf && hasAnySuffix(path, {"glb", "gltf"}));
    });
    return paths;
}

} // namespace

Importer::Importer(const Desk& desk) : QObject(&desk.window), m_desk(desk)
{
    QAction* action = desk.kitMenu.addAction(tr("Import a model…"), this, &Importer::chooseFiles);
    action->setObjectName("importModel");
    action->setStatusTip(tr("Converts a glTF, FBX, OBJ, DAE, STL or PLY file to a plain GLB in this mod."));
    desk.slots.addDropHandler(kit().id(), [this](const QStringList& paths) { return takeDrop(paths); });
    desk.actions.addTakeover("munition", std::bind_front(&Importer::takeNewMunition, this));
    desk.window.installEventFilter(this);
}

bool Importer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Drop || m_desk.session.isOpen())
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls())
        paths += url.toLocalFile();
    const QStringList models = modelsAmong(paths, false);
    if (models.isEmpty())
        return false;
    QTimer::singleShot(0, this, [this, models] { importFirstOf(models); });
    drop->acceptProposedAction();
    return true;
}

bool Importer::isKitOnShow() const
{
    return m_desk.session.shown() && m_desk.session.shown()->asset.kit == &kit();
}

bool Importer::takeDrop(const QStringList& paths)
{
    if (const QStringList models = modelsAmong(paths, isKitOnShow()); !models.isEmpty()) {
        importFirstOf(models);
        return true;
    }
    if (munitionOnShow(m_desk.session) == nullptr || paths.size() != 1)
        return false;
    if (hasAnySuffix(paths.first(), {"png", "jpg", "jpeg"})) {
        if (runOrRefuse(m_desk.session, "use-atlas", {{"image", paths.first()}}))
            m_desk.session.setPreviewSetting("show", "atlas");
        return true;
    }
    return false;
}

/// Where there is nothing to import, the kit's own action is quick, or says what is wrong.
bool Importer::takeNewMunition(const Arguments& given, const QString& root)
{
    const QString file = given["model"].toDisplay();
    if (!QFileInfo(file).isFile())
        return false;
    QTimer::singleShot(0, this, [this, file, root, id = given["id"].toDisplay()] {
        const auto addToMod = [this, root](const ImportDialog::Request& request) {
            return add(request, root);
        };
        (new ImportDialog(file, id, true, addToMod, m_desk.thumbnails, &m_desk.window))->open();
    });
    return true;
}

void Importer::chooseFiles()
{
    askForPaths(
        m_desk.window,
        {tr("Import a model"), QFileDialog::ExistingFiles, tr("Models (%1)").arg(gltf::importWildcards)},
        [this](const QStringList& paths) {
            QTimer::singleShot(0, this, [this, paths] { importFirstOf(paths); });
        });
}

void Importer::importFirstOf(QStringList files)
{
    if (files.isEmpty())
        return;
    const QString file = files.takeFirst();
    const auto addToMod = [this, file](const ImportDialog::Request& request) {
        return openFolderFor(file).and_then([&] {
            const auto& shown = m_desk.session.shown();
            return add(request, shown ? shown->asset.root : QString());
        });
    };
    auto* dialog = new ImportDialog(file, {}, isKitOnShow(), addToMod, m_desk.thumbnails, &m_desk.window);
    connect(dialog, &QDialog::accepted, this, [this, files] { importFirstOf(files); }, Qt::QueuedConnection);
    dialog->open();
}

/// An archive or a lone file has no place for a new one, so a folder is asked for.
Result<> Importer::openFolderFor(const QString& file)
{
    const Session& session = m_desk.session;
    if (session.isOpen() && session.workspace()->origin().scope() == Origin::Scope::Folder &&
        !session.workspace()->origin().isArchive())
        return {};
    const QString folder = QFileDialog::getExistingDirectory(
        &m_desk.window, tr("Choose the mod's folder, or an empty one"), QFileInfo(file).path());
    if (folder.isEmpty() || !static_cast<MainWindow&>(m_desk.window).open(folder))
        return failure(Text::tr("The model needs a folder to go into."));
    return {};
}

Result<> Importer::add(const ImportDialog::Request& request, const QString& root)
{
    Session& session = m_desk.session;
    const Mod mod = session.workspace()->mod(session.draft().files(), root);
    const auto outcome = request.startsMunition ? addMunition(mod, request.id, request.glb)
                                                : addModel(mod, "models/" + request.id + ".glb", request.glb);
    return outcome.and_then([&](const Outcome& added) { return kit().changeFor(mod.files, added.edits); })
        .map([&](const Change& change) {
            if (session.apply(change, tr("Import %1").arg(request.id)))
                session.reveal(outcome->focus);
        });
}

} // namespace mw::projectiles
