#include "shell/ProblemList.h"

#include "files/Path.h"
#include "review/Listing.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

#include <QClipboard>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mw {
namespace {

QString buttonTitle(const ProblemList::Row& row)
{
    if (row.folded > 0)
        return ProblemList::tr("Show %1 more").arg(row.folded);
    if (row.isWaived)
        return ProblemList::tr("Edit the waiver…");
    return row.finding.fix ? row.finding.fix->title.toString() : QString();
}

QString detailOf(const Finding& finding)
{
    return (finding.hint.toString() + "  [" + finding.rule + ']').trimmed();
}

} // namespace

/// It gives the view its row count, and screen readers their text. The delegate reads the rows itself.
class ProblemList::Model : public QAbstractListModel {
public:
    explicit Model(ProblemList& list) : QAbstractListModel(&list), m_list(list) {}

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_list.m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const Row& row = m_list.m_rows[index.row()];
        return QString(
            (row.isWaived ? ProblemList::tr("Waived") : severityName(row.finding.severity).toString()) +
            ": " + row.finding.message.toString());
    }

    void setRows(std::vector<Row> rows)
    {
        beginResetModel();
        m_list.m_rows = std::move(rows);
        endResetModel();
    }

private:
    ProblemList& m_list;
};

class ProblemList::Delegate : public QStyledItemDelegate {
public:
    struct Parts {
        QRect sign;
        QRect message;
        QRect detail;
        QRect where;
        QRect button;
        int height = 0;
    };

    explicit Delegate(ProblemList& list) : QStyledItemDelegate(&list), m_list(list) {}

