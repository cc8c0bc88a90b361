#include "files/Files.h"

#include "files/FolderLayer.h"
#include "files/Path.h"
#include "files/Search.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <ranges>

namespace mw {
namespace {

qint64 nextSnapshotSerial()
{
    static std::atomic<qint64> last = 1;
    return ++last;
}

} // namespace

Files::Files(std::shared_ptr<const Layer> own, std::vector<std::shared_ptr<const Layer>> bases)
    : m_own(std::move(own)), m_bases(std::move(bases)), m_serial(nextSnapshotSerial())
{
}

Files Files::within(const QString& root) const
{
    Files view = *this;
    view.m_root = root;
    return view;
}

Files Files::recording(Footprint* footprint) const
{
    Files view = *this;
    view.m_footprint = footprint;
    return view;
}

void Files::record(const std::shared_ptr<const SharedFootprint>& footprint) const
{
    if (m_footprint != nullptr)
        m_footprint->add(footprint);
}

void Files::recordGlimpse(const QString& path, std::function<bool(const Files&)> isSame) const
{
    if (m_footprint != nullptr)
        m_footprint->addGlimpse(path, findUnrecorded(path).stamp, std::move(isSame));
}

bool Files::isAsRecorded(const Footprint& footprint, const QString& path, const Stamp& stamp) const
{
    if (findUnrecorded(path).stamp == stamp)
        return true;
    const auto [first, last] = footprint.glimpses.equal_range(path);
    return first != last &&
           std::all_of(first, last, [&](const auto& glimpse) { return glimpse.second(recording(nullptr)); });
}

bool Files::matches(const SharedFootprint& footprint) const
{
    if (const qint64 verdict = footprint.verdict; std::abs(verdict) == m_serial)
        return verdict > 0;
    const bool isSame = matches(static_cast<const Footprint&>(footprint));
    footprint.verdict = isSame ? m_serial : -m_serial;
    return isSame;
}

bool Files::matches(const Footprint& footprint) const
{
    return std::ranges::all_of(
               footprint.files,
               [&](const auto& file) { return isAsRecorded(footprint, file.first, file.second); }) &&
           std::ranges::all_of(
               footprint.listings,
               [&](const auto& folder) { return recording(nullptr).list(folder.first) == folder.second; }) &&
           std::ranges::all_of(footprint.borrowed, [&](const auto& other) { return matches(*other); });
}

bool Files::matches(const Footprint& footprint, const EditedFiles& edited) const
{
    const auto isUnaffected = [&](const QString& path) {
        const auto file = footprint.files.find(path);
        return file == footprint.files.end() || isAsRecorded(footprint, path, file->second);
    };
    return std::ranges::all_of(edited.paths(), isUnaffected) &&
           std::ranges::all_of(footprint.borrowed,
                               [&](const auto& other) { return matches(*other, edited); });
}

std::optional<EditedFiles> Files::editedSince(const Files& earlier) const
{
    if (m_own != earlier.m_own || m_bases != earlier.m_bases)
        return std::nullopt;
    const std::map<QString, Unsaved> none;
    const auto& now = m_unsaved ? *m_unsaved : none;
    const auto& before = earlier.m_unsaved ? *earlier.m_unsaved : none;
    const auto state = [](const auto& file) {
        return std::tie(file.first, file.second.stamp.size, file.second.stamp.version);
    };
    std::vector<std::pair<QString, Unsaved>> differing;
    std::ranges::set_symmetric_difference(now, before, std::back_inserter(differing), {}, state, state);

    EditedFiles edited;
    for (const auto& [path, unsaved] : differing) {
        const auto isOwnIn = [&, &path = path](const Files& files) {
            const Found found = files.findUnrecorded(path);
            return found.unsaved != nullptr || (found.layer != nullptr && found.layer == m_own.get());
        };
        if (!isOwnIn(*this) || !isOwnIn(earlier))
            return std::nullopt;
        if (edited.paths().isEmpty() || edited.paths().last() != path)
            edited.add(path);
    }
    return edited;
}

bool Files::admits(const Change& change) const
{
    return std::ranges::all_of(change.files(), [&](const FileChange& file) {
        if (isInBaseFolder(file.path))
            return false;
        return file.before ? contents(file.path) == file.before : !exists(file.path) || isFromBase(file.path);
    });
}

Files Files::with(const Change& change) const
{
    auto unsaved = m_unsaved ? *m_unsaved : std::map<QString, Unsaved>();
    for (const FileChange& file : change.files())
        unsaved[file.path] = {file.after,
                              file.after ? Stamp{file.after->size(), 0, qHash(*file.after)} : Stamp()};
    Files changed = *this;
    changed.m_unsaved = std::make_shared<const std::map<QString, Unsaved>>(std::move(unsaved));
    changed.m_serial = nextSnapshotSerial();
    return changed;
}

Files::Found Files::findIn(const Layer& layer, const QString& root, const QString& path)
{
    QString real = root;
    real.reserve(path.size());
    const Layer::Entry* entry = nullptr;
    const QString below = path::relativeTo(root, path);
    for (const QStringView step : QStringTokenizer(below, u'/')) {
        const Layer::Listing& listing = layer.list(real);
        const auto found = listing.find(QString::fromRawData(step.data(), step.size()));
        if (found == listing.end())
            return {};
        entry = &found->second;
        if (entry->linkTarget)
            real = *entry->linkTarget;
        else
            (real.isEmpty() ? real : real.append('/')).append(step);
        if (entry->linkTarget && (path::isWithin("..", real) || !path::isWithin(root, real)))
            return {.stamp = {.size = 0}, .escapes = true};
    }
    return {.stamp = entry->stamp, .layer = &layer, .pathInLayer = real};
}

QStringList Files::baseFolders() const
{
    QStringList folders;
    for (std::size_t number = 1; number <= m_bases.size(); ++number)
        folders += path::join(m_root, number == 1 ? "<base>" : QString("<base %1>").arg(number));
    return folders;
}

bool Files::isInBaseFolder(const QString& path)
{
    return path.startsWith("<base") || path.contains("/<base");
}

std::optional<std::pair<const Layer*, QString>> Files::splitBaseFolder(const QString& path) const
{
    const QStringList folders = isInBaseFolder(path) ? baseFolders() : QStringList();
    for (qsizetype index = 0; index < folders.size(); ++index) {
        if (path::isWithin(folders[index], path))
            return std::pair(m_bases[index].get(), path::relativeTo(folders[index], path));
    }
    return std::nullopt;
}

Files::Found Files::findUnrecorded(const QString& path) const
{
    if (!path::isWithin(m_root, path))
        return {.escapes = true};

    if (const auto inBase = splitBaseFolder(path))
        return inBase->second.isEmpty() ? Found{.layer = inBase->first}
                                        : findIn(*inBase->first, {}, inBase->second);

    if (m_unsaved && m_unsaved->contains(path)) {
        if (const Unsaved& file = m_unsaved->at(path); file.contents)
            return {.stamp = file.stamp, .unsaved = &*file.contents};
    } else if (m_own) {
        if (Found own = findIn(*m_own, m_root, path); own.stamp.exists())
            return own;
    }
    for (const auto& base : std::views::reverse(m_bases)) {
        if (Found under = findIn(*base, {}, path::relativeTo(m_root, path)); under.stamp.exists())
            return under;
    }
    return {};
}

Files::Found Files::find(const QString& path) const
{
    Found found = findUnrecorded(path);
    if (m_footprint != nullptr)
        m_footprint->add(path, found.stamp);
    return found;
}

ReadResult Files::read(const QString& path) const
{
    return readStart(path, maxFileBytes);
}

ReadResult Files::readStart(const QString& path, qint64 length) const
{
    const Found found = find(path);
    if (found.escapes)
        return tl::unexpected(ReadError{ReadError::Cause::OutsideRoot});
    if (!found.stamp.exists())
        return tl::unexpected(ReadError{ReadError::Cause::Missing});
    if (found.stamp.size > maxFileBytes)
        return tl::unexpected(ReadError{ReadError::Cause::TooLarge});
    return found.unsaved != nullptr ? found.unsaved->left(length)
                                    : found.layer->read(found.pathInLayer, length);
}

Contents Files::contents(const QString& path) const
{
    const ReadResult bytes = read(path);
    return bytes ? Contents(*bytes) : std::nullopt;
}

std::optional<QString> Files::diskPath(const QString& path) const
{
    const Found found = find(path);
    const auto* folder = dynamic_cast<const FolderLayer*>(found.layer);
    return folder != nullptr ? std::optional(folder->diskPath(found.pathInLayer)) : std::nullopt;
}

Stamp Files::stamp(const QString& path) const
{
    return find(path).stamp;
}

bool Files::isFromBase(const QString& path) const
{
    const Layer* layer = find(path).layer;
    return layer != nullptr && layer != m_own.get();
}

bool Files::isRepeated(const QString& path) const
{
    if (!m_own)
        return false;
    const Layer::Listing& listing = m_own->list(path::folderOf(path));
    const auto entry = listing.find(path::nameOf(path));
    return entry != listing.end() && entry->second.isRepeated;
}

QStringList Files::list(const QString& folder) const
{
    QStringList names;
    const Found own = isInBaseFolder(folder)                      ? findUnrecorded(folder)
                      : !m_own || !path::isWithin(m_root, folder) ? Found()
                      : folder == m_root ? Found{.layer = m_own.get(), .pathInLayer = folder}
                                         : findIn(*m_own, m_root, folder);
    if (own.layer != nullptr) {
        for (const auto& [name, entry] : own.layer->list(own.pathInLayer)) {
            if (!entry.isFolder || !entry.linkTarget)
                names += entry.isFolder ? name + '/' : name;
        }
    }
    // The slash may move a folder past names that start alike.
    if (!std::ranges::is_sorted(std::as_const(names)))
        names.sort();
    if (m_unsaved) {
        for (auto file = m_unsaved->lower_bound(folder);
             file != m_unsaved->end() && file->first.startsWith(folder); ++file) {
            if (!path::isWithin(folder, file->first))
                continue;
            const QString below = path::relativeTo(folder, file->first);
            const bool exists = file->second.contents.has_value();
            const QString name = exists && below.contains('/') ? below.left(below.indexOf('/') + 1) : below;
            const auto at = std::lower_bound(names.cbegin(), names.cend(), name);
            if (const bool isListed = at != names.cend() && *at == name; exists && !isListed)
                names.insert(at, name);
            else if (!exists && isListed)
                names.erase(at);
        }
    }
    if (m_footprint != nullptr)
        m_footprint->listings.emplace(folder, names);
    return names;
}

std::optional<QString> Files::resolve(const QString& file, const QString& reference) const
{
    if (startsWithDrive(reference) || reference.startsWith('/') || reference.startsWith('\\'))
        return std::nullopt;
    const QString inMod =
        QDir::cleanPath(path::join(path::relativeTo(m_root, path::folderOf(file)), reference));
    if (path::isWithin("..", inMod))
        return std::nullopt;
    return path::join(m_root, inMod);
}

std::optional<QString> Files::findIgnoringCase(const QString& path) const
{
    QString real = m_root;
    const QStringList steps = path::relativeTo(m_root, path).split('/');
    for (qsizetype step = 0; step < steps.size(); ++step) {
        const QString wanted = step + 1 < steps.size() ? steps[step] + '/' : steps[step];
        const QStringList names = list(real);
        const auto found = names.contains(wanted) ? std::ranges::find(names, wanted)
                                                  : std::ranges::find(names, foldedName(wanted), foldedName);
        if (found == names.end())
            return std::nullopt;
        real = path::join(real, found->section('/', 0, 0));
    }
    return real;
}

} // namespace mw
