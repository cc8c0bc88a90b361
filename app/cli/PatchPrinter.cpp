#include "cli/PatchPrinter.h"

#include "base/Inert.h"

#include <QByteArrayList>

#include <cstdio>

namespace mw::cli {

void printPatch(const QByteArray& patch)
{
    QByteArrayList lines = patch.split('\n');
    for (QByteArray& line : lines) {
        const QString text = QString::fromUtf8(line.endsWith('\r') ? line.chopped(1) : line);
        if (const QString safe = inert(text); safe != text)
            line = safe.toUtf8();
    }
    const QByteArray bytes = lines.join('\n');
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

} // namespace mw::cli
