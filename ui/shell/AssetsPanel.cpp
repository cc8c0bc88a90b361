#include "shell/AssetsPanel.h"

#include "files/Path.h"
#include "session/Session.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace mw {
namespace {

enum AssetRole { IdRole = Qt::UserRole, ErrorsRole, WarningsRole, UnsavedRole };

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
        painter->setPen(Theme::current().text);
        painter->drawText(free, Qt::AlignVCenter,
                          row.fontMetrics.elidedText(name, Qt::ElideMiddle,
                                                     free.width() - row.fontMetrics.horizontalAdvance(mark)) +
                              mark);
        painter->restore();
    }
};

QString listedName(const AssetReport& report)
{
    return (report.title.isEmpty() ? path::nameOf(report.asset.name) : report.title).simplified();
}

} // namespace

AssetsPanel::AssetsPanel(Session& session)
    : m_session(session), m_search(searchField(tr("Search assets"))), m_tree(new QTreeView)
{
    m_tree->setObjectName("assets");
    m_tree->setAccessibleName(tr("Assets"));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new AssetDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 5, 8, 5);
    top->addWidget(m_search);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_session.showAsset(m_listed.value(0)); });
    connect(&session, &Session::reportChanged, this, &AssetsPanel::refresh);
    connect(&session, &Session::shownChanged, this, &AssetsPanel::showCurrent);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_isUpdating && !selected.isEmpty())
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

void AssetsPanel::refresh()
{
    std::vector<const AssetReport*> assets;
    QStringList ids;
    const QString wanted = m_search->text().trimmed();
    for (const auto& report : m_session.report() ? m_session.report()->assets : decltype(Report::assets)()) {
        if (report->asset.id.contains(wanted, Qt::CaseInsensitive) ||
            report->title.contains(wanted, Qt::CaseInsensitive)) {
            assets.push_back(report.get());
            ids += report->asset.id;
        }
    }

    // The rows stay while the assets do, so that an edit neither scrolls nor unfolds the tree.
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool isNewList = std::exchange(m_listed, ids) != ids;
    if (isNewList)
        m_model.setRowCount(0);
    for (std::size_t first = 0, heading = 0; first < assets.size(); ++heading) {
        const Kit* kit = assets[first]->asset.kit;
        if (isNewList) {
            auto* item = new QStandardItem(kit->title().toString());
            QFont bold = font();
            bold.setWeight(QFont::DemiBold);
            item->setFont(bold);
            item->setSelectable(false);
            m_model.appendRow(item);
        }
        QStandardItem* group = m_model.item(int(heading));
        int errors = 0;
        int warnings = 0;
        for (int row = 0; first < assets.size() && assets[first]->asset.kit == kit; ++row, ++first) {
            const AssetReport& report = *assets[first];
            if (isNewList)
                group->appendRow(new QStandardItem(icon(kit->id(), &Theme::dim), {}));
            QStandardItem* item = group->child(row);
            item->setText(listedName(report));
            item->setToolTip(plainToolTip(report.asset.id));
            item->setData(report.asset.id, IdRole);
            item->setData(report.findings.count(Severity::Error), ErrorsRole);
            item->setData(report.findings.count(Severity::Warning), WarningsRole);
            item->setData(std::ranges::any_of(report.asset.files,
                                              [this](const QString& file) {
                                                  return m_session.draft().unsaved().find(file) != nullptr;
                                              }),
                          UnsavedRole);
            errors += report.findings.count(Severity::Error);
            warnings += report.findings.count(Severity::Warning);
        }
        group->setData(errors, ErrorsRole);
        group->setData(warnings, WarningsRole);
    }
    if (isNewList) {
        m_tree->expandAll();
        showCurrent();
    }
}

void AssetsPanel::showCurrent()
{
    if (!m_session.shown() || m_session.isReading() ||
        m_tree->currentIndex().data(IdRole) == m_session.shown()->asset.id)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_tree->setCurrentIndex(m_model
                                .match(m_model.index(0, 0), IdRole, m_session.shown()->asset.id, 1,
                                       Qt::MatchExactly | Qt::MatchRecursive)
                                .value(0));
}

} // namespace mw
