#include "kits/library/upkeep/Adding.h"

#include "files/Path.h"
#include "files/Sha256.h"
#include "kits/library/Conventions.h"
#include "kits/library/Credits.h"
#include "kits/library/upkeep/Recording.h"
#include "kits/library/upkeep/Source.h"
#include "json/Editor.h"
#include "json/Pointer.h"

namespace mw::library {
namespace {

/// The deepest folder that holds all of these models and the files that they link to.
QString commonFolder(const std::vector<Incoming>& models)
{
    QString folder = models.empty() ? QString() : path::folderOf(models.front().path);
    for (const Incoming& model : models) {
        for (const QString& file : model.measure.linked + QStringList{model.path}) {
            while (!path::isWithin(folder, file))
                folder = path::folderOf(folder);
        }
    }
    return folder;
}

/// Gathers the files and the receipt's new entries of one intake.
class PackFiller {
public:
    PackFiller(const Mod& mod, const Intake& intake, std::shared_ptr<const Pack> pack)
        : m_intake(intake), m_pack(std::move(pack)), m_folder(packFolder(mod, intake.pack)),
          m_files(mod.files.within(m_folder))
    {
        if (m_pack) {
            for (const Entry& entry : m_pack->entries)
                m_idOfHash.insert(entry.sha256, entry.id);
        }
    }

    void refuse(const QString& file, const Text& reason)
    {
        m_result.refusals.push_back(Text::tr("%1 was left out. %2").with(inQuotes(file), reason));
    }

    void add(const Source& source, const std::vector<Incoming>& models)
    {
        const std::size_t before = m_entries.size();
        const QString top = commonFolder(models);
        const QString archive = m_intake.archive.isEmpty() ? source.name() : m_intake.archive;
        for (const Incoming& model : models)
            add(model, top, archive);
        if (m_entries.size() == before)
            return;
        if (!source.archiveSha256().isEmpty())
            m_archives.push_back({archive, source.archiveSha256()});
        if (!m_notice)
            m_notice = source.notice();
    }

    Addition finish()
    {
        if (!m_entries.empty()) {
            m_result.edits += m_pack ? extendReceipt() : newReceipt();
            addLicenceNotice();
            m_result.edits += addCredit(m_files, m_folder, creator(), m_intake.licence);
            const auto scale = stated("sharedMetresPerUnit").number();
            if (!m_intake.height && !m_intake.length && !m_intake.metresPerUnit)
                m_result.notes.push_back(
                    scale ? Text::tr("No size was given, so the pack's scale holds: one unit is %1 m.")
                                .with(*scale)
                          : Text::tr("No size was given. The new models join the catalog once they, or their "
                                     "pack, have one."));
        }
        return std::move(m_result);
    }

private:
    json::Node stated(const char* key) const { return m_pack ? m_pack->root()[key] : json::Node(); }
    QString creator() const
    {
        return m_intake.creator.isEmpty() ? textOf(stated("creator")) : m_intake.creator;
    }
    Contents held(const QString& file) const
    {
        const QString path = path::join(m_folder, file);
        return m_written.contains(file) ? m_written[file]
               : m_files.exists(path)   ? m_files.contents(path).value_or("")
                                        : Contents();
    }

    void write(const QString& file, const QByteArray& bytes)
    {
        if (held(file) != bytes)
            m_result.edits.push_back({path::join(m_folder, file), WriteFile{bytes}});
        m_written.insert(file, bytes);
    }

    void add(const Incoming& model, const QString& top, const QString& archive)
    {
        const auto inPack = [&](const QString& file) {
            return path::join(modelsFolder, path::relativeTo(top, file));
        };
        const QString file = inPack(model.path);
        const bool isListed =
            m_written.contains(file) || (m_pack && m_pack->listedPaths.contains(path::join(m_folder, file)));
        // The same text beside other buffers is another model.
        if (m_idOfHash.contains(model.measure.sha256) && (isListed || model.linked.empty())) {
            m_result.notes.push_back(
                Text::tr("%1 is already there, as %2.")
                    .with(inQuotes(model.path), inQuotes(m_idOfHash[model.measure.sha256])));
            return;
        }
        std::map<QString, QByteArray> files = model.linked;
        files[model.path] = model.bytes;
        for (const auto& [path, bytes] : files) {
            const Contents other = held(inPack(path));
            if ((other && other != bytes) || (isListed && path == model.path))
                return refuse(
                    model.path,
                    Text::tr(
                        "The pack has another file called %1. Replace that item, or choose another pack.")
                        .with(inQuotes(inPack(path))));
        }

        for (const auto& [path, bytes] : model.linked) {
            if (!m_written.contains(inPack(path)))
                m_hashes.push_back({inPack(path), sha256(bytes)});
            write(inPack(path), bytes);
        }
        write(file, model.bytes);
        record(model, file, archive);
    }

