#pragma once

#include <QListView>
#include <QStringListModel>

namespace mw {

/// Pictures with two lines of text under each, in as many columns as fit.
class PictureGrid : public QListView {
public:
    struct Shape {
        QSize picture; ///< Only its proportions count.
        int narrowest;
        int margin;
    };

protected:
    explicit PictureGrid(const Shape& shape);

    /// One for each tile.
    QStringListModel& names() { return m_names; }
    const QStringListModel& names() const { return m_names; }

    /// `frame` is the picture's part of the tile. The painter smooths, and is restored afterwards.
    virtual void paintTile(QPainter& painter, const QStyleOptionViewItem& tile, const QRect& frame,
                           const QModelIndex& index) const = 0;
    /// Plain text.
    virtual QString toolTipOf(int row) const = 0;
    /// With round corners. The icon stands in for a picture that is null.
    static void paintPicture(QPainter& painter, const QRect& frame, const QPixmap& picture,
                             const QString& iconName);

    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    int captionHeight() const { return 2 * fontMetrics().height() + 4; }

    Shape m_shape;
    QStringListModel m_names;
};

} // namespace mw
