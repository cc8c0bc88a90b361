#include "files/Encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace mw {
namespace {

constexpr QByteArrayView utf8Mark("\xEF\xBB\xBF");

} // namespace

Encoding::Encoding(const QByteArray& file) : m_marked(QStringConverter::encodingForData(file)) {}

QByteArray Encoding::decode(const QByteArray& file) const
{
    if (!m_marked)
        return file;
    if (m_marked == QStringConverter::Utf8)
        return file.mid(utf8Mark.size());
    QStringDecoder decoder(*m_marked);
    return QString(decoder(file)).toUtf8();
}

QByteArray Encoding::encode(const QByteArray& text) const
{
    if (!m_marked)
        return text;
    if (m_marked == QStringConverter::Utf8)
        return utf8Mark.toByteArray() + text;
    QStringEncoder encoder(*m_marked, QStringConverter::Flag::WriteBom);
    return encoder(QString::fromUtf8(text));
}

} // namespace mw
