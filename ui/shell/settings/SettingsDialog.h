#pragma once

#include "shell/settings/Settings.h"

#include <QDialog>

class QAction;
class QGridLayout;
class QTreeWidget;

namespace mw {

/// `dark` is the switch of the View menu.
Setting themeSetting(QAction& dark);
Setting languageSetting();

/// The settings, each of which is stored as it changes, and what the window remembers.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const Settings& settings, QWidget* window);

Q_SIGNALS:
    void restartWanted();
    /// For the mod at `root`.
    void gameForgotten(const QString& root);
    void recentCleared();

private:
    void addRow(const Setting& setting);
    void addMemory();
    void showState();

    QGridLayout* m_rows;
    QTreeWidget* m_games;
    QPushButton* m_forget;
    QPushButton* m_clear;
    QPushButton* m_restart;
};

} // namespace mw
