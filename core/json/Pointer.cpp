#include "json/Pointer.h"

namespace mw::json {

QString below(const QString& parent, const QString& key)
{
    return parent + '/' + QString(key).replace('~', "~0").replace('/', "~1");
}

QString below(const QString& parent, qsizetype index)
{
    return parent + '/' + QString::number(index);
}

QStringList stepsOf(const QString& pointer)
{
    QStringList steps = pointer.split('/').mid(1);
    for (QString& step : steps)
        step.replace("~1", "/").replace("~0", "~");
    return steps;
}

} // namespace mw::json
