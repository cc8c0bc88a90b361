#include "kits/bikes/blender/EditMemory.h"

#include "files/Path.h"
#include "files/Sha256.h"
#include "kits/bikes/blender/Comparing.h"
#include "kits/bikes/blender/Source.h"
#include "json/Editor.h"

#include <QSaveFile>
#include <QStandardPaths>

namespace mw::bikes {
namespace {

constexpr int memoryFormat = 1;

/// In the order of `Aspect`.
const QStringList& aspectIds()
{
    static const QStringList ids{"presence", "name", "mounting", "tag", "material-name"};
    return ids;
}

QByteArray readOwnFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<> writeOwnFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return failure(Text::tr("%1 cannot be written: %2.").with(path, file.errorString()));
    return {};
}

/// Every build copies these from the spec again, and an old copy must not be put back over a new one.
bool comesFromSpec(const ModelEdit& edit, const Bike& bike)
{
    const gltf::Index root = bike.rig->root();
    return edit.aspect == Aspect::Tag && root && edit.name == bike.rig->document().nodes()[*root].name &&
           std::ranges::any_of(specFields(), [&](const SpecField& spec) {
               return spec.rootProperty == edit.tag && !bike.specValue(spec.field.key).isNull();
           });
}

/// Leaves only what was done after an export that was saved together with it.
void dropExported(ModelEdits& edits, const gltf::Document& exported)
{
    const NamedParts parts(exported, edits);
    const NamedParts plain(exported, {});
    // Materials are compared by position, which an export may shuffle.
    std::erase_if(edits, [&](const ModelEdit& edit) {
        return edit.aspect == Aspect::MaterialName ? plain.material(edit.name).has_value()
                                                   : parts.contains(edit);
    });
}

} // namespace

EditMemory::EditMemory(const Origin& origin, const QString& modelPath)
    : m_model(QDir(origin.top()).filePath(modelPath))
{
    const QString stem = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/bike-edits/" +
                         path::stemOf(modelPath) + '-' + sha256(m_model.toUtf8()).left(16);
    m_file = stem + ".json";
    m_exportFile = stem + ".export";
}

Result<EditMemory::Record> EditMemory::load() const
{
    const json::Document document(readOwnFile(m_file));
    const json::Node top = document.root();
    if (const auto format = top["format"].number(); format > memoryFormat)
        return failure(Text::tr("%1 has format %2, from a newer Modwright. This one reads format %3.")
                           .with(m_file, *format, memoryFormat));
    Record record{{}, top["savedSha256"].string().value_or("")};
    for (const json::Node edit : top["edits"]) {
        if (const qsizetype aspect = aspectIds().indexOf(edit["aspect"].string().value_or("")); aspect >= 0)
            record.edits.push_back({Aspect(aspect), edit["name"].string().value_or(""),
                                    edit["tag"].string().value_or(""), edit["was"].value(),
                                    edit["now"].value()});
    }
    return record;
}

Result<> EditMemory::store(const Record& record) const
{
    if (record.edits.empty())
        return forget();
    Value::List rows;
    for (const ModelEdit& edit : record.edits) {
        Value::Map row{{"name", edit.name}, {"aspect", aspectIds()[int(edit.aspect)]}};
        if (edit.aspect == Aspect::Tag)
            row.push_back({"tag", edit.tag});
        row.insert(row.end(), {{"was", edit.was}, {"now", edit.now}});
        rows.emplace_back(row);
    }
    return writeOwnFile(m_file, json::newFile(Value::Map{{"format", memoryFormat},
                                                         {"model", m_model},
                                                         {"savedSha256", record.savedSha256},
                                                         {"edits", rows}}));
}

Result<> EditMemory::forget() const
{
    if (QFile file(m_file); file.exists() && !file.remove())
        return failure(Text::tr("%1 cannot be deleted: %2.").with(m_file, file.errorString()));
    return {};
}

Result<ModelEdits> EditMemory::forget(const ModelEdits& unwanted) const
{
    return load().and_then([&](Record record) {
        std::erase_if(record.edits, [&](const ModelEdit& edit) {
            return std::ranges::any_of(unwanted,
                                       [&](const ModelEdit& other) { return edit.hasSubjectOf(other); });
        });
        return store(record).map([&] { return record.edits; });
    });
}

Result<ModelEdits> EditMemory::recall(const QByteArray& onDisk) const
{
    return load().map([&](const Record& record) {
        if (record.edits.empty() || sha256(onDisk) == record.savedSha256)
            return record.edits;
        const gltf::Document exported(m_model, onDisk);
        ModelEdits lacked = exported.isSound() ? lackedBy(exported, record.edits) : record.edits;
        // Where this cannot be written, the next call comes to the same result.
        if (lacked.size() < record.edits.size())
            std::ignore = store({lacked, record.savedSha256});
        return lacked;
    });
}

void EditMemory::noteExport(const QByteArray& exported, const QByteArray& onDisk) const
{
    std::ignore = load().and_then([&](const Record& record) {
        return store({lackedBy(gltf::Document(m_model, exported), record.edits), record.savedSha256});
    });
    QFile::remove(m_exportFile);
    if (exported != onDisk)
        std::ignore = writeOwnFile(m_exportFile, sha256(onDisk).toLatin1() + exported);
}

Contents EditMemory::takeExport(const QByteArray& onDisk) const
{
    const QByteArray noted = readOwnFile(m_exportFile);
    QFile::remove(m_exportFile);
    const QByteArray replaced = sha256(onDisk).toLatin1();
    return noted.startsWith(replaced) ? Contents(noted.mid(replaced.size())) : std::nullopt;
}

Result<ModelEdits> EditMemory::remember(const QByteArray& before, const Bike& saved) const
{
    const Contents exported = takeExport(before);
    const gltf::Document old(m_model, before.isEmpty() ? exported.value_or("") : before);
    auto edits = recall(before);
    if (!edits || !saved.hasNodes() || !old.isSound())
        return edits;

    const gltf::Document& current = saved.rig->document();
    ModelEdits fresh = editsBetween(old, current);
    std::erase_if(fresh, [&](const ModelEdit& edit) { return comesFromSpec(edit, saved); });
    if (exported)
        dropExported(fresh, gltf::Document(m_model, *exported));
    edits = merged(*edits, fresh, old, current);
    return store({*edits, sha256(current.bytes())}).map([&] { return *edits; });
}

std::vector<Text> rememberSaved(const Origin& origin, const Files& saved, const Change& change)
{
    std::vector<Text> notices;
    for (const FileChange& file : change.files()) {
        const std::optional<Bike> bike = file.after ? bikeExportedTo(saved, file.path) : std::nullopt;
        if (!bike)
            continue;
        const auto edits = EditMemory(origin, file.path).remember(file.before.value_or(""), *bike);
        const QString source = origin.shown(sourcePathOf(bike->mod, bike->id));
        const Text warning = Text::tr("The next export of %1 would overwrite edits to %2.")
                                 .with(source, origin.shown(file.path));
        if (!edits)
            notices.push_back(Text::tr("%1 They could not be remembered: %2").with(warning, edits.error()));
        else if (edits->empty())
            notices.push_back(warning);
        else
            notices.push_back(
                Text::tr("%1 They are remembered: \"modwright bike script\" makes them in Blender, "
                         "and \"modwright bike reapply\" puts them back after an export.")
                    .with(warning));
    }
    return notices;
}

} // namespace mw::bikes
