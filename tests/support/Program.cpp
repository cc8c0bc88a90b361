#include "support/Program.h"

#include "support/Suite.h"

#include <QProcess>

namespace mw::test {

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun modwright(const QString& line, const QString& folder)
{
    return runProgram(programPath("modwright"),
                      QProcess::splitCommand(line).replaceInStrings("$DATA", dataPath()), folder);
}

} // namespace mw::test
