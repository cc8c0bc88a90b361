#pragma once

#include <QSplitter>
#include <QStandardItemModel>

class QTreeView;

namespace mw {

class Session;

/// The asset's tree of nodes over the selected node's properties.
class NodesPanel : public QSplitter {
    Q_OBJECT

public:
    explicit NodesPanel(Session& session);

Q_SIGNALS:
    void contextMenuWanted(const QPoint& globalPosition);
    void addPropertyWanted();

private:
    void refresh();
    void showSelection();

    Session& m_session;
    QTreeView* m_tree;
    QStandardItemModel m_model;
    std::vector<QStandardItem*> m_items; ///< One for each row of the outline.
    QStringList m_shape;
    bool m_isUpdating = false;
};

} // namespace mw
