#include "shell/Stage.h"

#include "scene/Motion.h"
#include "session/Session.h"
#include "shell/CardOverlay.h"
#include "shell/Playback.h"
#include "shell/PreviewChoices.h"
#include "shell/Timeline.h"
#include "shell/ViewMenus.h"
#include "viewport/GizmoTool.h"
#include "viewport/Viewport.h"
#include "widgets/Banners.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/PlainText.h"

#include <QActionGroup>
#include <QSplitter>

namespace mw {
namespace {

/// The places of the scene's items that the selection names, or lies inside.
std::vector<Place> placesInScene(const Scene& scene, const std::vector<Place>& selection)
{
    std::vector<Place> places;
    const auto collect = [&](const auto& items) {
        for (const auto& item : items) {
            const bool isSelected =
                !item.place.isEmpty() && std::ranges::any_of(selection, [&](const Place& place) {
                    return item.place.contains(place);
                });
            if (isSelected && std::ranges::find(places, item.place) == places.end())
                places.push_back(item.place);
        }
    };
    collect(scene.markers);
    collect(scene.lines);
    collect(scene.parts);
    return places;
}

float sizeOnStage(const Scene& scene)
{
    Box box = scene.bounds;
    if (scene.motion)
        box.add(scene.motion->bounds);
    return box.longestSide();
}

} // namespace

Stage::Stage(Session& session)
    : m_session(session), m_viewport(new Viewport), m_gizmo(new GizmoTool(*m_viewport)),
      m_playback(new Playback(this)), m_banners(new Banners), m_menus(new ViewMenus(session, *m_viewport)),
      m_toolBar(new ToolBar), m_splitter(new QSplitter)
{
    new CardOverlay(session, m_viewport);
    buildToolBar();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_toolBar);
    column->addWidget(m_banners);
    column->addWidget(m_splitter, 1);
    column->addWidget(new Timeline(*m_playback, session, *m_viewport));
    m_splitter->addWidget(m_viewport);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);
    m_splitter->setHandleWidth(1);
    m_viewport->installEventFilter(this);

    connect(&session, &Session::shownChanged, this, &Stage::showScene);
    connect(&session, &Session::reportChanged, this, [this] {
        if (m_bookmark && !m_session.isRevealing() && m_session.report() &&
            m_session.report()->find(m_bookmark->assetId) != nullptr)
            m_session.showAsset(m_bookmark->assetId);
        else if (m_session.report())
            m_bookmark.reset();
        if (!m_session.shown())
            showScene(true);
    });
    connect(&session, &Session::selectionChanged, this, &Stage::showSelection);
    connect(&session, &Session::revealed, this, [this] { frameRevealed(); });
    connect(&session, &Session::aboutToClose, this, &Stage::remember);
    connect(&session, &Session::opened, this, [this] {
        m_banners->withdrawAll();
        m_bookmark = m_session.isOpen() && !m_session.isRevealing()
                         ? preferences::bookmark(m_session.workspace()->origin().opened())
                         : std::nullopt;
        showScene(true);
    });
    connect(m_playback, &Playback::momentChanged, m_viewport, &Viewport::setMoment);
    connect(m_viewport, &Viewport::picked, this, &Stage::pick);
    connect(m_gizmo, &GizmoTool::hintChanged, this, &Stage::hintChanged);
    connect(m_gizmo, &GizmoTool::edited, this, [this](const Assignments& assignments) {
        const int steps = m_session.draft().history().index();
        if (!m_session.assign(assignments, tr("Drag %1").arg(assignments.front().key)) ||
            steps == m_session.draft().history().index())
            m_gizmo->revert();
    });
}

