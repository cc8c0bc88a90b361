#pragma once

#include "base/Result.h"

#include <QByteArray>

namespace mw {

constexpr int maxImageSide = 16384;

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// Eight-bit RGBA with straight alpha, top row first.
struct Image {
    ImageSize size;
    QByteArray pixels;
};

bool isPngOrJpeg(const QByteArray& encoded);

/// Reads only the header.
Result<ImageSize> measureImage(const QByteArray& encoded);

/// Refuses a side longer than `maxImageSide`.
Result<Image> decodeImage(const QByteArray& encoded);

} // namespace mw
