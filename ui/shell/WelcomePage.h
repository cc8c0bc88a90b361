#pragma once

#include <QWidget>

namespace mw {

class FileCommands;

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(FileCommands& commands);

    void showRecent();

protected:
    void showEvent(QShowEvent* event) override;

private:
    FileCommands& m_commands;
    QWidget* m_recent;
};

} // namespace mw
