#include "viewport/StageColors.h"

namespace mw {

const StageColors& StageColors::of(bool dark)
{
    static const StageColors darkColors{.sky = QColor(0x4c5360),
                                        .floor = QColor(0x111318),
                                        .tiles = QColor(0x535e71),
                                        .ink = QColor(0xeef1f6),
                                        .faintInk = QColor(0xa0a8b6),
                                        .plate = QColor(0x14, 0x16, 0x1b, 222),
                                        .selection = QColor(0xffa630),
                                        .warning = QColor(0xf5c043),
                                        .axes = {QColor(0xf25f6b), QColor(0x84cc52), QColor(0x559cf7)},
                                        .shadow = 0.85F};
    static const StageColors lightColors{.sky = QColor(0xfcfdfe),
                                         .floor = QColor(0xbec5d0),
                                         .tiles = QColor(0xc3ccd9),
                                         .ink = QColor(0x1d232e),
                                         .faintInk = QColor(0x525b6b),
                                         .plate = QColor(0xff, 0xff, 0xff, 232),
                                         .selection = QColor(0xf07800),
                                         .warning = QColor(0xb97a00),
                                         .axes = {QColor(0xdf4452), QColor(0x55a126), QColor(0x2f7be0)},
                                         .shadow = 0.66F};
    return dark ? darkColors : lightColors;
}

QColor legible(Rgb color, bool dark)
{
    const QColor given = QColor::fromRgb(color);
    glm::vec3 rgb(given.redF(), given.greenF(), given.blueF());
    const float luma = glm::dot(rgb, glm::vec3(0.299F, 0.587F, 0.114F));
    constexpr float darkest = 0.4F;
    constexpr float lightest = 0.38F;
    if (dark && luma < darkest)
        rgb = glm::mix(rgb, glm::vec3(1), (darkest - luma) / (1 - luma));
    else if (!dark && luma > lightest)
        rgb *= lightest / luma;
    return QColor::fromRgbF(rgb.r, rgb.g, rgb.b);
}

QColor withOpacity(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

} // namespace mw
