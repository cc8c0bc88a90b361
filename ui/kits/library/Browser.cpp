#include "kits/library/Browser.h"

#include "kits/library/Conventions.h"
#include "kits/library/ItemPreview.h"
#include "kits/library/TileGrid.h"
#include "session/Session.h"
#include "widgets/PlainText.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace mw::library {
namespace {

/// Where one class of size ends and the next starts, in metres.
constexpr std::array sizeSteps{0.0, 0.25, 1.0, 3.0, 10.0, std::numeric_limits<double>::infinity()};

/// Replaces all but the first choice, which lets everything through.
void offer(QComboBox& filter, const std::map<QString, QString>& titles)
{
    const QVariant chosen = filter.currentData();
    while (filter.count() > 1)
        filter.removeItem(1);
    for (const auto& [value, title] : titles) {
        if (!value.isEmpty())
            filter.addItem(title, value);
    }
    filter.setCurrentIndex(std::max(filter.findData(chosen), 0));
}

QToolButton* buttonFor(QMenu* menu)
{
    auto* button = new QToolButton;
    button->setDefaultAction(menu->menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

Browser::Browser(const Desk& desk, QMenu* addMenu, QMenu* useMenu)
    : m_session(desk.session), m_search(searchField(tr("Search the library"))),
      m_pack(addFilter("pack", tr("Any pack"))), m_kind(addFilter("kind", tr("Any kind"))),
      m_licence(addFilter("licence", tr("Any licence"))), m_size(addFilter("size", tr("Any size"))),
      m_grid(new TileGrid(desk.thumbnails)), m_count(new ElidedLabel),
      m_job([this](const std::shared_ptr<const Shelf>& shelf) { takeShelf(shelf); })
{
    setObjectName("libraryBrowser");
    m_search->setObjectName("librarySearch");
    m_search->installEventFilter(this);
    m_count->setObjectName("libraryCount");
    m_count->setProperty("role", "dim");
    m_count->setToolTip(plainToolTip(tr("Hold Ctrl or Shift and click to line several models up.")));
    m_size->setToolTip(plainToolTip(tr("By the longest side")));
    for (std::size_t step = 1; step < sizeSteps.size(); ++step)
        m_size->addItem(step == 1 ? tr("Up to %1 m").arg(sizeSteps[step])
                        : step == sizeSteps.size() - 1
                            ? tr("Over %1 m").arg(sizeSteps[step - 1])
                            : tr("%1 to %2 m").arg(sizeSteps[step - 1]).arg(sizeSteps[step]));

    auto* top = new QGridLayout;
    top->setContentsMargins(8, 6, 8, 4);
    top->setSpacing(4);
    top->addWidget(m_search, 0, 0, 1, 2);
    top->addWidget(m_pack, 1, 0);
    top->addWidget(m_kind, 1, 1);
    top->addWidget(m_licence, 2, 0);
    top->addWidget(m_size, 2, 1);
    auto* middle = new QHBoxLayout;
    middle->setContentsMargins(4, 0, 0, 0);
    middle->addWidget(m_grid);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(10, 3, 6, 3);
    bottom->setSpacing(2);
    bottom->addWidget(m_count, 1);
    bottom->addWidget(buttonFor(addMenu));
    bottom->addWidget(buttonFor(useMenu));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(middle, 1);
    column->addLayout(bottom);

    connect(m_search, &QLineEdit::textChanged, this, &Browser::showMatches);
    connect(m_grid, &TileGrid::chosen, this, &Browser::showChosen);
    connect(&m_session, &Session::reportChanged, this, &Browser::requestShelf);
    connect(&m_session, &Session::shownChanged, this, [this](bool isAnotherAsset) {
        requestShelf();
        if (isAnotherAsset)
            followSession();
    });
    connect(&m_session, &Session::opened, this, [this] {
        m_job.cancel();
        m_search->clear();
        m_size->setCurrentIndex(0);
        takeShelf(nullptr);
    });
}

QSize Browser::sizeHint() const
{
    return {312, 400};
}

QComboBox* Browser::addFilter(const QString& id, const QString& title)
{
    auto* filter = new QComboBox;
    filter->setObjectName("libraryFilter." + id);
    filter->setAccessibleName(title);
    filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter->setMinimumContentsLength(5);
    filter->addItem(title);
    connect(filter, &QComboBox::activated, this, &Browser::showMatches);
    return filter;
}

void Browser::requestShelf()
{
    const auto& shown = m_session.shown();
    const auto& report = m_session.report();
    if (!shown || !report || shown->asset.kind != itemKind ||
        (m_requestedReport.lock() == report && m_requestedRoot == shown->asset.root))
        return;
    m_requestedReport = report;
    m_requestedRoot = shown->asset.root;
    m_job.request([mod = m_session.workspace()->mod(report->files, m_requestedRoot), report](const auto&) {
        return std::make_shared<const Shelf>(mod, *report);
    });
}

void Browser::takeShelf(const std::shared_ptr<const Shelf>& shelf)
{
    m_shelf = shelf;
    std::map<QString, QString> packs;
    std::map<QString, QString> kinds;
    std::map<QString, QString> licences;
    for (const Shelf::Tile* tile : shelf ? shelf->find({}) : TileGrid::Tiles()) {
        const Entry& entry = *tile->item->entry;
        const Kind* kind = findKind(entry.kind);
        packs.try_emplace(tile->item->pack->id, tile->item->pack->id);
        licences.try_emplace(entry.fileLicence, entry.fileLicence);
        if (!kinds.contains(entry.kind))
            kinds[entry.kind] = kind != nullptr ? kind->title.toString() : entry.kind;
    }
    offer(*m_pack, packs);
    offer(*m_kind, kinds);
    offer(*m_licence, licences);
    showMatches();
}

void Browser::showMatches()
{
    Shelf::Filter filter{m_search->text(), m_pack->currentData().toString(), m_kind->currentData().toString(),
                         m_licence->currentData().toString()};
    if (const int step = m_size->currentIndex(); step > 0)
        filter.longestSide = {sizeSteps[step - 1], sizeSteps[step], LowEnd::Excluded};
    m_grid->setTiles(m_shelf, m_shelf ? m_shelf->find(filter) : TileGrid::Tiles());
    if (m_session.shown() && !m_session.isReading())
        m_grid->showCurrent(m_session.shown()->asset.id);

    const int found = int(m_grid->tiles().size());
    const int all = m_shelf ? int(m_shelf->tiles().size()) : 0;
    m_count->setText(!m_shelf       ? tr("Reading…")
                     : found == 0   ? tr("Nothing matches")
                     : found != all ? tr("%1 of %2").arg(found).arg(all)
                     : all == 1     ? tr("1 model")
                                    : tr("%1 models").arg(all));
}

void Browser::showChosen()
{
    const TileGrid::Tiles chosen = m_grid->selectedTiles();
    QStringList lineup;
    for (std::size_t index = 0;
         chosen.size() > 1 && index < std::min<std::size_t>(chosen.size(), mostInLineup); ++index)
        lineup += chosen[index]->item->id();
    if (m_session.previewSettings().value(lineupSetting) != lineup.join('\n'))
        m_session.setPreviewSetting(lineupSetting, lineup.join('\n'));
    if (!chosen.empty())
        m_session.showAsset(chosen.front()->assetId);
}

void Browser::followSession()
{
    if (!m_session.shown() || m_session.isReading())
        return;
    m_grid->showCurrent(m_session.shown()->asset.id);
    if (m_grid->selectedTiles().size() < 2 && !m_session.previewSettings().value(lineupSetting).isEmpty())
        m_session.setPreviewSetting(lineupSetting, {});
}

bool Browser::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down) || m_grid->tiles().empty())
        return QWidget::eventFilter(watched, event);
    m_grid->selectionModel()->setCurrentIndex(m_grid->model()->index(0, 0),
                                              QItemSelectionModel::ClearAndSelect);
    if (key == Qt::Key_Down)
        m_grid->setFocus();
    return true;
}

} // namespace mw::library
