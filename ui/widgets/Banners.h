#pragma once

#include "base/Finding.h"

#include <QWidget>

#include <functional>
#include <map>

namespace mw {

/// Messages above the viewport that wait for the user without stopping them.
class Banners : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString title;
        std::function<void()> run; ///< The banner is gone by then.
    };
    struct Banner {
        Severity severity = Severity::Note;
        QString text;
        std::vector<Button> buttons;
        bool isDismissible = true;
    };

    explicit Banners(QWidget* parent = nullptr);

    /// Replaces the banner with the same id, which is also its widget's object name.
    void post(const QString& id, const Banner& banner);
    void withdraw(const QString& id);
    void withdrawAll();

private:
    std::map<QString, QWidget*> m_shown;
};

} // namespace mw
