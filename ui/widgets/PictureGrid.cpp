#include "widgets/PictureGrid.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace mw {

class PictureGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PictureGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int margin = m_grid.m_shape.margin;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        m_grid.paintTile(*painter, option,
                         option.rect.adjusted(margin, margin, -margin, -margin - m_grid.captionHeight()),
                         index);
        painter->restore();
    }

private:
    PictureGrid& m_grid;
};

PictureGrid::PictureGrid(const Shape& shape) : m_shape(shape)
{
    QListView::setModel(&m_names);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Else the columns would change as it comes and goes.
    verticalScrollBar()->setSingleStep(shape.narrowest / 4);
}

void PictureGrid::paintPicture(QPainter& painter, const QRect& frame, const QPixmap& picture,
                               const QString& iconName)
{
    QBrush brush(Theme::current().field);
    if (!picture.isNull()) {
        brush = picture;
        const QSizeF size = picture.deviceIndependentSize();
        brush.setTransform(QTransform::fromTranslate(frame.left(), frame.top())
                               .scale(frame.width() / size.width(), frame.height() / size.height()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(frame, 6, 6);
    if (picture.isNull())
        icon(iconName, &Theme::faint).paint(&painter, {frame.center() - QPoint(13, 13), QSize(28, 28)});
}

void PictureGrid::resizeEvent(QResizeEvent* event)
{
    // The view wraps a row that would reach its very edge.
    const int room = viewport()->width() - 2;
    const int width = room / std::max(room / m_shape.narrowest, 1);
    const int picture = (width - 2 * m_shape.margin) * m_shape.picture.height() / m_shape.picture.width();
    setGridSize({width, picture + captionHeight() + 2 * m_shape.margin});
    QListView::resizeEvent(event);
}

bool PictureGrid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), index.isValid() ? plainToolTip(toolTipOf(index.row())) : QString(),
                       this);
    return true;
}

} // namespace mw
