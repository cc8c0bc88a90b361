#pragma once

#include "base/Result.h"

#include <QProcess>
#include <QStringList>

#include <optional>

namespace mw::cli {

/// The path of `modwright-studio`, which does all that needs graphics: beside this program, or on PATH.
Result<QString> findStudio();

/// The arguments that make it open PATH over the bases. They go last.
QStringList studioArguments(const QString& path, const QStringList& bases, const QStringList& contracts = {});

/// One line that the studio wrote with `studio::reply`.
struct StudioReply {
    QByteArray word;
    QString text;
    QByteArray bytes;
};

/// Nothing once the studio has ended, or has been silent for `patienceMs`.
std::optional<StudioReply> nextReply(QProcess& studio, int patienceMs = -1);

} // namespace mw::cli
