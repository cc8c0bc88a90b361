#include "kits/library/TileGrid.h"

#include "kits/library/Conventions.h"
#include "kits/library/ItemPreview.h"
#include "shell/Thumbnails.h"
#include "widgets/Icons.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace mw::library {
namespace {

constexpr QSize picturePoints(144, 120);

QString sizeOf(const Item& item)
{
    return item.size ? (item.size->isTypical ? "~" : "") + describeMetres(item.size->longestSide()).toString()
                     : TileGrid::tr("no size");
}

QString summaryOf(const Item& item)
{
    QStringList lines{
        item.id(), item.size ? describeMetres(item.size->metres).toString() : item.whyUnsized().toString(),
        item.entry->description, QStringList{item.entry->creator, item.entry->fileLicence}.join(" · ")};
    lines.removeAll(QString());
    return lines.join('\n');
}

/// On `line` and the one below it.
void paintName(QPainter& painter, const QString& name, const QRect& line)
{
    const QFontMetrics metrics = painter.fontMetrics();
    QString first = name;
    while (metrics.horizontalAdvance(first) > line.width() && first.contains(' '))
        first.truncate(first.lastIndexOf(' '));
    painter.drawText(line, metrics.elidedText(first, Qt::ElideRight, line.width()));
    painter.drawText(line.translated(0, line.height()),
                     metrics.elidedText(name.mid(first.size() + 1), Qt::ElideMiddle, line.width()));
}

void paintSize(QPainter& painter, const Item& item, const QRect& frame)
{
    const QFont usual = painter.font();
    QFont small = usual;
    small.setPointSizeF(small.pointSizeF() * 0.82);
    painter.setFont(small);
    const QString size = sizeOf(item);
    QRect badge(QPoint(), painter.fontMetrics().size(0, size) + QSize(7, 1));
    badge.moveBottomRight(frame.bottomRight() - QPoint(2, 2));
    QColor backing = Theme::current().field;
    backing.setAlpha(200);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backing);
    painter.drawRoundedRect(badge, 4, 4);
    painter.setPen(item.size ? Theme::current().text : Theme::current().error);
    painter.drawText(badge, Qt::AlignCenter, size);
    painter.setFont(usual);
}

} // namespace

TileGrid::TileGrid(Thumbnails& thumbnails)
    : PictureGrid({.picture = picturePoints, .narrowest = 96, .margin = 4}), m_thumbnails(thumbnails)
{
    setObjectName("libraryGrid");
    setAccessibleName(tr("Models"));
    setSelectionMode(ExtendedSelection);

    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isUpdating)
            Q_EMIT chosen();
    });
}

void TileGrid::setTiles(std::shared_ptr<const Shelf> shelf, Tiles tiles)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool areSameItems =
        std::ranges::equal(m_tiles, tiles, {}, &Shelf::Tile::assetId, &Shelf::Tile::assetId);
    const int scrolled = verticalScrollBar()->value();
    QStringList selected;
    for (const Shelf::Tile* tile : selectedTiles())
        selected += tile->assetId;

    m_shelf = std::move(shelf);
    m_tiles = std::move(tiles);
    QStringList titles;
    for (const Shelf::Tile* tile : m_tiles)
        titles += tile->item->entry->name.simplified();
    if (areSameItems && titles == names().stringList()) {
        viewport()->update();
        return;
    }
    names().setStringList(titles);
    selectionModel()->setCurrentIndex(indexOf(selected.value(0)), QItemSelectionModel::NoUpdate);
    for (const QString& id : selected.mid(0, mostInLineup))
        selectionModel()->select(indexOf(id), QItemSelectionModel::Select);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(areSameItems ? scrolled : 0);
}

TileGrid::Tiles TileGrid::selectedTiles() const
{
    Tiles selected;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        selected.insert(index == currentIndex() ? selected.begin() : selected.end(), m_tiles[index.row()]);
    return selected;
}

void TileGrid::showCurrent(const QString& assetId)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QModelIndex index = indexOf(assetId);
    if (!selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

QModelIndex TileGrid::indexOf(const QString& assetId) const
{
    const auto found = std::ranges::find(m_tiles, assetId, &Shelf::Tile::assetId);
    return found == m_tiles.end() ? QModelIndex() : names().index(int(found - m_tiles.begin()));
}

QPixmap TileGrid::pictureOf(const Shelf::Tile& tile) const
{
    if (tile.pictureKey.isEmpty())
        return {};
    return m_thumbnails.get(
        tile.pictureKey, picturePoints * devicePixelRatioF(),
        [shelf = m_shelf, item = tile.item] { return plainSceneOf(shelf->mod(), *item); });
}

void TileGrid::paintTile(QPainter& painter, const QStyleOptionViewItem& tile, const QRect& frame,
                         const QModelIndex& index) const
{
    const Shelf::Tile& shelved = *m_tiles[index.row()];
    const Theme& theme = Theme::current();
    const bool isSelected = tile.state.testFlag(QStyle::State_Selected);
    if (isSelected || tile.state.testFlag(QStyle::State_MouseOver)) {
        painter.setBrush(isSelected ? theme.selected : theme.hover);
        painter.drawRoundedRect(tile.rect.adjusted(1, 1, -1, -1), 7, 7);
    }
    paintPicture(painter, frame, pictureOf(shelved), "models");
    if (isSelected || tile.state.testFlag(QStyle::State_HasFocus)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(isSelected ? theme.accent : theme.dim, 1.5));
        painter.drawRoundedRect(frame, 6, 6);
    }
    if (shelved.worst)
        icon(*shelved.worst).paint(&painter, QRect(frame.right() - 18, frame.top() + 4, 15, 15));

    paintSize(painter, *shelved.item, frame);
    painter.setPen(theme.text);
    paintName(painter, index.data().toString(),
              {frame.left() + 2, frame.bottom() + 4, frame.width() - 2, tile.fontMetrics.height()});
}

QString TileGrid::toolTipOf(int row) const
{
    return summaryOf(*m_tiles[row]->item);
}

} // namespace mw::library
