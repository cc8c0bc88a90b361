#pragma once

#include "shell/palette/Commands.h"
#include "shell/palette/Fuzzy.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace mw {

/// Pops up over the window to find a command by typing, and runs it.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(QWidget* window);

    /// Those that were run lately come first.
    void offer(const QString& prompt, Commands commands);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;
    struct Hit {
        const Command* command;
        FuzzyMatch match;
    };

    void filter();
    void run(int row);

    Commands m_commands;
    std::vector<Hit> m_hits;
    QList<QStringList> m_recent; ///< Titles with their contexts, oldest first.
    QLineEdit* m_query;
    QListWidget* m_list;
    QLabel* m_foot;
};

} // namespace mw
