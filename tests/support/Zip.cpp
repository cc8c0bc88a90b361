#include "support/Zip.h"

namespace mw::test {
namespace {

QByteArray zipNumber(qint64 number, int width)
{
    QByteArray bytes;
    for (int at = 0; at < width; ++at)
        bytes += char(number >> (8 * at));
    return bytes;
}

quint32 zipChecksum(const QByteArray& bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

} // namespace

QByteArray zipOf(const QMap<QString, QByteArray>& entries)
{
    QByteArray stored;
    QByteArray directory;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QByteArray name = entry.key().toUtf8();
        const QByteArray size = zipNumber(entry->size(), 4);
        const QByteArray header = zipNumber(20, 2) + QByteArray(8, '\0') + zipNumber(zipChecksum(*entry), 4) +
                                  size + size + zipNumber(name.size(), 4);
        directory +=
            "PK\1\2" + zipNumber(20, 2) + header + QByteArray(10, '\0') + zipNumber(stored.size(), 4) + name;
        stored += "PK\3\4" + header + name + *entry;
    }
    const QByteArray count = zipNumber(entries.size(), 2);
    return stored + directory + "PK\5\6" + QByteArray(4, '\0') + count + count +
           zipNumber(directory.size(), 4) + zipNumber(stored.size(), 4) + QByteArray(2, '\0');
}

} // namespace mw::test
