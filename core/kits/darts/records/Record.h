#pragma once

#include "kits/darts/Kind.h"
#include "kits/darts/records/RecordFile.h"

namespace mw::darts {

/// One object in a file of records.
struct Declaration {
    std::shared_ptr<const RecordFile> file;
    json::Node node;
    QString pointer;

    /// `below` is a pointer within the record.
    Place place(const QString& below = {}) const { return {file->path, pointer + below}; }
    Location locate(const QString& below = {}) const { return file->document->locate(place(below)); }
    /// Its file and line, as a person would look for it.
    Text where(const QString& root) const;
};

/// All that was written under one id, and what the game makes of it.
struct Record {
    QString id;
    std::vector<Declaration> declarations; ///< The record, and then its patches.
    std::vector<Declaration> replaced;     ///< Oldest first.
    int order = 0;                         ///< Higher for one that was added later.

    /// Absent where it is unset or null.
    json::Node operator[](const QString& key) const;
    /// The declaration that gives `key`, or else the last.
    const Declaration& sourceOf(const QString& key) const;
    Place place(const QString& key, const QString& below = {}) const;
    Location locate(const QString& key, const QString& below = {}) const;

    /// Those that declare it, each once, oldest first.
    std::vector<const RecordFile*> files() const;
    /// Whether the mod declares or patches it.
    bool isOwn() const { return !declarations.back().file->isFromBase; }
    QString name() const { return (*this)["name"].string().value_or(QString()); }
    /// Its name, or else the last step of its id.
    QString title() const { return name().isEmpty() ? id.section('.', -1) : name(); }
};

struct Span {
    double from = 0;
    double to = 0;
};

/// What is wrong in the file is unset or at its default here.
struct PartRecord : Record {
    std::optional<Kind> kind;
    QString model;                    ///< As written.
    std::optional<QString> modelPath; ///< Unset where there is none, or it leaves the mod.
    QString node;                     ///< Empty for the first mesh.
    QStringList lods;
    std::optional<double> length;
    std::optional<Span> stretch;
    std::optional<double> flightSeat;
    bool isInMetres = false;
    double scale = 1;
    QMap<QString, QString> materials;
    std::optional<Value::Map> match;

    static PartRecord from(Record record, const Files& files);

    bool isInManifest() const { return declarations.front().file->role == RecordFile::Role::Manifest; }
    double millimetresPerUnit() const { return scale * (isInMetres ? 1000 : 1); }
    /// The role that a material has, if the game knows such a role.
    QString roleOf(const QString& material) const { return materials.value(material, material); }
};

struct ItemRecord : Record {
    std::optional<Kind> slot;
    Value look;
    QString model;
    bool isDesigned = false;

    static ItemRecord from(Record record);
};

} // namespace mw::darts
