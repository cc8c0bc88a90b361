#include "shell/NodesPanel.h"

#include "session/Session.h"
#include "shell/FieldsPanel.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mw {
namespace {

QIcon iconOfRole(OutlineItem::Role role)
{
    switch (role) {
    case OutlineItem::Role::Root:
        return icon("root", &Theme::accent);
    case OutlineItem::Role::Socket:
        return icon("socket", &Theme::good);
    case OutlineItem::Role::Collider:
        return icon("collider", &Theme::warning);
    case OutlineItem::Role::Mesh:
        return icon("mesh", &Theme::dim);
    case OutlineItem::Role::Group:
        break;
    }
    return icon("group", &Theme::dim);
}

} // namespace

NodesPanel::NodesPanel(Session& session) : QSplitter(Qt::Vertical), m_session(session), m_tree(new QTreeView)
{
    m_model.setColumnCount(2);
    m_tree->setObjectName("nodes");
    m_tree->setAccessibleName(tr("Nodes"));
    m_tree->setModel(&m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, fontMetrics().horizontalAdvance("fx_thruster_r") + 24);

    auto* addProperty = new QPushButton(icon("add"), tr("Add a property…"));
    addProperty->setEnabled(false);
    auto* properties = new QWidget;
    auto* column = new QVBoxLayout(properties);
    column->setContentsMargins(0, 0, 0, 6);
    column->addWidget(new FieldsPanel(session, FieldsPanel::Subject::SelectedNode));
    column->addWidget(addProperty, 0, Qt::AlignHCenter);
    addWidget(m_tree);
    addWidget(properties);
    QLabel* none = wrappedLabel(tr("This asset has no nodes."), "dim");
    none->setAlignment(Qt::AlignTop);
    none->setContentsMargins(14, 12, 14, 12);
    addWidget(none);
    none->hide();
    connect(&session, &Session::shownChanged, this, [this, properties, none] {
        const bool hasNodes = m_session.shown() && !m_session.shown()->outline.empty();
        m_tree->setVisible(hasNodes);
        properties->setVisible(hasNodes);
        none->setVisible(!hasNodes);
    });
    setHandleWidth(1);
    setSizes({3000, 2300});

    connect(addProperty, &QPushButton::clicked, this, &NodesPanel::addPropertyWanted);
    connect(&session, &Session::shownChanged, this, &NodesPanel::refresh);
    connect(&session, &Session::selectionChanged, this, &NodesPanel::showSelection);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { Q_EMIT contextMenuWanted(m_tree->viewport()->mapToGlobal(at)); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, addProperty] {
        addProperty->setEnabled(m_tree->selectionModel()->hasSelection());
        if (m_isUpdating)
            return;
        std::vector<Place> places;
        for (const QModelIndex& row : m_tree->selectionModel()->selectedRows())
            places.push_back(m_session.shown()->outline[row.data(Qt::UserRole).toInt()].place);
        const QScopedValueRollback updating(m_isUpdating, true);
        m_session.select(places);
    });
}

void NodesPanel::refresh()
{
    const Outline outline = m_session.shown() ? m_session.shown()->outline : Outline();
    QStringList shape;
    for (const OutlineItem& item : outline)
        shape << item.name.toString() << item.detail.toString()
              << QString::number(item.parent.value_or(outline.size()) * 8 + int(item.role));
    if (std::exchange(m_shape, shape) != shape) {
        const QScopedValueRollback updating(m_isUpdating, true);
        const int scrolled = m_tree->verticalScrollBar()->value();
        m_model.setRowCount(0);
        m_items.clear();

        // Qt's tree recurses, so deeper nodes are listed at this depth.
        constexpr int deepest = 64;
        std::vector<int> depths;
        for (const OutlineItem& item : outline) {
            auto* name = new QStandardItem(iconOfRole(item.role), item.name.toString().simplified());
            auto* detail = new QStandardItem(item.detail.toString().simplified() + "  ");
            name->setData(int(m_items.size()), Qt::UserRole);
            name->setToolTip(plainToolTip(item.name.toString()));
            detail->setForeground(QColor(0x808a99));
            detail->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            const int depth = depths.emplace_back(item.parent ? depths[*item.parent] + 1 : 0);
            QStandardItem* above = item.parent ? m_items[*item.parent] : m_model.invisibleRootItem();
            (depth > deepest ? above->parent() : above)->appendRow({name, detail});
            m_items.push_back(name);
        }
        m_tree->expandAll();
        m_tree->verticalScrollBar()->setValue(scrolled);
    }
    showSelection();
}

void NodesPanel::showSelection()
{
    if (m_isUpdating || !m_session.shown() || m_items.size() != m_session.shown()->outline.size())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    QItemSelection rows;
    for (std::size_t row = 0; row < m_items.size(); ++row) {
        const Place& place = m_session.shown()->outline[row].place;
        if (std::ranges::any_of(m_session.selection(),
                                [&](const Place& selected) { return place.contains(selected); }))
            rows.select(m_items[row]->index(), m_items[row]->index());
    }
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!rows.isEmpty()) {
        m_tree->selectionModel()->setCurrentIndex(rows.last().topLeft(), QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(rows.last().topLeft());
    }
}

} // namespace mw
