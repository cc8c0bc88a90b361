#pragma once

#include "kits/library/Shelf.h"
#include "widgets/PictureGrid.h"

namespace mw {
class Thumbnails;
}

namespace mw::library {

/// Items as pictures with their names and sizes. Only the pictures that are painted are asked for.
class TileGrid : public PictureGrid {
    Q_OBJECT

public:
    using Tiles = std::vector<const Shelf::Tile*>;

    explicit TileGrid(Thumbnails& thumbnails);

    /// The selection stays with its items, and the grid scrolls only if they are other items than before.
    void setTiles(std::shared_ptr<const Shelf> shelf, Tiles tiles);
    const Tiles& tiles() const { return m_tiles; }
    /// The current one first.
    Tiles selectedTiles() const;
    /// Makes it the whole selection, unless it is a part of it already.
    void showCurrent(const QString& assetId);

Q_SIGNALS:
    /// Only for what the user does.
    void chosen();

protected:
    void paintTile(QPainter& painter, const QStyleOptionViewItem& tile, const QRect& frame,
                   const QModelIndex& index) const override;
    QString toolTipOf(int row) const override;

private:
    QModelIndex indexOf(const QString& assetId) const;
    QPixmap pictureOf(const Shelf::Tile& tile) const;

    Thumbnails& m_thumbnails;
    std::shared_ptr<const Shelf> m_shelf;
    Tiles m_tiles;
    bool m_isUpdating = false;
};

} // namespace mw::library
