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

QStringList studioArguments(const QString& path, const QStringList& bases, const QStringList& contracts)
{
    QStringList arguments;
    for (const QString& base : bases)
        arguments += "--base=" + base;
    for (const QString& contract : contracts)
        arguments += "--contract=" + contract;
    if (!path.isEmpty())
        arguments += QFileInfo(path).absoluteFilePath();
    return arguments;
}

std::optional<StudioReply> nextReply(QProcess& studio, int patienceMs)
{
    while (!studio.canReadLine()) {
        if (!studio.waitForReadyRead(patienceMs))
            return std::nullopt;
    }
    const QList<QByteArray> words = studio.readLine().trimmed().split(' ');
    return StudioReply{words.first(), QString::fromUtf8(QByteArray::fromBase64(words.value(1))),
                       QByteArray::fromBase64(words.value(2))};
}

} // namespace mw::cli
