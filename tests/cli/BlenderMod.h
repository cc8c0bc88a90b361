#pragma once

#include "support/Suite.h"
#include "json/Document.h"

#include <QProcess>
#include <QTemporaryDir>

namespace mw::test {

/// A mod in a temporary folder, with programs run beside it that have a home of their own.
class BlenderMod {
public:
    struct Run {
        int status = -1;
        QString out;
        QString err;

        Value json(const QString& pointer) const
        {
            return json::Document(out.toUtf8()).find(pointer).value();
        }
    };

    BlenderMod()
    {
        environment.insert("XDG_DATA_HOME", beside("data"));
        environment.insert("XDG_CONFIG_HOME", beside("config"));
    }

    QString beside(const QString& name) const { return m_folder.filePath(name); }
    QString path(const QString& relative = {}) const { return beside("mod/" + relative); }

    static QByteArray read(const QString& absolute)
    {
        QFile file(absolute);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void write(const QString& absolute, const QByteArray& bytes)
    {
        QDir().mkpath(QFileInfo(absolute).path());
        QFile file(absolute);
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write(bytes), bytes.size());
    }

    Run run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
            return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// The line is split at spaces. The mod's folder is `mod`.
    Run modwright(const QString& line) const { return run(programPath("modwright"), line.split(' ')); }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    QTemporaryDir m_folder;
};

} // namespace mw::test
