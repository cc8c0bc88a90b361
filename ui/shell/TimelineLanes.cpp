#include "shell/TimelineLanes.h"

#include "shell/Playback.h"
#include "shell/TimelineTrack.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

namespace mw {
namespace {

constexpr int laneSwitchWidth = 22;

} // namespace

TimelineLanes::TimelineLanes(Playback& playback) : m_playback(playback)
{
    setAccessibleName(tr("Lanes"));
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always on, so that the bars stay in line with the ruler.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->setSpacing(0);
    setWidget(rows);
    connect(&playback, &Playback::lanesSwitched, this, &TimelineLanes::showLanes);
}

int TimelineLanes::headWidth() const
{
    return letterWidth(fontMetrics()) * 24 + 2 * laneSwitchWidth;
}

void TimelineLanes::setRoom(int height)
{
    m_room = height;
    fit();
}

void TimelineLanes::showSelection(const std::vector<Place>& selection)
{
    m_selection = selection;
    if (m_playback.motion())
        showLanes();
}

void TimelineLanes::fit()
{
    const int rowHeight = m_rows.empty() ? 1 : m_rows.front().track->height();
    const int fitting = std::max(m_room / rowHeight, 3);
    setFixedHeight(std::min(int(m_rows.size()), fitting) * rowHeight);
    setStyleSheet(int(m_rows.size()) > fitting ? "" : "QScrollBar::handle { background: transparent; }");
}

TimelineLanes::Row TimelineLanes::makeRow(std::size_t index)
{
    const Row row{new QWidget, new QToolButton, new QToolButton, new QToolButton,
                  new TimelineTrack(m_playback)};
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(0);
    for (QToolButton* button : {row.solo, row.mute, row.name}) {
        button->setFixedSize(button == row.name ? headWidth() - 2 * laneSwitchWidth : laneSwitchWidth,
                             row.track->height());
        button->setCheckable(true);
        button->setIconSize({14, 14});
        button->setProperty("role", "chip");
        line->addWidget(button);
    }
    line->addWidget(row.track, 1);
    // Only beside an icon does a tool button put its text on the left.
    QPixmap blank(1, 1);
    blank.fill(Qt::transparent);
    row.name->setIcon(blank);
    row.name->setIconSize(blank.size());
    row.name->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row.solo->setToolTip(tr("Solo: show only this"));
    row.mute->setToolTip(tr("Mute: hide this"));

    const auto lane = [this, index] { return m_playback.motion()->lanes[index]; };
    connect(row.solo, &QToolButton::clicked, this,
            [this, lane](bool on) { m_playback.setSolo(lane().id, on); });
    connect(row.mute, &QToolButton::clicked, this,
            [this, lane](bool on) { m_playback.setMuted(lane().id, on); });
    connect(row.name, &QToolButton::clicked, this, [this, lane] {
        if (!lane().place.isEmpty())
            Q_EMIT activated(lane().place);
        showLanes();
    });
    widget()->layout()->addWidget(row.widget);
    return row;
}

void TimelineLanes::showLanes()
{
    constexpr std::size_t mostLanes = 200;
    const std::vector<Lane>& lanes = m_playback.motion()->lanes;
    const std::size_t count = std::min(lanes.size(), mostLanes);
    const bool isAnotherCount = count != m_rows.size();
    for (; m_rows.size() > count; m_rows.pop_back())
        delete m_rows.back().widget;
    while (m_rows.size() < count)
        m_rows.push_back(makeRow(m_rows.size()));
    if (isAnotherCount)
        fit();

    for (std::size_t index = 0; index < count; ++index) {
        const Lane& lane = lanes[index];
        const Row& row = m_rows[index];
        const QString title = lane.title.toString();
        row.name->setText(
            plainButtonText(fontMetrics().elidedText(title, Qt::ElideMiddle, row.name->width() - 12)));
        row.name->setToolTip(plainToolTip(
            lane.place.isEmpty() ? title : tr("%1\nClick to select it, and again to go to it.").arg(title)));
        row.name->setObjectName("lane." + lane.id);
        row.name->setAccessibleName(title);
        row.name->setChecked(
            !lane.place.isEmpty() &&
            std::ranges::any_of(m_selection, [&](const Place& place) { return lane.place.contains(place); }));
        row.solo->setObjectName("solo." + lane.id);
        row.solo->setAccessibleName(tr("Solo %1").arg(title));
        row.solo->setChecked(m_playback.isSolo(lane.id));
        row.solo->setIcon(icon("solo", row.solo->isChecked() ? &Theme::accent : &Theme::dim));
        row.mute->setObjectName("mute." + lane.id);
        row.mute->setAccessibleName(tr("Mute %1").arg(title));
        row.mute->setChecked(m_playback.isMuted(lane.id));
        row.mute->setIcon(row.mute->isChecked() ? icon("hidden") : icon("visible", &Theme::dim));
        row.track->setLane(lane);
    }
}

} // namespace mw
