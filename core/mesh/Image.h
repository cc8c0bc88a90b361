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

/// Reads only the header of a PNG or JPEG. Refuses a side longer than `maxImageSide`.
Result<ImageSize> measureImage(const QByteArray& encoded);

Result<Image> decodeImage(const QByteArray& encoded);

} // namespace mw
