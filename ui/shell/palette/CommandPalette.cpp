#include "shell/palette/CommandPalette.h"

#include "base/Inert.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"
#include "widgets/Theme.h"

#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace mw {

class CommandPalette::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CommandPalette& palette) : QStyledItemDelegate(&palette), m_palette(palette) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const Hit& hit = m_palette.m_hits[index.row()];
        const Command& command = *hit.command;
        const QFontMetrics& metrics = option.fontMetrics;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.selected : theme.hover);
            painter->drawRoundedRect(option.rect, 5, 5);
        }
        command.icon.paint(painter, {option.rect.left() + 9, option.rect.center().y() - 7, 16, 16},
                           Qt::AlignCenter, command.run ? QIcon::Normal : QIcon::Disabled);

        QRect free = option.rect.adjusted(34, 0, -8, 0);
        if (!command.keys.isEmpty()) {
            QRect cap(QPoint(), metrics.size(0, command.keys) + QSize(14, 4));
            cap.moveTopRight({free.right(), free.top() + 5});
            painter->setPen(theme.edge);
            painter->setBrush(theme.window);
            painter->drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            painter->setPen(theme.dim);
            painter->drawText(cap, Qt::AlignCenter, command.keys);
            free.setRight(cap.left() - 10);
        }

        QTextLayout title(metrics.elidedText(command.title, Qt::ElideRight, free.width() - 12), option.font);
        QTextCharFormat found;
        found.setForeground(command.run ? theme.accent : theme.dim);
        found.setFontWeight(QFont::DemiBold);
        QList<QTextLayout::FormatRange> ranges;
        for (const qsizetype letter : hit.match.letters)
            ranges += {int(letter), 1, found};
        title.setFormats(ranges);
        title.beginLayout();
        const QTextLine line = title.createLine();
        title.endLayout();
        painter->setPen(command.run ? theme.text : theme.faint);
        title.draw(painter, QPointF(free.left(), free.top() + 7 + metrics.ascent() - line.ascent()));

        free.setLeft(free.left() + int(line.naturalTextWidth()) + 12);
        painter->setPen(command.run ? theme.dim : theme.faint);
        painter->drawText(free, Qt::AlignVCenter,
                          metrics.elidedText(command.context, Qt::ElideMiddle, free.width()));
        painter->restore();
    }

private:
    CommandPalette& m_palette;
};

CommandPalette::CommandPalette(QWidget* window)
    : QFrame(window, Qt::Popup), m_query(searchField({})), m_list(new QListWidget),
      m_foot(plainLabel({}, "dim"))
{
    setProperty("role", "palette");
    m_query->setObjectName("paletteQuery");
    m_query->setMaxLength(80);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setItemDelegate(new Delegate(*this));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus); // The keys stay with the query.
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_foot->setContentsMargins(9, 2, 9, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_query);
    column->addWidget(m_list);
    column->addWidget(m_foot);

    connect(m_query, &QLineEdit::textEdited, this, &CommandPalette::filter);
    connect(m_query->actions().last(), &QAction::triggered, this, &CommandPalette::filter);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { run(index.row()); });
}

void CommandPalette::offer(const QString& prompt, Commands commands)
{
    m_commands = std::move(commands);
    for (Command& command : m_commands) {
        command.title = inert(command.title.simplified());
        command.context = inert(command.context.simplified());
    }
    m_query->setPlaceholderText(prompt);
    m_query->setAccessibleName(prompt);
    m_query->clear();
    m_query->setFixedWidth(std::min(letterWidth(fontMetrics()) * 100, parentWidget()->width() - 48));
    filter();
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 64)));
    show();
    m_query->setFocus();
}

void CommandPalette::filter()
{
    constexpr std::size_t mostListed = 300;
    constexpr int mostInView = 12;
    m_list->clear();
    m_hits.clear();
    const QString query = m_query->text().simplified();
    for (const Command& command : m_commands) {
        if (auto match = fuzzyMatch(query, command.title, command.context))
            m_hits.push_back({&command, std::move(*match)});
    }
    // Letters strewn over a title are only a last resort.
    if (std::ranges::any_of(m_hits, [](const Hit& hit) { return hit.match.score > 0; }))
        std::erase_if(m_hits, [&](const Hit& hit) {
            return hit.match.score <= 0 && !hit.command->title.contains(query, Qt::CaseInsensitive);
        });
    std::ranges::stable_sort(m_hits, {}, [&](const Hit& hit) {
        const Command& command = *hit.command;
        return std::tuple(!command.run, -hit.match.score,
                          m_recent.isEmpty() ? 1
                                             : -m_recent.indexOf(QStringList{command.title, command.context}),
                          query.isEmpty() ? 0 : command.title.size());
    });
    m_hits.resize(std::min(m_hits.size(), mostListed));
    for (const Hit& hit : m_hits)
        m_list->addItem(hit.command->title);
    m_list->setCurrentRow(0);
    m_list->setVisible(!m_hits.empty());
    m_list->setFixedHeight(std::min(m_list->count(), mostInView) * m_list->sizeHintForRow(0));
    m_foot->setText(m_hits.empty() ? tr("Nothing matches.")
                                   : tr("Up, Down: choose · Enter: run · Escape: close"));
    layout()->activate();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int count = m_list->count();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        run(m_list->currentRow());
    else if ((key == Qt::Key_Up || key == Qt::Key_Down) && count > 0)
        m_list->setCurrentRow((m_list->currentRow() + (key == Qt::Key_Up ? count - 1 : 1)) % count);
    else if ((key == Qt::Key_PageUp || key == Qt::Key_PageDown) && count > 0)
        m_list->setCurrentRow(
            std::clamp(m_list->currentRow() + (key == Qt::Key_PageUp ? -10 : 10), 0, count - 1));
    else
        QFrame::keyPressEvent(event);
}

void CommandPalette::run(int row)
{
    if (row < 0 || !m_hits[row].command->run)
        return;
    const Command command = *m_hits[row].command;
    const QStringList name{command.title, command.context};
    m_recent.removeAll(name);
    m_recent += name;
    close();
    command.run();
}

} // namespace mw
