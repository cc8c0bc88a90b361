#include "review/compare/Side.h"

#include "files/Path.h"
#include "files/Wrapper.h"
#include "review/pack/LeftOut.h"

namespace mw::compare {

bool isByProduct(const Files& files, const QString& file)
{
    for (QString folder = path::folderOf(file); !folder.isEmpty(); folder = path::folderOf(folder)) {
        if (whyLeftOut(files, folder + '/'))
            return true;
    }
    return whyLeftOut(files, file).value_or(LeftOut::ModwrightFile) != LeftOut::ModwrightFile;
}

bool isNamedByPath(const AssetRef& asset, const Origin& origin)
{
    return asset.name == origin.shown(asset.files.first());
}

QString rootAround(const QStringList& roots, const QString& path)
{
    QString deepest;
    for (const QString& root : roots) {
        if (root.size() > deepest.size() && path::isWithin(root, path))
            deepest = root;
    }
    return deepest;
}

Side::Side(const Version& version) : m_version(version)
{
    const Origin& origin = workspace().origin();
    const Files& files = report().files;
    for (const QString& folder : report().folders) {
        for (const QString& name : files.list(folder)) {
            const QString file = path::join(folder, name);
            if (!name.endsWith('/') && path::isWithin(origin.focus(), file) && !isByProduct(files, file))
                m_listed += file;
        }
    }
    if (origin.scope() != Origin::Scope::Folder) {
        for (const auto& asset : report().assets)
            m_listed += asset->asset.files;
        m_listed.removeIf([&](const QString& file) { return !files.exists(file) || files.isFromBase(file); });
    }
    index();
}

void Side::index()
{
    m_paths.clear();
    m_owners.clear();
    for (const QString& file : m_listed)
        m_paths.insert(nameOf(file), file);
    for (const auto& asset : report().assets) {
        for (const QString& file : asset->asset.files)
            m_owners[nameOf(file)].push_back(&asset->asset);
    }
}

std::pair<Side, Side> Side::aligned(const Version& before, const Version& after)
{
    Side older(before);
    Side newer(after);
    const QString& oldFocus = before.workspace.origin().focus();
    const QString& newFocus = after.workspace.origin().focus();
    if (older.m_listed.contains(oldFocus) && newer.m_listed.contains(newFocus)) {
        older.m_focusName = newer.nameOf(newFocus);
    } else {
        const QStringList oldNames = older.m_paths.keys();
        const QStringList newTops = wrappersOf(newer.m_paths.keys());
        qsizetype most = 0;
        for (const QString& oldTop : wrappersOf(oldNames)) {
            for (const QString& newTop : newTops) {
                const qsizetype shared = std::ranges::count_if(oldNames, [&](const QString& name) {
                    return newer.m_paths.contains(newTop + name.mid(oldTop.size()));
                });
                if (shared > most) {
                    most = shared;
                    older.m_top = oldTop;
                    newer.m_top = newTop;
                }
            }
        }
    }
    older.index();
    newer.index();
    return {older, newer};
}

QString Side::nameOf(const QString& path) const
{
    if (!m_focusName.isEmpty() && path == workspace().origin().focus())
        return m_focusName;
    const QString shown = workspace().origin().shown(path);
    return shown.startsWith(m_top) ? shown.mid(m_top.size()) : shown;
}

QString Side::plainIdOf(const AssetRef& asset) const
{
    const bool isPath = isNamedByPath(asset, workspace().origin());
    return asset.kind + ':' + (isPath ? nameOf(asset.files.first()) : asset.name);
}

QString Side::idOf(const AssetRef& asset) const
{
    const bool collides = asset.id != asset.kind + ':' + asset.name;
    return collides ? plainIdOf(asset) + '@' + nameOf(asset.files.first()) : plainIdOf(asset);
}

QString Side::unwrapped(QString text) const
{
    if (!m_focusName.isEmpty())
        return text.replace(path::nameOf(workspace().origin().focus()), m_focusName);
    return m_top.isEmpty() ? text : text.remove(m_top);
}

Files Side::filesFor(const QString& name) const
{
    return report().files.within(rootAround(report().roots, m_paths.value(name)));
}

const json::Document& Side::documentOf(const QString& name) const
{
    std::shared_ptr<const json::Document>& document = m_documents[name];
    if (!document)
        document = std::make_shared<const json::Document>(contents(name).value_or(""));
    return *document;
}

Contents Side::contents(const QString& name) const
{
    return m_paths.contains(name) ? filesFor(name).contents(m_paths[name]) : std::nullopt;
}

} // namespace mw::compare
