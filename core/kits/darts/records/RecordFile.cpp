#include "kits/darts/records/RecordFile.h"

#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Search.h"
#include "json/Pointer.h"

namespace mw::darts {
namespace {

constexpr int deepestRecords = 6;

bool isUnderStem(const QString& relative, QLatin1StringView stem)
{
    return relative == stem + QString(".json") || relative.startsWith(stem + QString('/'));
}

bool isJsonName(const QString& path)
{
    return path::hasSuffix(path, QLatin1StringView(".json")) && !path::hasSuffix(path, savedDartSuffix);
}

std::shared_ptr<RecordFile> readRecordFile(const Files& files, const QString& path, RecordFile::Role role,
                                           const QString& modelFolder)
{
    auto file =
        std::make_shared<RecordFile>(RecordFile{path, role, modelFolder, Files::isInBaseFolder(path)});
    const Contents bytes = readOrReport(files, path, {{path}}, file->unreadable);
    // The words of an unfinished merge still say whose file it is.
    file->document =
        std::make_shared<const json::Document>(bytes ? *bytes : files.contents(path).value_or(""));
    return file;
}

/// By its words and not its structure, so that a file stays ours while it has a syntax error.
bool mentions(const RecordFile& file, const QRegularExpression& words)
{
    static const QRegularExpression oddQuote("[“”„‟'‘’]");
    return words.match(QString::fromUtf8(file.document->text()).replace(oddQuote, "\"")).hasMatch();
}

std::shared_ptr<RecordFile> readManifest(const Files& files, const QString& path)
{
    static const QRegularExpression part(R"re("kind"\s*:\s*"(point|barrel|stem|flight)"|dartpart)re");
    if (!files.list(path::folderOf(path)).contains("parts.json"))
        return nullptr;
    auto file = readRecordFile(files, path, RecordFile::Role::Manifest, path::folderOf(path));
    const bool isOurs =
        path.endsWith(manifestPath) || (file->document->text().contains("parts") && mentions(*file, part));
    return isOurs ? file : nullptr;
}

bool mentionsDartItems(const RecordFile& file)
{
    static const QRegularExpression item(
        R"re("kind"\s*:\s*"(darts|stems|flights|points)"|"dartDesign"|"model"\s*:\s*"[^"]*dartpart)re");
    return mentions(file, item);
}

void addRecordsAt(const Mod& mod, const QString& home, RecordFiles& all)
{
    const Files& files = mod.files;
    for (const QString& place : {QString("parts.json"), QString("darts/parts.json"), QString(manifestPath)}) {
        if (const auto manifest = readManifest(files, path::join(home, place)))
            all.push_back(manifest);
    }
    RecordFiles equipment;
    for (const QString& path : filesUnder(files, path::join(home, "data"), deepestRecords)) {
        const QString relative = path::relativeTo(home, path);
        if (!isJsonName(path) || isMisplacedPartsFile(relative))
            continue;
        if (isUnderStem(relative, partsStem)) {
            all.push_back(mod.cache->get<RecordFile>(files, home + '\n' + path, [&](const Files& recorded) {
                return readRecordFile(recorded, path, RecordFile::Role::Parts, home);
            }));
            continue;
        }
        // The guide does not say where equipment is kept.
        const auto file = readRecordFile(files, path, RecordFile::Role::Equipment, home);
        const bool hasLooks = file->document->text().contains("\"look\"");
        const bool isInPlace = isUnderStem(relative, equipmentStem);
        if (mentionsDartItems(*file) ? hasLooks || isInPlace : hasLooks && isInPlace)
            equipment.push_back(file);
    }
    all.insert(all.end(), equipment.begin(), equipment.end());
}

/// The folder that `manifest` is a usual place of.
QString folderAround(const QString& manifest)
{
    QString folder = path::folderOf(manifest);
    for (const char* name : {"darts", "StreamingAssets"}) {
        if (path::nameOf(folder) != name)
            break;
        folder = path::folderOf(folder);
    }
    return folder;
}

} // namespace

json::Node RecordFile::holder() const
{
    const json::Node root = document->root();
    for (const char* key : {"parts", "dartParts", "equipment", "items"}) {
        if (root[key].isArray() && !root["id"])
            return root[key];
    }
    return role != Role::Manifest || root.isArray() ? root : json::Node();
}

std::vector<std::pair<json::Node, QString>> RecordFile::entries() const
{
    const json::Node list = holder();
    if (!list.isArray())
        return list.isObject() ? std::vector{std::pair(list, QString())}
                               : std::vector<std::pair<json::Node, QString>>();
    const QString pointer = list.pointer();
    std::vector<std::pair<json::Node, QString>> all;
    all.reserve(list.size());
    for (const json::Node entry : list)
        all.emplace_back(entry, json::below(pointer, std::ssize(all)));
    return all;
}

bool mayHoldRecords(const QString& root, const QString& path)
{
    return path::nameOf(path) == "parts.json" ||
           (path::isWithin(path::join(root, "data"), path) && isJsonName(path));
}

bool isPartsFile(const QString& relative)
{
    return isUnderStem(relative, partsStem) && isJsonName(relative);
}

bool isMisplacedPartsFile(const QString& relative)
{
    static const QRegularExpression alike(
        R"(((^|/)dart[-_ ]?parts\.json(\.txt|\.json)?|(^|/)data/dart[-_ ]?parts/.*\.json)$)",
        QRegularExpression::CaseInsensitiveOption);
    return relative.contains(alike) && !isPartsFile(relative) &&
           !path::hasSuffix(relative, savedDartSuffix) && path::nameOf(relative) != "parts.json";
}

bool hasDartEquipment(const Files& files, const QString& folder)
{
    if (!files.list(folder).contains("data/"))
        return false;
    const QString stem = path::join(folder, equipmentStem);
    return std::ranges::any_of(
        QStringList{stem + ".json"} + filesUnder(files, stem, deepestRecords), [&](const QString& path) {
            return isJsonName(path) && files.exists(path) &&
                   mentionsDartItems(*readRecordFile(files, path, RecordFile::Role::Equipment, folder));
        });
}

QString homeOf(const Mod& mod, const QString& path)
{
    const QString& root = mod.files.root();
    if (Files::isInBaseFolder(path) || path::isWithin(mod.path("data"), path))
        return root;
    for (QString folder = path::folderOf(path); folder != root && !folder.isEmpty();
         folder = path::folderOf(folder)) {
        if (const QString manifest = path::join(folder, "parts.json"); readManifest(mod.files, manifest))
            return path::isWithin(root, folderAround(manifest)) ? folderAround(manifest) : root;
    }
    return root;
}

RecordFiles ownRecordFiles(const Mod& mod, const QString& home)
{
    RecordFiles all;
    addRecordsAt(mod, home, all);
    return all;
}

RecordFiles baseRecordFiles(const Mod& mod)
{
    constexpr int deepestPack = 4;
    RecordFiles all;
    for (const QString& base : mod.files.baseFolders()) {
        QStringList packs;
        QStringList mods;
        for (const QString& path : filesUnder(mod.files, base, deepestPack)) {
            const qsizetype data = std::max(path.indexOf(partsStem), path.indexOf(equipmentStem));
            if (data > 0 && path[data - 1] == '/')
                mods += path.left(data - 1);
            else if (path::nameOf(path) == "parts.json")
                packs += folderAround(path);
        }
        QStringList homes = packs + mods;
        homes.removeDuplicates();
        for (const QString& home : homes)
            addRecordsAt(mod, home, all);
    }
    return all;
}

} // namespace mw::darts
