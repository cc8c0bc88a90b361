#pragma once

#include <QStandardItemModel>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace mw {

class Session;

/// The assets by kit, with their counts of errors and warnings and a dot for unsaved edits.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(Session& session);

    /// Shows the next or the previous asset that the search lets through.
    void step(int direction);
    void focusSearch();

private:
    void refresh();
    void showCurrent();

    Session& m_session;
    QLineEdit* m_search;
    QTreeView* m_tree;
    QStandardItemModel m_model;
    QStringList m_listed;
    bool m_isUpdating = false;
};

} // namespace mw
