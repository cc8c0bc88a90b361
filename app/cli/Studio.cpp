#include "cli/Studio.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace mw::cli {

Result<QString> findStudio()
{
    for (const QStringList& folders : {QStringList{QCoreApplication::applicationDirPath()}, QStringList()}) {
        if (const QString found = QStandardPaths::findExecutable("modwright-studio", folders);
            !found.isEmpty())
            return found;
    }
    return failure(Text::tr("This needs modwright-studio, which is not installed. Install that package, or "
                            "build with MODWRIGHT_STUDIO on."));
}

QStringList studioArguments(const QString& path, const QStringList& bases)
{
    QStringList arguments;
    for (const QString& base : bases)
        arguments += "--base=" + base;
    if (!path.isEmpty())
        arguments += QFileInfo(path).absoluteFilePath();
    return arguments;
}

} // namespace mw::cli
