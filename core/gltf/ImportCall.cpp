#include "gltf/ImportCall.h"

#include "json/Document.h"

#include <QStandardPaths>

namespace mw::gltf {
namespace {

constexpr int longestImportSeconds = 120;
constexpr QLatin1StringView importOutput("imported.glb");

QString findImporter()
{
    const QString here = QCoreApplication::applicationDirPath();
    const QString near = QStandardPaths::findExecutable("modwright-import", {here, here + "/../bin"});
    return near.isEmpty() ? "modwright-import" : near;
}

} // namespace

ImportCall::~ImportCall()
{
    m_process.disconnect();
    m_process.kill();
    m_process.waitForFinished();
}

void ImportCall::start(const QString& file, const ImportOptions& options)
{
    m_file = QFileInfo(file).fileName();
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(findImporter(),
                    {file, m_folder.filePath(importOutput), formatNumber(options.scale),
                     QString::number(options.triangles), options.up ? axisId(*options.up) : "auto"});
}

Result<Imported> ImportCall::result()
{
    if (m_process.error() == QProcess::FailedToStart)
        return failure(Text::tr("Importing needs modwright-import, which could not be started: %1.")
                           .with(m_process.errorString()));
    const Value reply = json::Document(m_process.readAllStandardOutput()).root().value();
    if (const QString reason = reply["error"].toDisplay(); !reason.isEmpty())
        return failure(Text::verbatim(reason));
    QFile glb(m_folder.filePath(importOutput));
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0 ||
        !glb.open(QIODevice::ReadOnly))
        return failure(
            Text::tr("The importer stopped while it read %1, so the file is probably damaged. Export "
                     "it again, as glTF if you can.")
                .with(inQuotes(m_file)));
    return Imported{glb.readAll(), ImportReport::fromValue(reply)};
}

Result<Imported> importInChildProcess(const QString& file, const ImportOptions& options)
{
    ImportCall call;
    call.start(file, options);
    call.process().waitForFinished(longestImportSeconds * 1000);
    if (call.process().state() != QProcess::NotRunning)
        return failure(
            Text::tr("%1 was not imported within %2 seconds. Convert it with \"modwright import\".")
                .with(inQuotes(file), longestImportSeconds));
    return call.result();
}

} // namespace mw::gltf
