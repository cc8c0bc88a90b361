#include "kits/effects/load/GameFiles.h"

#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Search.h"
#include "files/ZipLayer.h"
#include "kits/effects/script/Script.h"
#include "workspace/Origin.h"

namespace mw::effects {
namespace {

using namespace Qt::StringLiterals;

bool isArchiveName(const QString& name)
{
    return path::hasSuffix(name, ".vl2"_L1);
}

bool isOfTribes(const Files& files, const QString& file)
{
    return isArchiveName(file) || path::hasSuffix(file, ".cs.dso"_L1) ||
           (isScriptName(file) && looksLikeTorqueScript(files.contents(file).value_or("")));
}

bool holdsTribesFiles(const Files& files, const QString& folder, int depth)
{
    return std::ranges::any_of(files.list(folder), [&](const QString& name) {
        return name.endsWith('/')
                   ? depth > 0 && holdsTribesFiles(files, path::join(folder, name.chopped(1)), depth - 1)
                   : isOfTribes(files, path::join(folder, name));
    });
}

/// Leaves out what discovery leaves out, and mods that lie inside this one.
void listMod(const Files& files, const QString& folder, bool isShallow, QStringList& paths)
{
    static const QStringList media{"textures/", "shapes/"};
    for (const QString& name : files.list(folder)) {
        if (name.startsWith("._") || isSkippedFolder(name))
            continue;
        if (!name.endsWith('/')) {
            paths += path::join(folder, name);
        } else if (!isShallow || media.contains(name, Qt::CaseInsensitive)) {
            const QString below = path::join(folder, name.chopped(1));
            if (!files.list(below).contains(settingsFileName) && !isModRoot(files, below))
                listMod(files, below, false, paths);
        }
    }
}

void listArchive(const Layer& archive, const QString& folder, QStringList& names)
{
    for (const auto& [name, entry] : archive.list(folder)) {
        if (entry.isFolder)
            listArchive(archive, path::join(folder, name), names);
        else
            names += path::join(folder, name);
    }
}

/// Takes the game's own folder, which holds `base`, for that folder.
QString contentFolderOf(const Files& files, const QString& base)
{
    const QString inner = path::join(base, "base");
    return !isModRoot(files, base) && isModRoot(files, inner) ? inner : base;
}

} // namespace

bool isScriptName(const QString& name)
{
    return path::hasSuffix(name, ".cs"_L1);
}

bool isModRoot(const Files& files, const QString& folder)
{
    return std::ranges::any_of(files.list(folder), [&](const QString& name) {
        return name.compare("scripts.vl2"_L1, Qt::CaseInsensitive) == 0 ||
               (name.compare("scripts/"_L1, Qt::CaseInsensitive) == 0 &&
                holdsTribesFiles(files, path::join(folder, name.chopped(1)), 2));
    });
}

Contents GameFile::read(const Files& files, qint64 limit) const
{
    if (archive && !stamp(files).exists())
        return std::nullopt;
    const ReadResult bytes = archive ? archive->read(name, limit) : files.readStart(path, limit);
    return bytes ? Contents(*bytes) : std::nullopt;
}

std::shared_ptr<const GameFiles> GameFiles::of(const Mod& mod)
{
    return mod.cache->get<GameFiles>(mod.files, {}, [&](const Files& files) {
        Mod recorded = mod;
        recorded.files = files;
        return std::make_shared<const GameFiles>(recorded);
    });
}

GameFiles::GameFiles(const Mod& mod)
{
    const Files& files = mod.files;
    QStringList own;
    listMod(files, files.root(), mod.isShallow, own);
    QStringList bases = files.baseFolders();
    for (QString& base : bases)
        base = contentFolderOf(files, base);
    if (std::ranges::none_of(own, [&](const QString& file) { return isOfTribes(files, file); }) &&
        std::ranges::none_of(bases, [&](const QString& base) { return isModRoot(files, base); }))
        return;

    for (const QString& base : bases) {
        QStringList paths;
        listMod(files, base, false, paths);
        addLayer(files, base, paths, true);
    }
    m_baseHasTextures = m_isBaseWhole && hasFromBase(files, "textures/", isPngOrJpeg);
    m_baseHasShapes = m_isBaseWhole && hasFromBase(files, "shapes/", [](const QByteArray& start) {
                          return start.size() > 1 && start[0] > 0 && start[0] < ' ' && start[1] == 0;
                      });
    addLayer(files, files.root(), own, false);
}

void GameFiles::addLayer(const Files& files, const QString& folder, const QStringList& paths, bool isFromBase)
{
    QStringList archives;
    std::ranges::copy_if(paths, std::back_inserter(archives), isArchiveName);
    archives.sort(Qt::CaseInsensitive);
    for (const QString& archive : archives)
        addArchive(files, archive, isFromBase);
    for (const QString& file : paths)
        add({path::relativeTo(folder, file), file, isFromBase});
}

void GameFiles::addArchive(const Files& files, const QString& path, bool isFromBase)
{
    Findings faults;
    const auto onDisk = files.diskPath(path);
    const bool isZip = files.readStart(path, 2).value_or("") == "PK";
    const Contents bytes = onDisk && isZip ? QByteArray() : readOrReport(files, path, {{path}}, faults);
    if (bytes) {
        const auto archive =
            onDisk && isZip ? ZipLayer::open(*onDisk) : ZipLayer::open(path::nameOf(path), *bytes);
        if (archive) {
            QStringList names;
            listArchive(**archive, {}, names);
            for (const QString& name : names)
                add({name, path::join(path, name), isFromBase, *archive, path});
            return;
        }
        faults.add(rules::file::unreadable, {{path}}, archive.error(), Text::tr("Get a fresh copy."));
    }
    m_isBaseWhole = m_isBaseWhole && !isFromBase;
    if (!isFromBase)
        m_faults.append(faults);
}

void GameFiles::add(GameFile file)
{
    GameFile& slot = m_files[file.name.toLower()];
    if (isScriptName(slot.name))
        m_hidden.push_back(slot);
    slot = std::move(file);
}

bool GameFiles::hasFromBase(const Files& files, const QString& folder,
                            bool (*isReadable)(const QByteArray&)) const
{
    for (auto file = m_files.lower_bound(folder); file != m_files.end() && file->first.startsWith(folder);
         ++file) {
        if (isReadable(file->second.read(files, 8).value_or("")))
            return true;
    }
    return false;
}

const GameFile* GameFiles::find(const QString& name) const
{
    const auto found = m_files.find(QDir::cleanPath(name.toLower().replace('\\', '/')));
    return found == m_files.end() ? nullptr : &found->second;
}

const GameFile* GameFiles::findTexture(const QString& name) const
{
    const QString stem = QDir::cleanPath("textures/" + name.toLower().replace('\\', '/'));
    for (const auto suffix : {""_L1, ".jpg"_L1, ".png"_L1, ".gif"_L1, ".bmp"_L1, ".bm8"_L1}) {
        if (const auto found = m_files.find(stem + suffix); found != m_files.end())
            return &found->second;
    }
    return nullptr;
}

} // namespace mw::effects
