#include "session/Journal.h"

#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

#include <nlohmann/json.hpp>

namespace mw {
namespace {

constexpr int journalFormat = 1;

QDir journalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

std::unique_ptr<QLockFile> lockJournal(const QString& file)
{
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0); // Only a dead owner makes it stale, however old it is.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

struct JournalEntry {
    QString opened;
    Change change;
};

nlohmann::json encodeContents(const Contents& contents)
{
    return contents ? nlohmann::json(contents->toBase64().toStdString()) : nlohmann::json();
}

Contents decodeContents(const nlohmann::json& encoded)
{
    return encoded.is_null() ? Contents()
                             : QByteArray::fromBase64(QByteArray::fromStdString(encoded.get<std::string>()));
}

/// Nothing for a damaged journal or a newer format, which is left where it is.
std::optional<JournalEntry> readJournal(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    try {
        const auto json = nlohmann::json::parse(file.readAll().toStdString());
        JournalEntry entry{QString::fromStdString(json.at("opened"))};
        for (const auto& row : json.at("files"))
            entry.change.append({QString::fromStdString(row.at("path")), decodeContents(row.at("before")),
                                 decodeContents(row.at("after"))});
        return json.at("format") == journalFormat ? std::optional(entry) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

void writeJournal(const QString& path, const JournalEntry& entry)
{
    if (entry.change.isEmpty()) {
        QFile::remove(path);
        return;
    }
    nlohmann::json json{{"format", journalFormat}, {"opened", entry.opened.toStdString()}};
    for (const FileChange& file : entry.change.files())
        json["files"].push_back({{"path", file.path.toStdString()},
                                 {"before", encodeContents(file.before)},
                                 {"after", encodeContents(file.after)}});
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::fromStdString(json.dump()));
        file.commit();
    }
}

/// Newest first.
QStringList journalFiles()
{
    QStringList files;
    for (const QFileInfo& info : journalFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        files += info.filePath();
    return files;
}

} // namespace

Journal::Journal(QString opened)
    : m_opened(std::move(opened)),
      m_file(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{
    constexpr int delayMs = 300;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Journal::write);
}

Journal::~Journal()
{
    m_writing.waitForFinished();
    QFile::remove(m_file);
}

Change Journal::adoptOrphan()
{
    for (const QString& file : journalFiles()) {
        auto lock = lockJournal(file);
        if (const auto entry = lock ? readJournal(file) : std::nullopt; entry && entry->opened == m_opened) {
            m_file = file;
            m_lock = std::move(lock);
            return entry->change;
        }
    }
    return {};
}

void Journal::record(Change unsaved)
{
    m_unsaved = std::move(unsaved);
    if (!m_delay.isActive() && (m_lock || !m_unsaved.isEmpty()))
        m_delay.start();
}

void Journal::write()
{
    if (m_writing.isRunning())
        return m_delay.start();
    if (!m_lock && journalFolder().mkpath("."))
        m_lock = lockJournal(m_file);
    m_writing = QtConcurrent::run(writeJournal, m_file, JournalEntry{m_opened, m_unsaved});
}

QStringList Journal::orphanedPaths()
{
    QStringList paths;
    for (const QString& file : journalFiles()) {
        if (const auto entry = lockJournal(file) ? readJournal(file) : std::nullopt;
            entry && QFileInfo::exists(entry->opened))
            paths += entry->opened;
    }
    return paths;
}

} // namespace mw
