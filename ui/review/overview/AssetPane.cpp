#include "review/overview/AssetPane.h"

#include "base/Inert.h"
#include "review/overview/StandingLook.h"
#include "session/Session.h"
#include "shell/Playback.h"
#include "shell/ProblemWaivers.h"
#include "viewport/Viewport.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace mw::overview {

AssetPane::AssetPane(Session& session, Reviewer& reviewer)
    : m_session(session), m_reviewer(reviewer), m_viewport(new Viewport), m_playback(new Playback(this)),
      m_name(new ElidedLabel), m_facts(new ElidedLabel({}, Qt::ElideMiddle)), m_standing(new ElidedLabel),
      m_list(new QListWidget), m_approve(markButton(Standing::Approved, tr("Approve"),
                                                    tr("A approves and moves on; U takes a mark back"))),
      m_flag(markButton(Standing::NeedsWork, tr("Needs work"), tr("N marks it and starts a comment"))),
      m_comment(new QPlainTextEdit)
{
    m_viewport->setMinimumSize(300, 160);
    m_viewport->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_name->setObjectName("reviewedName");
    m_name->setProperty("role", "title");
    m_facts->setProperty("role", "dim");
    m_standing->setObjectName("standing");
    m_standing->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_list->setObjectName("assetFindings");
    m_list->setAccessibleName(tr("The asset's findings"));
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMaximumHeight(12 * fontMetrics().lineSpacing());
    for (QLabel* label : {m_name, m_facts, m_standing})
        label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_comment->setObjectName("comment");
    m_comment->setProperty("role", "field");
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("A comment for the author. Enter moves on."));
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    m_comment->installEventFilter(this);
    addPlayButton();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_approve);
    buttons->addWidget(m_flag);
    buttons->addWidget(m_standing, 1);
    auto* below = new QVBoxLayout;
    below->setContentsMargins(12, 10, 12, 10);
    below->setSpacing(6);
    below->addWidget(m_name);
    below->addWidget(m_facts);
    below->addWidget(m_list, 1);
    below->addLayout(buttons);
    below->addWidget(m_comment);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_viewport, 1);
    column->addLayout(below, 1);

    // The last asset must not stand under the next one's name for long enough to be judged.
    m_patience.setSingleShot(true);
    m_patience.setInterval(200);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_staged.clear();
        m_viewport->setScene(
            std::make_shared<const Scene>(Scene{.notice = m_id.isEmpty() ? Text() : Text::tr("Reading…")}),
            Viewport::Framing::Reset);
        m_playback->setMotion(nullptr, true);
    });
    connect(&session, &Session::shownChanged, this, &AssetPane::showScene);
    connect(&reviewer, &Reviewer::marksChanged, this, &AssetPane::showMark);
    connect(m_playback, &Playback::momentChanged, m_viewport, &Viewport::setMoment);
    connect(m_comment, &QPlainTextEdit::textChanged, this,
            [this] { m_reviewer.comment(m_id, m_comment->toPlainText()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_viewport->setSelection(
            {row >= 0 && row < std::ssize(m_findings) ? m_findings[row].location.place : Place()});
    });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (index.row() < std::ssize(m_findings))
            Q_EMIT findingChosen(Finding(m_findings[index.row()]));
    });
    offerWaivers(*m_list, session, m_findings);
    followTheme();
}

void AssetPane::addPlayButton()
{
    auto* button = new QToolButton(m_viewport);
    button->move(6, 6);
    button->setAccessibleName(tr("Play or pause"));
    button->setToolTip(tr("Play or pause"));
    button->setIcon(icon("pause"));
    button->hide();
    connect(button, &QToolButton::clicked, this,
            [this] { m_playback->setPlaying(!m_playback->isPlaying()); });
    connect(m_playback, &Playback::playingChanged, button,
            [button](bool isPlaying) { button->setIcon(icon(isPlaying ? "pause" : "play")); });
    connect(m_playback, &Playback::motionChanged, button,
            [this, button] { button->setVisible(m_playback->motion() != nullptr); });
}