    Parts layOut(int index, int top) const
    {
        const QFontMetrics metrics = m_list.fontMetrics();
        const Row& row = m_list.m_rows[index];
        const int line = m_list.m_lineHeight;
        const int width = m_list.viewport()->width();
        const int buttonColumn = std::min(letterWidth(metrics) * 30, width / 5);
        const int whereColumn = std::min(letterWidth(metrics) * 22, width / 5);

        Parts parts{.sign = {12, top + (line - 15) / 2, 15, 15}, .height = line};
        parts.where = {width - buttonColumn - whereColumn - 16, top, whereColumn, line};
        parts.message = {36, top + 6, parts.where.left() - 48, metrics.height()};
        if (const QString title = buttonTitle(row); !title.isEmpty()) {
            const int buttonWidth = std::min(metrics.horizontalAdvance(title) + 20, buttonColumn);
            parts.button = {width - buttonWidth - 8, top + 3, buttonWidth, line - 6};
        }
        if (index != m_list.currentIndex().row())
            return parts;

        const auto wrapped = [&](const QString& text, QRect room) {
            room.setHeight(metrics.boundingRect(room, Qt::TextWordWrap, text).height());
            return room;
        };
        parts.message = wrapped(row.finding.message.toString(), parts.message);
        parts.detail = wrapped(detailOf(row.finding), {parts.message.left(), parts.message.bottom() + 6,
                                                       width - parts.message.left() - 12, 0});
        parts.height = parts.detail.bottom() + 8 - top;
        return parts;
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {1, index == m_list.currentIndex() ? layOut(index.row(), 0).height : m_list.m_lineHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const Row& row = m_list.m_rows[index.row()];
        const Parts parts = layOut(index.row(), option.rect.top());
        const auto elided = [&](const QString& text, int width, Qt::TextElideMode mode = Qt::ElideRight) {
            return option.fontMetrics.elidedText(text.simplified(), mode, width);
        };

        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect,
                              option.state.testFlag(QStyle::State_Selected) ? theme.selected : theme.hover);
        (row.isWaived ? icon("hidden", &Theme::dim) : icon(row.finding.severity)).paint(painter, parts.sign);
        painter->setPen(row.isWaived ? theme.dim : theme.text);
        const QString message = row.finding.message.toString();
        painter->drawText(parts.message, Qt::TextWordWrap | Qt::TextDontClip,
                          parts.detail.isNull() ? elided(message, parts.message.width()) : message);
        painter->setPen(theme.dim);
        painter->drawText(parts.where, Qt::AlignVCenter,
                          elided(path::nameOf(describeLocation(row.finding.location)), parts.where.width(),
                                 Qt::ElideMiddle));
        if (!parts.detail.isNull())
            painter->drawText(parts.detail, Qt::TextWordWrap, detailOf(row.finding));

        if (!parts.button.isNull()) {
            // A guess has a dashed edge: it is offered, but "Fix all" leaves it alone.
            const bool isGuess =
                row.folded == 0 && row.finding.fix && row.finding.fix->kind == FixKind::Suggested;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(
                QPen(isGuess ? theme.faint : theme.edge, 1, isGuess ? Qt::DashLine : Qt::SolidLine));
            const bool isOff = m_list.m_isReadOnly && row.folded == 0;
            painter->setBrush(isOff ? QBrush() : theme.raised);
            painter->drawRoundedRect(QRectF(parts.button).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
            painter->setPen(isOff ? theme.faint : theme.accent);
            painter->drawText(parts.button, Qt::AlignCenter,
                              elided(buttonTitle(row), parts.button.width() - 8));
        }
        painter->restore();
    }

private:
    ProblemList& m_list;
};

ProblemList::ProblemList() : m_model(new Model(*this))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setAccessibleDescription(tr("Enter goes to a problem, and Space applies its fix."));
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ProblemList::doItemsLayout()
{
    m_lineHeight = fontMetrics().height() + 12;
    QListView::doItemsLayout();
}

void ProblemList::setRows(std::vector<Row> rows, std::shared_ptr<const void> owner)
{
    const auto isCurrent = [this](const Row& row) {
        const Finding& current = m_rows[currentIndex().row()].finding;
        return row.finding.rule == current.rule && row.finding.location.place == current.location.place;
    };
    const auto kept =
        currentIndex().isValid() ? std::ranges::find_if(rows, isCurrent) - rows.begin() : std::ssize(rows);
    const int scrolled = verticalScrollBar()->value();

    m_model->setRows(std::move(rows));
    m_owner = std::move(owner);
    // Uniform rows spare the view from measuring each.
    setUniformItemSizes(kept == std::ssize(m_rows));
    setCurrentIndex(m_model->index(int(kept)));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ProblemList::setEmptyText(const QString& text, bool isGoodNews)
{
    m_emptyText = text;
    m_isGoodNews = isGoodNews;
    viewport()->update();
}

QRect ProblemList::buttonRect(int row) const
{
    return static_cast<Delegate*>(itemDelegate())->layOut(row, visualRect(m_model->index(row)).top()).button;
}

void ProblemList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    setUniformItemSizes(!current.isValid());
    doItemsLayout();
    QListView::currentChanged(current, previous);
}

void ProblemList::pressButton(int row)
{
    const Row pressed = m_rows[row];
    const auto owner = m_owner; // Whoever hears of this may replace the rows.
    if (pressed.folded > 0)
        Q_EMIT unfoldWanted(pressed.finding);
    else if (pressed.isWaived)
        Q_EMIT waiverWanted(pressed.finding);
    else if (pressed.finding.fix)
        Q_EMIT fixWanted(pressed.finding);
}

void ProblemList::mousePressEvent(QMouseEvent* event)
{
    // Rows change height when they become current, so everything is decided where the press lands.
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (buttonRect(index.row()).contains(event->pos()))
        return pressButton(index.row());
    setCurrentIndex(index);
    Q_EMIT revealWanted(Finding(m_rows[index.row()].finding));
}

void ProblemList::mouseDoubleClickEvent(QMouseEvent* event)
{
    event->accept(); // The second click would land on whichever row has moved under the pointer.
}

void ProblemList::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT revealWanted(Finding(m_rows[row].finding));
    else if (row >= 0 && event->key() == Qt::Key_Space)
        pressButton(row);
    else
        QListView::keyPressEvent(event);
}

void ProblemList::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    const Finding finding = m_rows[index.row()].finding;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (finding.fix)
        menu->addAction(icon("fix"), plainButtonText(finding.fix->title.toString()), this,
                        [this, finding] { Q_EMIT fixWanted(finding); });
    menu->addAction(tr("Copy"), this, [finding] {
        QApplication::clipboard()->setText(describeLocation(finding.location) + ": " +
                                           finding.message.toString() + '\n' + detailOf(finding));
    });
    Q_EMIT menuOpening(menu, finding);
    menu->popup(event->globalPos());
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!m_rows.empty())
        return;
    constexpr int signSize = 22;
    QPainter painter(viewport());
    QRect area = viewport()->rect();
    if (m_isGoodNews) {
        const int left =
            area.center().x() - (fontMetrics().horizontalAdvance(m_emptyText) + signSize + 8) / 2;
        icon("passed", &Theme::good)
            .paint(&painter, QRect(left, area.center().y() - signSize / 2 + 1, signSize, signSize));
        area.setLeft(signSize + 8);
    }
    painter.setPen(Theme::current().dim);
    painter.drawText(area, Qt::AlignCenter, m_emptyText);
}

} // namespace mw
