#pragma once

#include "workspace/Workspace.h"

#include <QStandardItemModel>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace mw {

class Session;

/// The assets by kit and group, with their counts of errors and warnings and a dot for unsaved edits.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(Session& session);

    /// Shows the next or the previous asset that the search lets through.
    void step(int direction);
    void focusSearch();

private:
    class Row;

    bool listsSameAssets(const Report* report) const;
    void listAssets();
    QStandardItem* headingFor(const QStringList& headings, bool isOpen);
    void refresh();
    void showCurrent();

    Session& m_session;
    QLineEdit* m_search;
    QTreeView* m_tree;
    std::shared_ptr<const Report> m_report; ///< What the rows read from, with `m_baseAssets`.
    std::vector<AssetRef> m_baseAssets;
    QStandardItemModel m_model;
    QStringList m_listed;
    QList<QStandardItem*> m_rows; ///< One for each of `m_listed`.
    std::map<QStringList, QStandardItem*> m_headings;
    QHash<QStringList, bool> m_isOpen; ///< The headings that the user has folded or unfolded.
    bool m_isUpdating = false;
};

} // namespace mw
