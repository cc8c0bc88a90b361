#include "kits/bikes/blender/Blender.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace mw::bikes {
namespace {

constexpr QLatin1StringView programSetting("blender/program");
constexpr QByteArrayView openedMark = "modwright: opened";

constexpr QByteArrayView exportScript = R"py(import sys

import bpy

OPTIONS: dict[str, object] = {
    "export_format": "GLB",
    "export_extras": True,
    "export_yup": True,
    "export_apply": True,
    "export_lights": False,
    "export_cameras": False,
    "use_visible": True,
    "use_active_scene": True,
}


def export(target: str) -> None:
    # Some versions carry on with the default cube when they cannot open a file.
    if not bpy.data.filepath:
        sys.exit("The file could not be opened. A newer Blender may have saved it.")
    print("modwright: opened", flush=True)
    # Options come and go between versions, and an unknown one is an error.
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {key: value for key, value in OPTIONS.items() if key in known}
    if "FINISHED" not in bpy.ops.export_scene.gltf(filepath=target, **options):
        sys.exit("The glTF exporter gave up.")


export(sys.argv[-1])
)py";

QSettings userSettings()
{
    return QSettings("Modwright", "Modwright");
}

/// Relative entries of PATH are left out, since the working directory may be a mod.
QString findOnPath(const QString& name)
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder); });
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

Text withLastWords(const Text& reason, const QByteArray& output)
{
    constexpr qsizetype mostLines = 12;
    QStringList lines = QString::fromUtf8(output).remove('\r').split('\n');
    lines.removeIf([](const QString& line) {
        return line.trimmed().isEmpty() || line == QLatin1StringView(openedMark);
    });
    return lines.isEmpty() ? reason
                           : Text::tr("%1 It said:\n%2")
                                 .with(reason, lines.last(std::min(lines.size(), mostLines)).join('\n'));
}

/// Gives the end of what Blender printed.
Result<QByteArray> waitForBlender(QProcess& blender, std::chrono::seconds timeLimit,
                                  const BuildProgress& progress)
{
    constexpr int pollMs = 100;
    constexpr qsizetype keptBytes = 8 << 10;
    const QDeadlineTimer deadline(timeLimit);
    Text stage = Text::tr("Opening the .blend");
    QByteArray output;
    while (blender.state() != QProcess::NotRunning) {
        const bool isCancelled = progress && !progress(stage);
        if (isCancelled || deadline.hasExpired()) {
            blender.kill();
            blender.waitForFinished();
            if (isCancelled)
                return failure(Text::tr("The build was cancelled."));
            return failure(withLastWords(
                Text::tr("Blender was stopped at the time limit of %1 s.").with(timeLimit.count()), output));
        }
        blender.waitForFinished(pollMs);
        output += blender.readAll();
        if (output.contains(openedMark))
            stage = Text::tr("Exporting");
        output = output.right(keptBytes);
    }
    return output + blender.readAll();
}

} // namespace

QString chosenBlender()
{
    return userSettings().value(programSetting).toString();
}

void chooseBlender(const QString& program)
{
    userSettings().setValue(programSetting, program);
}

Result<QString> findBlender(const QString& program)
{
    const QString named = program.isEmpty() ? chosenBlender() : program;
    const QString wanted = named.isEmpty() ? "blender" : named;
    QFileInfo found(QFileInfo(wanted).fileName() == wanted ? findOnPath(wanted) : wanted);
    if (found.isBundle())
        found.setFile(found.absoluteFilePath() + "/Contents/MacOS/Blender");
    if (found.isFile() && found.isExecutable())
        return found.absoluteFilePath();
    if (named.isEmpty())
        return failure(
            Text::tr("Blender was not found on PATH. Install it, or name it with --blender or with "
                     "Choose Blender in the window. --spec-only needs no Blender."));
    return failure((program.isEmpty()
                        ? Text::tr("The settings name %1 as Blender, but that is not a program. "
                                   "Use --blender, or Choose Blender in the window.")
                        : Text::tr("%1 was named as Blender, but it is not a program."))
                       .with(named));
}

Result<QByteArray> exportBlend(const QString& absoluteBlend, const BlenderOptions& options,
                               const BuildProgress& progress)
{
    const auto program = findBlender(options.program);
    if (!program)
        return failure(program.error());
    const QTemporaryDir scratch;
    QFile script(scratch.filePath("export.py"));
    if (!scratch.isValid() || !script.open(QIODevice::WriteOnly) ||
        script.write(exportScript.toByteArray()) != exportScript.size() || !script.flush())
        return failure(Text::tr("Nothing can be written in the temporary folder %1.").with(QDir::tempPath()));
    script.close();

    QFile exported(scratch.filePath("bike.glb"));
    QProcess blender;
    blender.setProcessChannelMode(QProcess::MergedChannels);
    blender.setStandardInputFile(QProcess::nullDevice());
    blender.setWorkingDirectory(scratch.path());
    // Blender believes PWD over the real working directory.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PWD", scratch.path());
    blender.setProcessEnvironment(environment);
    // Blender acts on its arguments in order, so scripts are disabled before the file is named.
    blender.start(*program,
                  {"--background", "--factory-startup", "--disable-autoexec", absoluteBlend,
                   "--python-exit-code", "1", "--python", script.fileName(), "--", exported.fileName()});
    if (!blender.waitForStarted())
        return failure(Text::tr("%1 could not be started: %2.").with(*program, blender.errorString()));

    const auto output = waitForBlender(blender, options.timeLimit, progress);
    if (!output)
        return output;
    if (blender.exitStatus() == QProcess::CrashExit)
        return failure(withLastWords(Text::tr("Blender crashed."), *output));
    if (blender.exitCode() != 0)
        return failure(
            withLastWords(Text::tr("Blender failed with status %1.").with(blender.exitCode()), *output));
    if (!exported.open(QIODevice::ReadOnly))
        return failure(withLastWords(Text::tr("Blender ended without writing a GLB."), *output));
    return exported.readAll();
}

} // namespace mw::bikes
