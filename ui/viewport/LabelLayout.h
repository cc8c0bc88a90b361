#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace mw {

/// Finds room for labels, first come first served, so that none covers another or leaves the view.
class LabelLayout {
public:
    struct Spot {
        QRectF rect;
        bool needsLeader; ///< It is too far from its anchor to be read as belonging to it.
    };

    explicit LabelLayout(const QRectF& view) : m_view(view) {}

    void keepClear(const QRectF& rect) { m_taken.push_back(rect); }

    /// Beside the anchor if there is room, else further out. Nothing if it is crowded all round.
    std::optional<Spot> placeBeside(const QPointF& anchor, const QSizeF& size);
    /// Centred on the anchor, or just above or below it.
    std::optional<Spot> placeOn(const QPointF& anchor, const QSizeF& size);

private:
    bool take(const QRectF& rect);

    QRectF m_view;
    std::vector<QRectF> m_taken;
};

} // namespace mw