QPushButton* AssetPane::markButton(Standing standing, const QString& title, const QString& help)
{
    auto* button = new QPushButton(icon(lookOf(standing).icon, lookOf(standing).color), title);
    button->setCheckable(true);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this,
            [this, standing](bool isOn) { mark(isOn ? standing : Standing::Unmarked); });
    return button;
}

void AssetPane::setEntry(const Entry* entry)
{
    constexpr std::size_t mostListed = 100;
    m_id = entry != nullptr ? entry->asset().id : QString();
    setEnabled(entry != nullptr);
    m_name->setText(entry != nullptr ? inert(entry->name.simplified()) : QString());
    QStringList facts{m_id, entry != nullptr ? describeWeight(*entry) : QString()};
    facts.removeAll(QString());
    m_facts->setText(inert(facts.join(" · ")));

    m_list->clear();
    m_findings = entry != nullptr ? entry->findings : Findings();
    std::ranges::stable_sort(m_findings, {}, &Finding::severity);
    const std::size_t all = m_findings.size();
    if (all > mostListed)
        m_findings.erase(m_findings.begin() + mostListed, m_findings.end());
    for (const Finding& finding : m_findings)
        (new QListWidgetItem(icon(finding.severity), inert(finding.message.toString().simplified()), m_list))
            ->setToolTip(plainToolTip(finding.hint.toString()));
    if (all > mostListed)
        m_list->addItem(tr("And %1 more.").arg(all - mostListed));
    if (entry != nullptr && all == 0)
        m_list->addItem(tr("The checks found nothing."));
    m_list->setEnabled(all > 0);
    showMark();
    showScene();
}

void AssetPane::mark(Standing standing)
{
    if (m_id.isEmpty())
        return;
    m_reviewer.mark(m_id, standing);
    if (standing == Standing::NeedsWork)
        startComment();
}

void AssetPane::startComment()
{
    m_comment->setFocus();
    m_comment->moveCursor(QTextCursor::End);
}

void AssetPane::showScene()
{
    const std::shared_ptr<const Shown>& shown = m_session.shown();
    if (!shown || shown->asset.id != m_id)
        return m_patience.start();
    m_patience.stop();
    if (!isVisible() || shown->scene == m_viewport->scene())
        return;
    const bool isAnother = std::exchange(m_staged, m_id) != m_id;
    m_viewport->setScene(shown->scene, isAnother ? Viewport::Framing::Reset : Viewport::Framing::Keep);
    m_playback->setMotion(shown->scene->motion, isAnother);
}

void AssetPane::showMark()
{
    const Mark mark = m_reviewer.marks().value(m_id);
    m_approve->setChecked(mark.standing() == Standing::Approved);
    m_flag->setChecked(mark.standing() == Standing::NeedsWork);
    m_standing->setText(m_id.isEmpty() ? QString() : mark.describe().toString());
    setStyleProperty(m_standing, "role", lookOf(mark.standing()).role);
    const QSignalBlocker quiet(m_comment);
    if (m_comment->toPlainText() != mark.comment)
        m_comment->setPlainText(mark.comment);
}

void AssetPane::followTheme()
{
    m_viewport->setViewStyle({.dark = Theme::current().isDark});
}

void AssetPane::showEvent(QShowEvent* /*event*/)
{
    m_playback->setHeld(false);
    showScene();
}

void AssetPane::hideEvent(QHideEvent* /*event*/)
{
    m_playback->setHeld(true);
}

void AssetPane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        followTheme();
    QWidget::changeEvent(event);
}

bool AssetPane::eventFilter(QObject* watched, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const int key = press != nullptr && !press->modifiers().testFlag(Qt::ShiftModifier) ? press->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return QWidget::eventFilter(watched, event);
    m_reviewer.sync();
    Q_EMIT commentEnded(key != Qt::Key_Escape);
    return true;
}

} // namespace mw::overview
