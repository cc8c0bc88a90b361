#include "shell/Timeline.h"

#include "session/Session.h"
#include "shell/Playback.h"
#include "shell/TimelineLanes.h"
#include "shell/TimelineTrack.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/PlainText.h"

#include <QComboBox>
#include <QScrollBar>

namespace mw {

Timeline::Timeline(Playback& playback, Session& session, QWidget& viewport)
    : m_playback(playback), m_controls(new ToolBar(16)), m_ruler(new TimelineTrack(playback)),
      m_lanes(new TimelineLanes(playback))
{
    setAccessibleName(tr("Timeline"));
    m_ruler->setObjectName("ruler");
    m_ruler->setAccessibleName(tr("Time, in milliseconds"));
    m_controls->setStyleSheet("QToolBar { border: none; padding: 2px 0 0; }");
    addTransport(viewport);
    addSpeeds();

    auto* status = new ElidedLabel;
    status->setObjectName("motionStatus");
    status->setProperty("role", "dim");
    status->setContentsMargins(10, 0, 0, 0);
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(m_controls);
    top->addWidget(status, 1);

    m_showLanes = new QAction(icon("lanes"), tr("Show the lanes"), this);
    m_showLanes->setCheckable(true);
    m_showLanes->setChecked(true);
    m_controls->addAction(m_showLanes);

    QLabel* clock = plainLabel();
    clock->setObjectName("clock");
    clock->setFixedSize(m_lanes->headWidth(), m_ruler->height());
    clock->setIndent(5);
    auto* middle = new QHBoxLayout;
    middle->addWidget(clock);
    middle->addWidget(m_ruler, 1);
    middle->addSpacing(m_lanes->verticalScrollBar()->sizeHint().width());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 2, 4);
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(middle);
    column->addWidget(m_lanes);
    hide();
    viewport.installEventFilter(this);

    connect(m_showLanes, &QAction::toggled, this, &Timeline::showMotion);
    connect(&playback, &Playback::motionChanged, this, &Timeline::showMotion);
    connect(&playback, &Playback::timeChanged, clock, [this, clock](double seconds) {
        clock->setText(tr("%1 / %2 s").arg(seconds, 0, 'f', 3).arg(m_playback.motion()->duration, 0, 'f', 3));
    });
    connect(&playback, &Playback::momentChanged, status,
            [status](const std::shared_ptr<const Moment>& moment) {
                status->setText(moment ? moment->status.toString() : QString());
            });
    connect(&session, &Session::selectionChanged, m_lanes,
            [this, &session] { m_lanes->showSelection(session.selection()); });
    connect(m_lanes, &TimelineLanes::activated, &session, [&session](const Place& place) {
        if (session.selection() == std::vector{place})
            session.reveal(place);
        else
            session.select({place});
    });
}

QAction* Timeline::addControl(const QString& id, const QString& title, const QKeySequence& key)
{
    QAction* action = m_controls->addAction(icon(id), title);
    action->setObjectName(id);
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    return action;
}

void Timeline::addTransport(QWidget& viewport)
{
    connect(addControl("rewind", tr("Go to the start"), {"Alt+Home"}), &QAction::triggered, this,
            [this] { m_playback.seek(0); });
    connect(addControl("step-back", tr("Step back"), {"Alt+Left"}), &QAction::triggered, this,
            [this] { m_playback.step(-1); });

    QAction* play = addControl("play", tr("Play or pause"), Qt::Key_Space);
    play->setShortcutContext(Qt::WidgetShortcut);
    viewport.addAction(play);
    m_ruler->addAction(play);
    connect(play, &QAction::triggered, this, [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    connect(&m_playback, &Playback::playingChanged, play, [play](bool isPlaying) {
        play->setIcon(icon(isPlaying ? "pause" : "play"));
        play->setText(isPlaying ? tr("Pause") : tr("Play"));
    });

    connect(addControl("step-on", tr("Step forward"), {"Alt+Right"}), &QAction::triggered, this,
            [this] { m_playback.step(1); });
    QAction* loop = addControl("loop", tr("Loop"));
    loop->setCheckable(true);
    loop->setChecked(true);
    connect(loop, &QAction::toggled, &m_playback, &Playback::setLooping);
}

void Timeline::addSpeeds()
{
    auto* speeds = new QComboBox;
    speeds->setObjectName("speed");
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("Speed"));
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speeds->addItem(tr("%1×").arg(formatNumber(speed)), speed);
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { m_playback.setSpeed(speeds->currentData().toDouble()); });
    m_controls->addWidget(speeds);
}

void Timeline::showMotion()
{
    const bool hasLanes = m_playback.motion() && !m_playback.motion()->lanes.empty();
    m_showLanes->setVisible(hasLanes);
    m_lanes->setVisible(hasLanes && m_showLanes->isChecked());
    setVisible(m_playback.motion() != nullptr);
}

void Timeline::showEvent(QShowEvent* /*event*/)
{
    m_playback.setHeld(false);
}

void Timeline::hideEvent(QHideEvent* /*event*/)
{
    m_playback.setHeld(true);
}

bool Timeline::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && parentWidget() != nullptr)
        m_lanes->setRoom(parentWidget()->height() / 5);
    return QWidget::eventFilter(watched, event);
}

} // namespace mw