void Stage::buildToolBar()
{
    const auto addTool = [this](const QString& id, const QString& title, const QKeySequence& key,
                                const QString& help) {
        QAction* action = m_toolBar->addAction(icon(id), title);
        action->setObjectName(id);
        action->setShortcut(key);
        action->setToolTip(
            plainToolTip(tr("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)) + '\n' + help));
        m_tools += action;
        return action;
    };
    auto* modes = new QActionGroup(this);
    const auto addMode = [&](GizmoTool::Mode mode, QAction* action) {
        action->setCheckable(true);
        action->setChecked(mode == m_gizmo->mode());
        modes->addAction(action);
        connect(action, &QAction::triggered, m_gizmo, [this, mode] { m_gizmo->setMode(mode); });
    };
    addMode(GizmoTool::Mode::Select, addTool("select", tr("Select"), {"Alt+1"}, tr("Shows no gizmo.")));
    addMode(GizmoTool::Mode::Move,
            addTool("move", tr("Move"), {"Alt+2"}, tr("Drag the selected socket or collider, or press G.")));
    addMode(GizmoTool::Mode::Rotate,
            addTool("rotate", tr("Rotate"), {"Alt+3"}, tr("Drag a ring, or press R.")));
    addMode(GizmoTool::Mode::Resize,
            addTool("resize", tr("Resize"), {"Alt+4"}, tr("Drag one face of the selected collider.")));
    m_separators += m_toolBar->addSeparator();

    QAction* snap = addTool("snap", tr("Snap to the grid"), {"Alt+5"},
                            tr("Holding Ctrl during a drag does the opposite."));
    snap->setCheckable(true);
    connect(snap, &QAction::toggled, m_gizmo, &GizmoTool::setSnapping);
    m_drop = addTool("drop", tr("Drop on a surface"), {"Alt+6"},
                     tr("The selection follows the surface under the pointer until you click."));
    connect(m_drop, &QAction::triggered, this, [this] {
        m_viewport->setFocus();
        m_gizmo->beginDrop();
    });
    m_separators += m_toolBar->addSeparator();

    for (QMenu* menu : {m_menus->overlays(), m_menus->shading(), m_menus->camera()}) {
        m_toolBar->addAction(menu->menuAction());
        static_cast<QToolButton*>(m_toolBar->widgetForAction(menu->menuAction()))
            ->setPopupMode(QToolButton::InstantPopup);
    }
    m_toolBar->addAction(icon("frame"), tr("Frame all"), m_viewport, &Viewport::frameAll);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBarGap = m_toolBar->addWidget(gap);
    m_choices = new PreviewChoices(m_session, *m_toolBar);
}

void Stage::addSidePanel(QWidget* panel)
{
    m_splitter->insertWidget(0, panel);
}

void Stage::addKitAction(QAction* action)
{
    m_toolBar->insertAction(m_toolBarGap, action);
}

void Stage::setDark(bool dark)
{
    ViewStyle style = m_viewport->viewStyle();
    style.dark = dark;
    m_viewport->setViewStyle(style);
}

void Stage::showScene(bool isAnotherAsset)
{
    const auto& shown = m_session.shown();
    const auto& report = m_session.report();
    const Text notice = !report ? Text::tr("Reading…")
                        : report->assets.empty() && !report->findings.empty()
                            ? report->findings.front().message
                            : Text();
    const auto scene = shown ? shown->scene : std::make_shared<const Scene>(Scene{.notice = notice});

    const bool framesAgain = shouldFrame(*scene) || isAnotherAsset;
    m_framedSize = framesAgain ? sizeOnStage(*scene) : m_framedSize;
    m_viewport->setScene(scene, framesAgain ? Viewport::Framing::Reset : Viewport::Framing::Keep);
    m_playback->setMotion(scene->motion, isAnotherAsset);

    if (shown && m_bookmark && m_bookmark->assetId == shown->asset.id) {
        const preferences::Bookmark bookmark = *std::exchange(m_bookmark, std::nullopt);
        m_viewport->setCamera(bookmark.camera);
        if (!bookmark.selection.isEmpty())
            m_session.select({bookmark.selection});
    }
    // The gizmos' buttons make room for a kit's own where there is nothing to drag.
    for (QAction* tool : m_tools + m_separators)
        tool->setVisible(!scene->handles.empty());
    showSelection();
}

bool Stage::shouldFrame(const Scene& scene)
{
    const PreviewSettings before = m_settings;
    const PreviewSettings& settings = m_session.previewSettings();
    if (!m_session.isReading())
        m_settings = settings;
    const bool isChosen = std::ranges::any_of(m_choices->options(), [&](const PreviewOption& option) {
        return settings.value(option.key) != before.value(option.key);
    });
    const Scene& last = *m_viewport->scene();
    const bool moves = scene.motion || last.motion;
    const float size = sizeOnStage(scene);
    const bool isAnotherSize = size > 0 && (size > m_framedSize * 1.8F || size < m_framedSize / 1.8F);
    if (isChosen)
        return isAnotherSize || (!moves && scene.parts.size() != last.parts.size());
    // The camera stays while a slider or an edit changes a motion, and for a re-export of much the same size.
    return isAnotherSize && (m_framedSize == 0 || (!moves && settings == before));
}

void Stage::showSelection()
{
    const Scene& scene = *m_viewport->scene();
    const std::vector<Place> places = placesInScene(scene, m_session.selection());
    const auto handle = std::ranges::find_if(scene.handles, [&](const Handle& candidate) {
        return std::ranges::find(places, candidate.place) != places.end();
    });
    const Place target = handle != scene.handles.end() ? handle->place : Place();
    m_drop->setEnabled(!target.isEmpty());
    m_viewport->setSelection(places);
    m_gizmo->setTarget(target);
}

void Stage::frameRevealed()
{
    if (!placesInScene(*m_viewport->scene(), m_session.selection()).empty())
        m_viewport->frameSelection();
}

void Stage::pick(const Place& place, Qt::KeyboardModifiers modifiers)
{
    std::vector<Place> places = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)
                                    ? m_session.selection()
                                    : std::vector<Place>();
    if (std::erase(places, place) == 0 && !place.isEmpty())
        places.push_back(place);
    m_session.select(places);
}

bool Stage::eventFilter(QObject* watched, QEvent* event)
{
    // The right button pans and cancels drags, so only a click that did neither asks for the menu.
    const auto* mouse = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
    if (mouse != nullptr && mouse->button() == Qt::RightButton) {
        const QPoint at = mouse->globalPosition().toPoint();
        if (event->type() == QEvent::MouseButtonPress)
            m_rightPress = m_gizmo->isDragging() || mouse->buttons().testFlag(Qt::LeftButton)
                               ? std::nullopt
                               : std::optional(at);
        else if (event->type() == QEvent::MouseButtonRelease && m_rightPress &&
                 (at - *m_rightPress).manhattanLength() < 4)
            QTimer::singleShot(0, this, [this, at] { Q_EMIT contextMenuWanted(at); });
    }
    return QWidget::eventFilter(watched, event);
}

void Stage::remember() const
{
    if (const auto& shown = m_session.shown())
        preferences::setBookmark(m_session.workspace()->origin().opened(),
                                 {shown->asset.id,
                                  m_session.selection().empty() ? Place() : m_session.selection().back(),
                                  m_viewport->camera()});
}

} // namespace mw
