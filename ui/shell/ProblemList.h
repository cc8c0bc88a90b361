#pragma once

#include "base/Finding.h"

#include <QListView>

#include <memory>

class QMenu;

namespace mw {

/// Findings, one line each, with a button for the fix. The current one opens to show its whole message, its
/// hint and its rule.
class ProblemList : public QListView {
    Q_OBJECT

public:
    struct Row {
        const Finding& finding;
        int folded = 0; ///< How many more like it the row stands for.
        bool isWaived = false;
    };

    ProblemList();

    /// Keeps the current row if it is still there. `owner` keeps the rows' findings alive.
    void setRows(std::vector<Row> rows, std::shared_ptr<const void> owner);
    void doItemsLayout() override;
    const std::vector<Row>& rows() const { return m_rows; }
    void setEmptyText(const QString& text, bool isGoodNews);
    /// Greys the buttons that would edit. Pressing one still asks, so that the user is told why not.
    void setReadOnly(bool isReadOnly) { m_isReadOnly = isReadOnly; }

    /// In the viewport's coordinates; empty where the row has no button.
    QRect buttonRect(int row) const;

Q_SIGNALS:
    void revealWanted(const mw::Finding& finding);
    void fixWanted(const mw::Finding& finding);
    void unfoldWanted(const mw::Finding& finding);
    void waiverWanted(const mw::Finding& finding);
    /// Others may add to it.
    void menuOpening(QMenu* menu, const mw::Finding& finding);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    class Model;

    void pressButton(int row);

    std::vector<Row> m_rows;
    std::shared_ptr<const void> m_owner;
    Model* m_model;
    int m_lineHeight = 0; ///< Of every row but the current one.
    QString m_emptyText;
    bool m_isGoodNews = false;
    bool m_isReadOnly = false;
};

} // namespace mw