    void record(const Incoming& model, const QString& file, const QString& archive)
    {
        const QString stem = path::stemOf(file);
        const QString id = freeId(stem, [&](const QString& wanted) {
            return m_ids.contains(wanted) || (m_pack && m_pack->find(wanted) != nullptr);
        });
        Value::Map entry{{"id", id},
                         {"name", titleFrom(stem)},
                         {"file", file},
                         {"archive", archive},
                         {"sha256", model.measure.sha256}};
        if (!model.convertedFrom.isEmpty())
            entry.insert(entry.end(),
                         {{"originalFile", model.convertedFrom}, {"originalSha256", model.originalSha256}});
        for (const auto& [key, said] :
             {std::pair("creator", m_intake.creator), std::pair("license", m_intake.licence),
              std::pair("kind", m_intake.kind)}) {
            if (m_pack && !said.isEmpty() && said != textOf(stated(key)))
                entry.push_back({key, said});
        }
        if (!m_intake.tags.isEmpty())
            entry.push_back({"tags", m_intake.tags});
        addSize(model.measure.bounds, entry);

        m_entries.emplace_back(entry);
        m_licences.push_back({file, Value::Map{{"license", m_intake.licence}, {"basis", model.basis()}}});
        m_ids.insert(id);
        m_idOfHash.insert(model.measure.sha256, id);
        m_result.ids += m_intake.pack + '/' + id;
        if (m_result.first.isEmpty())
            m_result.first = {path::join(m_folder, file)};
        for (const QString& note : model.notes)
            m_result.notes.push_back(Text::tr("%1: %2").with(model.convertedFrom, note));
    }

    void addSize(const Box& bounds, Value::Map& entry) const
    {
        // The scale of a pack that exists stays as it is, so another scale becomes each item's length.
        std::optional<double> length = m_intake.length;
        if (m_pack && m_intake.metresPerUnit &&
            m_intake.metresPerUnit != stated("sharedMetresPerUnit").number())
            length = *Value(float(bounds.longestSide() * *m_intake.metresPerUnit)).number();
        const bool isTypical = !m_intake.sizeNote.isEmpty();
        for (const SizeKey& size : sizeKeys()) {
            if (const auto metres = size.isHeight ? m_intake.height : length;
                metres && size.isTypical == isTypical)
                entry.push_back({size.key, *metres});
        }
        if (isTypical && (length || m_intake.height))
            entry.push_back({"typicalNote", m_intake.sizeNote});
    }

    Edits newReceipt() const
    {
        Value::Map receipt{{"format", receiptFormat},
                           {"creator", m_intake.creator},
                           {"license", m_intake.licence},
                           {"kind", m_intake.kind.isEmpty() ? "item" : m_intake.kind}};
        if (m_intake.metresPerUnit)
            receipt.push_back({"sharedMetresPerUnit", *m_intake.metresPerUnit});
        if (m_intake.metresPerUnit && !m_intake.sizeNote.isEmpty())
            receipt.push_back({"sharedMetresPerUnitNote", m_intake.sizeNote});
        receipt.push_back({"items", m_entries});
        for (const auto& [key, table] : tables()) {
            if (!table->empty())
                receipt.push_back({key, *table});
        }
        return {{path::join(m_folder, receiptName), WriteFile{json::newFile(receipt)}}};
    }

    Edits extendReceipt() const
    {
        Edits edits;
        for (const Value& entry : m_entries)
            edits.push_back({m_pack->receipt, InsertValue{"/items/-", entry}});
        for (const auto& [key, table] : tables()) {
            for (const auto& [name, value] : *table) {
                // A hash that is recorded is never replaced in passing.
                if (!stated(key).member(name))
                    edits.push_back(
                        {m_pack->receipt, SetValue{json::below(QString('/') + key, name), value}});
            }
        }
        return edits;
    }

    std::array<std::pair<const char*, const Value::Map*>, 3> tables() const
    {
        return {{{"fileLicences", &m_licences}, {"fileHashes", &m_hashes}, {"archiveHashes", &m_archives}}};
    }

    void addLicenceNotice()
    {
        QStringList notices = m_files.list(m_folder);
        notices.removeIf([](const QString& name) { return !isLicenceName(name); });
        const bool isStated =
            m_notice
                ? std::ranges::any_of(notices, [&](const QString& name) { return held(name) == m_notice; })
                : !notices.isEmpty() && m_intake.licence == textOf(stated("license"));
        const QString name = notices.isEmpty() ? licenceName : idFrom(m_intake.licence) + '-' + licenceName;
        if (!isStated && !held(name))
            write(name, m_notice.value_or(QString("The models by %1 in this pack are licensed under %2.\n")
                                              .arg(creator(), m_intake.licence)
                                              .toUtf8()));
    }

    const Intake& m_intake;
    std::shared_ptr<const Pack> m_pack; ///< Null for a new one.
    QString m_folder;
    Files m_files;
    QHash<QString, QByteArray> m_written;
    QHash<QString, QString> m_idOfHash;
    QSet<QString> m_ids;
    Value::List m_entries;
    Value::Map m_licences;
    Value::Map m_hashes;
    Value::Map m_archives;
    Contents m_notice;
    Addition m_result;
};

} // namespace

Result<Addition> addModels(const Mod& mod, const Intake& intake, const AddingProgress& progress)
{
    if (const auto sound = checkIntake(mod, intake); !sound)
        return failure(sound.error());
    std::vector<Source> sources;
    qsizetype total = 0;
    for (const QString& path : intake.sources) {
        auto source = Source::open(path);
        if (!source)
            return failure(source.error());
        total += source->models().size();
        sources.push_back(std::move(*source));
    }

    PackFiller filler(mod, intake, readPack(mod, intake.pack));
    qsizetype done = 0;
    for (Source& source : sources) {
        std::vector<Incoming> models;
        for (const QString& file : source.models()) {
            if (progress && !progress(done++, total))
                return failure(Text::tr("Adding was cancelled."));
            if (auto model = source.read(file))
                models.push_back(std::move(*model));
            else
                filler.refuse(file, model.error());
        }
        filler.add(source, models);
    }
    return filler.finish();
}

} // namespace mw::library
