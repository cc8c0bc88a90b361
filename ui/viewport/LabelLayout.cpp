#include "viewport/LabelLayout.h"

#include <algorithm>
#include <array>

namespace mw {
namespace {

/// On whole points, which keeps text crisp.
QRectF rectAround(const QPointF& center, const QSizeF& size)
{
    return {(center - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

} // namespace

std::optional<LabelLayout::Spot> LabelLayout::placeBeside(const QPointF& anchor, const QSizeF& size)
{
    constexpr std::array<QPointF, 8> directions{
        {{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {0, 1}}};
    constexpr double nearestGap = 11;
    for (const double gap : {nearestGap, 26.0, 48.0, 72.0}) {
        for (const QPointF& direction : directions) {
            const bool isDiagonal = direction.x() != 0 && direction.y() != 0;
            const QPointF offset(direction.x() * (gap + size.width() / 2),
                                 direction.y() * (gap + size.height() / 2));
            const QRectF rect = rectAround(anchor + offset, size);
            if (take(rect))
                return Spot{rect, gap > nearestGap || isDiagonal};
        }
    }
    return std::nullopt;
}

std::optional<LabelLayout::Spot> LabelLayout::placeOn(const QPointF& anchor, const QSizeF& size)
{
    for (const double rows : {0.0, -1.0, 1.0}) {
        const QRectF rect = rectAround(anchor + QPointF(0, rows * size.height()), size);
        if (take(rect))
            return Spot{rect, false};
    }
    return std::nullopt;
}

bool LabelLayout::take(const QRectF& rect)
{
    const QRectF padded = rect.adjusted(-2, -2, 2, 2);
    const auto overlaps = [&](const QRectF& taken) { return taken.intersects(padded); };
    if (!m_view.contains(padded) || std::ranges::any_of(m_taken, overlaps))
        return false;
    m_taken.push_back(rect);
    return true;
}

} // namespace mw
