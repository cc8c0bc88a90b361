#include "viewport/Snapshotter.h"

#include <QSaveFile>
#include <QtEndian>

#include <libdeflate.h>

namespace mw {
namespace {

QByteArray bigEndianBytes(quint32 number)
{
    QByteArray bytes(sizeof(number), Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigEndianBytes(data.size()) + body + bigEndianBytes(libdeflate_crc32(0, body.data(), body.size()));
}

/// Unfiltered rows suit a dithered backdrop. With zlib, packing them is a sixth of a thumbnail's time.
void writeOpaquePng(const QImage& image, QIODevice& file)
{
    const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    const qsizetype rowBytes = qsizetype(rgb.width()) * 3;
    QByteArray rows;
    rows.reserve((rowBytes + 1) * rgb.height());
    for (int row = 0; row < rgb.height(); ++row)
        rows.append('\0').append(reinterpret_cast<const char*>(rgb.constScanLine(row)), rowBytes);

    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> packer(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(packer.get(), rows.size())),
                      Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_zlib_compress(packer.get(), rows.constData(), rows.size(), packed.data(), packed.size())));

    const QByteArray eightBitRgb = QByteArray::fromHex("0802000000");
    file.write("\x89PNG\r\n\x1a\n" +
               pngChunk("IHDR", bigEndianBytes(rgb.width()) + bigEndianBytes(rgb.height()) + eightBitRgb));
    file.write(pngChunk("IDAT", packed) + pngChunk("IEND", {}));
}

} // namespace

Result<> savePicture(const QImage& image, const QString& path)
{
    constexpr int jpegQuality = 90;
    const bool isJpeg = QStringList{"jpg", "jpeg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!image.isNull() && file.open(QIODevice::WriteOnly)) {
        if (!isJpeg)
            writeOpaquePng(image, file);
        if ((!isJpeg || image.save(&file, "JPEG", jpegQuality)) && file.commit())
            return {};
    }
    return failure(Text::tr("%1 cannot be written: %2.").with(path, file.errorString()));
}

} // namespace mw
