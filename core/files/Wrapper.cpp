#include "files/Wrapper.h"

#include <QRegularExpression>

#include <algorithm>

namespace mw {

QString wrapperOf(const QString& path)
{
    return path.left(path.indexOf('/') + 1);
}

QString withoutWrapper(const QString& path)
{
    return path.mid(wrapperOf(path).size());
}

QString idWithoutWrapper(const QString& id)
{
    static const QRegularExpression pathStart("(?<=[:@])");
    QString plain;
    for (const QString& part : id.split(pathStart))
        plain += withoutWrapper(part);
    return plain;
}

bool isSameButForWrapper(const QString& a, const QString& b)
{
    return withoutWrapper(a) == b || a == withoutWrapper(b) || withoutWrapper(a) == withoutWrapper(b);
}

QStringList wrappersOf(const QStringList& paths)
{
    QStringList tops{QString()};
    while (!paths.isEmpty()) {
        const QString top = tops.last() + wrapperOf(paths.first().mid(tops.last().size()));
        if (top == tops.last() ||
            !std::ranges::all_of(paths, [&](const QString& path) { return path.startsWith(top); }))
            break;
        tops += top;
    }
    return tops;
}

} // namespace mw
