#include "shell/AssetsPanel.h"

#include "files/Path.h"
#include "session/Session.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace mw {
namespace {

enum AssetRole { IdRole = Qt::UserRole, ErrorsRole, WarningsRole, UnsavedRole, HeadingsRole };

class AssetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int signSize = 13;
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QString name = std::exchange(row.text, {});
        row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

        painter->save();
        QRect free = row.rect.adjusted(row.icon.isNull() ? 2 : row.decorationSize.width() + 10, 0, -8, 0);
        painter->setPen(Theme::current().dim);
        for (const auto& [role, severity] :
             {std::pair(WarningsRole, Severity::Warning), std::pair(ErrorsRole, Severity::Error)}) {
            if (index.data(role).toInt() == 0)
                continue;
            const QString count = index.data(role).toString();
            painter->drawText(free, Qt::AlignRight | Qt::AlignVCenter, count);
            free.setRight(free.right() - option.fontMetrics.horizontalAdvance(count) - signSize - 3);
            icon(severity).paint(
                painter, QRect(free.right(), free.center().y() - signSize / 2 + 1, signSize, signSize));
            free.setRight(free.right() - 7);
        }
        const QString mark = index.data(UnsavedRole).toBool() ? " •" : "";
        painter->setFont(row.font);
        const bool isGroup = index.parent().isValid() && index.data(IdRole).isNull();
        painter->setPen(isGroup ? Theme::current().dim : Theme::current().text);
        painter->drawText(free, Qt::AlignVCenter,
                          row.fontMetrics.elidedText(name, Qt::ElideMiddle,
                                                     free.width() - row.fontMetrics.horizontalAdvance(mark)) +
                              mark);
        painter->restore();
    }
};

/// Its counts are those of all the rows under it.
class AssetHeading : public QStandardItem {
public:
    using QStandardItem::QStandardItem;

    QVariant data(int role) const override
    {
        if (role != ErrorsRole && role != WarningsRole)
            return QStandardItem::data(role);
        int count = 0;
        for (int row = 0; row < rowCount(); ++row)
            count += child(row)->data(role).toInt();
        return count;
    }
};

bool matchesAssetSearch(const AssetRef& asset, const QString& title, const QString& wanted)
{
    return asset.id.contains(wanted, Qt::CaseInsensitive) || title.contains(wanted, Qt::CaseInsensitive);
}

} // namespace

/// It reads from the panel's report when it is painted, so a new report costs nothing for rows out of view.
class AssetsPanel::Row : public QStandardItem {
public:
    /// `number` counts the report's assets, and then the base game's.
    Row(const AssetsPanel& panel, std::size_t number) : m_panel(panel), m_number(number) {}

    const AssetReport* report() const
    {
        const auto& own = m_panel.m_report->assets;
        return m_number < own.size() ? own[m_number].get() : nullptr;
    }

    const AssetRef& asset() const
    {
        return report() != nullptr ? report()->asset
                                   : m_panel.m_baseAssets[m_number - m_panel.m_report->assets.size()];
    }

    QString title() const { return report() != nullptr ? report()->title : QString(); }

    QVariant data(int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return (title().isEmpty() ? path::nameOf(asset().name) : title()).simplified();
        case Qt::DecorationRole:
            return mw::icon(asset().kit->id(), &Theme::dim);
        case Qt::ToolTipRole:
            return plainToolTip(asset().id);
        case IdRole:
            return asset().id;
        case ErrorsRole:
        case WarningsRole:
            return report() == nullptr
                       ? 0
                       : report()->findings.count(role == ErrorsRole ? Severity::Error : Severity::Warning);
        case UnsavedRole:
            return std::ranges::any_of(asset().files, [this](const QString& file) {
                return m_panel.m_session.draft().unsaved().find(file) != nullptr;
            });
        default:
            return QStandardItem::data(role);
        }
    }

private:
    const AssetsPanel& m_panel;
    std::size_t m_number;
};

AssetsPanel::AssetsPanel(Session& session)
    : m_session(session), m_search(searchField(tr("Search assets"))), m_tree(new QTreeView)
{
    m_tree->setObjectName("assets");
    m_tree->setAccessibleName(tr("Assets"));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new AssetDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(10);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 5, 8, 5);
    top->addWidget(m_search);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_tree);

    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(m_tree, signal, this, [this](const QModelIndex& index) {
            if (!m_isUpdating)
                m_isOpen[index.data(HeadingsRole).toStringList()] = m_tree->isExpanded(index);
        });
    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::listAssets);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_session.showAsset(m_listed.value(0)); });
    connect(&session, &Session::reportChanged, this, &AssetsPanel::refresh);
    connect(&session, &Session::shownChanged, this, &AssetsPanel::showCurrent);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                // A click on a heading selects a range without indexes.
                if (!m_isUpdating && !selected.indexes().isEmpty())
                    m_session.showAsset(selected.indexes().first().data(IdRole).toString());
            });
}

void AssetsPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void AssetsPanel::step(int direction)
{
    if (m_session.shown() && !m_listed.isEmpty())
        m_session.showAsset(
            m_listed[(m_listed.indexOf(m_session.shown()->asset.id) + direction + m_listed.size()) %
                     m_listed.size()]);
}

QStandardItem* AssetsPanel::headingFor(const QStringList& headings, bool isOpen)
{
    QStandardItem*& item = m_headings[headings];
    if (item == nullptr) {
        item = new AssetHeading(headings.last());
        QFont bold = font();
        bold.setWeight(headings.size() == 1 ? QFont::DemiBold : QFont::Normal);
        item->setFont(bold);
        item->setSelectable(false);
        item->setData(headings, HeadingsRole);
        (headings.size() == 1 ? m_model.invisibleRootItem() : headingFor(headings.first(1), isOpen))
            ->appendRow(item);
        m_tree->setExpanded(item->index(), !m_search->text().isEmpty() || m_isOpen.value(headings, isOpen));
    }
    return item;
}

bool AssetsPanel::listsSameAssets(const Report* report) const
{
    const QString wanted = m_search->text().trimmed();
    const auto isSame = [](const AssetRef& a, const AssetRef& b) {
        return a.id == b.id && a.kit == b.kit && a.group == b.group;
    };
    const auto isListedAlike = [&](const auto& a, const auto& b) {
        return a == b || (isSame(a->asset, b->asset) && matchesAssetSearch(a->asset, a->title, wanted) ==
                                                            matchesAssetSearch(b->asset, b->title, wanted));
    };
    return report != nullptr && m_report &&
           std::ranges::equal(report->assets, m_report->assets, isListedAlike) &&
           std::ranges::equal(m_session.baseAssets(), m_baseAssets, isSame);
}

void AssetsPanel::refresh()
{
    if (!listsSameAssets(m_session.report().get()))
        return listAssets();
    // The rows stay while the assets do, so that an edit neither scrolls nor unfolds the tree.
    m_report = m_session.report();
    m_baseAssets = m_session.baseAssets();
    m_tree->viewport()->update();
}

void AssetsPanel::listAssets()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    m_model.clear();
    m_headings.clear();
    m_rows.clear();
    m_listed.clear();
    m_report = m_session.report();
    m_baseAssets = m_session.baseAssets();

    // By kit, then by group in the order that the groups are first met.
    std::vector<QStringList> order;
    std::map<QStringList, QList<QStandardItem*>> groups;
    const QString wanted = m_search->text().trimmed();
    for (std::size_t number = 0; m_report && number < m_report->assets.size() + m_baseAssets.size();
         ++number) {
        auto row = std::make_unique<Row>(*this, number);
        const AssetRef& asset = row->asset();
        if (!matchesAssetSearch(asset, row->title(), wanted))
            continue;
        const QString kit = asset.kit->title().toString();
        QStringList headings{asset.isFromBase ? tr("%1 of the game").arg(kit) : kit};
        if (!asset.group.isEmpty())
            headings += asset.group.toString();
        if (!groups.contains(headings))
            order.push_back(headings);
        groups[headings] += row.release();
    }
    for (const QStringList& headings : order) {
        const QList<QStandardItem*>& rows = groups[headings];
        headingFor(headings, !static_cast<Row*>(rows.first())->asset().isFromBase)->appendRows(rows);
        m_rows += rows;
    }
    for (const QStandardItem* row : std::as_const(m_rows))
        m_listed += row->data(IdRole).toString();
    showCurrent();
}

void AssetsPanel::showCurrent()
{
    if (!m_session.shown() || m_session.isReading() ||
        m_tree->currentIndex().data(IdRole) == m_session.shown()->asset.id)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    const qsizetype row = m_listed.indexOf(m_session.shown()->asset.id);
    m_tree->setCurrentIndex(row >= 0 ? m_rows[row]->index() : QModelIndex());
}

} // namespace mw
