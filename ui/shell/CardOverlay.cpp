#include "shell/CardOverlay.h"

#include "session/Session.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

#include <QGridLayout>

namespace mw {
namespace {

constexpr int cardWidthInCharacters = 30;

void emptyLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace

CardOverlay::CardOverlay(Session& session, QWidget* viewport)
    : QFrame(viewport), m_session(session), m_title(new ElidedLabel), m_id(new ElidedLabel),
      m_stats(new QGridLayout), m_swatches(new QHBoxLayout), m_note(wrappedLabel({}, "dim")),
      m_neighbours(new QGridLayout), m_details(new QWidget), m_fold(new QToolButton)
{
    setObjectName("card");
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    setFont(small);
    setFixedWidth(letterWidth(fontMetrics()) * cardWidthInCharacters + 20);
    move(10, 10);
    m_title->setProperty("role", "title");
    m_id->setProperty("role", "dim");
    m_id->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_stats->setVerticalSpacing(1);
    m_swatches->setSpacing(4);
    m_neighbours->setSpacing(2);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_id, 1);
    heading->addWidget(m_fold);
    heading->setSpacing(4);
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins(0, 0, 4, 2);
    details->setSpacing(6);
    details->addLayout(m_stats);
    details->addLayout(m_swatches);
    details->addWidget(m_note);
    details->addLayout(m_neighbours);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 5, 6, 5);
    column->setSpacing(3);
    column->addLayout(heading);
    column->addWidget(m_details);

    m_fold->setObjectName("foldCard");
    m_fold->setIconSize({12, 12});
    m_fold->setFocusPolicy(Qt::TabFocus);
    m_fold->setAccessibleName(tr("Show or hide the figures"));
    m_fold->setToolTip(m_fold->accessibleName());
    connect(m_fold, &QToolButton::clicked, this, [this] {
        m_isOpen = m_details->isHidden();
        fit();
    });
    hide();
    viewport->installEventFilter(this);
    connect(&session, &Session::shownChanged, this, &CardOverlay::refresh);
    connect(&session, &Session::reportChanged, this, &CardOverlay::refresh);
}

void CardOverlay::refresh()
{
    const auto& shown = m_session.shown();
    setVisible(shown && m_session.report() && !shown->card.stats.empty());
    if (isHidden())
        return;
    const QString title = shown->content->title();
    m_title->setText(title.isEmpty() ? shown->asset.name : title);
    m_id->setText(title.isEmpty() ? QString() : shown->asset.name);
    m_note->setText(shown->card.note.toString());
    m_note->setVisible(!shown->card.note.isEmpty());
    showStats();
    showNeighbours();
    // With a style sheet, children do not inherit their parent's font.
    for (QWidget* child : findChildren<QWidget*>()) {
        if (child != m_title)
            child->setFont(font());
    }
    fit();
}

void CardOverlay::fit()
{
    const bool isOpen = m_isOpen.value_or(parentWidget()->width() >= 3 * width());
    m_details->setVisible(isOpen);
    m_fold->setIcon(icon(isOpen ? "expanded" : "collapsed", &Theme::dim));
    m_details->layout()->activate();
    layout()->invalidate();
    layout()->activate();
    resize(width(), hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
}

bool CardOverlay::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fit();
    return QFrame::eventFilter(watched, event);
}

void CardOverlay::showStats()
{
    const Card& card = m_session.shown()->card;
    int room = width();
    for (const Card::Stat& stat : card.stats)
        room = std::min(room, width() - 28 - fontMetrics().horizontalAdvance(stat.label.toString()));
    emptyLayout(m_stats);
    for (int row = 0; row < std::ssize(card.stats); ++row) {
        QLabel* label = plainLabel(card.stats[row].label.toString(), "dim");
        QLabel* value = plainLabel(card.stats[row].value.toString());
        m_stats->addWidget(label, row, 0);
        if (fontMetrics().horizontalAdvance(value->text()) > room) {
            value->setToolTip(plainToolTip(value->text()));
            value->setText(fontMetrics().elidedText(value->text(), Qt::ElideRight, room));
        }
        m_stats->addWidget(value, row, 1, Qt::AlignRight);
        label->show();
        value->show();
    }

    emptyLayout(m_swatches);
    for (const Card::Swatch& swatch : card.swatches) {
        const QString color = QColor(swatch.color).name();
        auto* chip = new QFrame;
        chip->setFixedHeight(10);
        chip->setStyleSheet("QFrame { background: " + color +
                            "; border: 1px solid #60808890; border-radius: 3px; }");
        chip->setAccessibleName(swatch.label.toString() + ' ' + color);
        chip->setToolTip(plainToolTip(chip->accessibleName()));
        m_swatches->addWidget(chip);
        chip->show();
    }
}

void CardOverlay::showNeighbours()
{
    constexpr qsizetype mostShown = 9;
    const AssetRef& current = m_session.shown()->asset;
    std::vector<const AssetRef*> kin;
    for (const auto& report : m_session.report()->assets) {
        // A name that is a path does not fit on a chip, and assets that share files come by the hundred.
        if (report->asset.kind == current.kind && report->asset.root == current.root &&
            !current.name.contains('/') && current.pointer.isEmpty())
            kin.push_back(&report->asset);
    }
    const qsizetype own = std::ranges::find(kin, current.id, &AssetRef::id) - kin.begin();
    const qsizetype first = own / mostShown * mostShown;
    QStringList ids;
    for (qsizetype at = first; kin.size() > 1 && at < std::min<qsizetype>(first + mostShown, std::ssize(kin));
         ++at)
        ids += kin[at]->id;

    if (std::exchange(m_neighbourIds, ids) != ids) {
        emptyLayout(m_neighbours);
        const int columns = ids.size() == 2 || ids.size() == 4 ? 2 : 3;
        for (int at = 0; at < ids.size(); ++at) {
            auto* chip = new QToolButton;
            chip->setObjectName(ids[at]);
            chip->setProperty("role", "chip");
            chip->setText(plainButtonText(fontMetrics().elidedText(kin[first + at]->name, Qt::ElideRight,
                                                                   (width() - 20) / columns - 10)));
            chip->setToolTip(plainToolTip(ids[at]));
            chip->setCheckable(true);
            chip->setAutoExclusive(true);
            chip->setFocusPolicy(Qt::NoFocus); // The Asset menu has keys for this.
            chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(chip, &QToolButton::clicked, this, [this, id = ids[at]] { m_session.showAsset(id); });
            m_neighbours->addWidget(chip, at / columns, at % columns);
            chip->show();
        }
    }
    for (QToolButton* chip : findChildren<QToolButton*>(current.id))
        chip->setChecked(true);
}

} // namespace mw
