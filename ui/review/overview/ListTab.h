#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace mw::overview {

/// A table under a sentence that says what it holds. Its cells are plain text.
class ListTab : public QWidget {
    Q_OBJECT

public:
    /// The column `widest` takes the spare room, and `numbers` are aligned to the right.
    ListTab(const QString& id, QString title, const QStringList& headings, int widest,
            QList<int> numbers = {});

    /// Removes the rows.
    void reset(const QString& caption);
    /// Null once the table is as long as it may be. Activating the row runs `open`.
    QTreeWidgetItem* addRow(const QStringList& cells, const QIcon& sign = {},
                            std::function<void()> open = {});
    /// Puts it beside the caption.
    void addControl(QWidget* control);

    /// Counts the rows that were left out too.
    qsizetype count() const { return m_count; }
    QTreeWidget& table() const { return *m_table; }
    const QString& title() const { return m_title; }

private:
    QString m_title;
    QList<int> m_numbers;
    QLabel* m_caption;
    QLabel* m_cut;
    QHBoxLayout* m_top;
    QTreeWidget* m_table;
    std::vector<std::function<void()>> m_openers;
    qsizetype m_count = 0;
};

} // namespace mw::overview
