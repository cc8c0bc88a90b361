#include "review/overview/ContactSheet.h"

#include "base/Inert.h"
#include "review/overview/StandingLook.h"
#include "shell/Thumbnails.h"
#include "widgets/Icons.h"

#include <QScrollBar>

namespace mw::overview {
namespace {

constexpr QSize cardPicture(224, 168);

/// What tells it from others of its name.
QString subtitleOf(const Entry& entry)
{
    const AssetRef& asset = entry.asset();
    if (!asset.group.isEmpty())
        return asset.group.toString();
    return asset.name.endsWith('/' + entry.name) ? asset.name.section('/', 0, -2) : asset.id;
}

QRect badgeFor(const QPainter& painter, const QString& text)
{
    return {QPoint(), painter.fontMetrics().size(0, text) + QSize(29, 4)};
}

void paintBadge(QPainter& painter, const QRect& badge, const QIcon& sign, const QString& text,
                const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().field);
    painter.drawRoundedRect(badge, 5, 5);
    sign.paint(&painter, {badge.left() + 4, badge.center().y() - 7, 15, 15});
    painter.setPen(color);
    painter.drawText(badge.adjusted(23, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace

ContactSheet::ContactSheet(const Reviewer& reviewer, Thumbnails& thumbnails)
    : PictureGrid({.picture = cardPicture, .narrowest = 160, .margin = 6}), m_reviewer(reviewer),
      m_thumbnails(thumbnails)
{
    setAccessibleName(tr("Contact sheet"));

    // These read on across the ends of rows, where the view's own keys would stop.
    for (const auto& [key, step] : {std::pair(Qt::Key_Left, -1), std::pair(Qt::Key_Right, 1)}) {
        addAction(QString(), QKeySequence(key), this, [this, by = step] {
            if (const QModelIndex next = names().index(currentIndex().row() + by); next.isValid())
                setCurrentIndex(next);
        })->setShortcutContext(Qt::WidgetShortcut);
    }
    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    connect(&reviewer, &Reviewer::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &ContactSheet::turned);
}

void ContactSheet::setEntries(std::vector<const Entry*> entries, const QString& wanted)
{
    {
        const QSignalBlocker quiet(this);
        const QString before = current() != nullptr ? current()->asset().id : QString();
        const int scrolled = verticalScrollBar()->value();
        QStringList titles;
        for (const Entry* entry : entries)
            titles += inert(entry->name.simplified());
        m_survey = m_reviewer.survey();
        m_entries = std::move(entries);
        names().setStringList(titles);
        executeDelayedItemsLayout();
        setCurrentIndex(names().index(0));
        verticalScrollBar()->setValue(scrolled);
        setCurrent(before);
        setCurrent(wanted);
        scrollTo(currentIndex());
    }
    Q_EMIT turned();
}

const Entry* ContactSheet::current() const
{
    return currentIndex().isValid() ? m_entries[currentIndex().row()] : nullptr;
}

void ContactSheet::setCurrent(const QString& id)
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry* entry) { return entry->asset().id == id; });
    if (found != m_entries.end())
        setCurrentIndex(names().index(int(found - m_entries.begin())));
}

void ContactSheet::advance()
{
    setCurrentIndex(names().index(std::min(currentIndex().row() + 1, names().rowCount() - 1)));
}

QPixmap ContactSheet::pictureOf(const Entry& entry) const
{
    const QStringList key{"sheet", entry.asset().id, m_survey->fingerprints.value(entry.asset().id),
                          m_survey->workspace->origin().bases().join('\n')};
    return m_thumbnails.get(
        key.join(' '), cardPicture * devicePixelRatioF(), [survey = m_survey, asset = entry.asset()] {
            Scene scene = survey->workspace->read(survey->report->files, asset)->preview({}).scene;
            scene.notice = {}; // It would cover so small a picture.
            return scene;
        });
}

void ContactSheet::paintTile(QPainter& painter, const QStyleOptionViewItem& tile, const QRect& frame,
                             const QModelIndex& index) const
{
    const Entry& entry = *m_entries[index.row()];
    const Theme& theme = Theme::current();
    const QFontMetrics& metrics = tile.fontMetrics;
    const bool isCurrent = index == currentIndex();
    if (isCurrent || tile.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(isCurrent && hasFocus() ? QPen(theme.accent, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(isCurrent ? theme.selected : theme.hover);
        painter.drawRoundedRect(QRectF(tile.rect).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);
    }
    paintPicture(painter, frame, pictureOf(entry), entry.asset().kit->id());
    paintBadges(painter, entry, frame);

    const QRect line(frame.left() + 2, frame.bottom() + 5, frame.width() - 4, metrics.height());
    painter.setPen(theme.text);
    painter.drawText(line, metrics.elidedText(index.data().toString(), Qt::ElideMiddle, line.width()));
    painter.setPen(theme.dim);
    painter.drawText(
        line.translated(0, line.height()),
        metrics.elidedText(inert(subtitleOf(entry).simplified()), Qt::ElideMiddle, line.width()));
}

void ContactSheet::paintBadges(QPainter& painter, const Entry& entry, const QRect& frame) const
{
    const Theme& theme = Theme::current();
    if (const auto worst = entry.tally.worst()) {
        const auto count = QString::number(entry.findings.count(*worst));
        QRect badge = badgeFor(painter, count);
        badge.moveTopRight(frame.topRight() + QPoint(-4, 4));
        paintBadge(painter, badge, icon(*worst), count, theme.text);
    }
    const Standing standing = m_reviewer.marks().value(entry.asset().id).standing();
    if (standing == Standing::Unmarked)
        return;
    const StandingLook look = lookOf(standing);
    const QString name = standing == Standing::Lapsed ? tr("Changed") : standingName(standing).toString();
    QRect badge = badgeFor(painter, name);
    badge.moveBottomLeft(frame.bottomLeft() + QPoint(4, -4));
    paintBadge(painter, badge, icon(look.icon, look.color), name, theme.*look.color);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.*look.color, 1.5));
    painter.drawRoundedRect(frame, 6, 6);
}

void ContactSheet::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!m_survey || !m_entries.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().dim);
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     m_survey->overview.entries.empty() ? tr("There are no assets here.")
                                                        : tr("No asset matches."));
}

QString ContactSheet::toolTipOf(int row) const
{
    const QString& id = m_entries[row]->asset().id;
    return id + '\n' + m_reviewer.marks().value(id).comment;
}

} // namespace mw::overview
