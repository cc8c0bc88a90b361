#pragma once

#include "shell/MainWindow.h"
#include "support/Suite.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace mw {
class ProblemList;
class Viewport;
} // namespace mw

namespace mw::test {

/// A real window over a temporary folder, driven as a user would. Whatever acts also waits for the window to
/// catch up.
class Studio {
public:
    /// On the welcome page, with an empty folder.
    Studio();
    /// With the bike examples in the folder, open.
    explicit Studio(ExampleSet examples);

    MainWindow& window() { return *m_window; }
    Session& session() { return m_window->session(); }
    Viewport& viewport();
    ProblemList& problems();
    /// Closes the window without a question, and opens another.
    void restart();

    QString path(const QString& relative = {}) const;
    QByteArray onDisk(const QString& file) const;
    /// As another program would.
    void write(const QString& file, const QByteArray& bytes) const;
    QByteArray inDraft(const QString& file);

    void open(const QString& relative = {});
    void show(const QString& assetId);
    void settle();

    template <typename Widget>
    Widget* find(const QString& name = {})
    {
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return visible != all.end() ? *visible : nullptr;
    }

    /// A text box of the field with this key, in whichever form or dialog shows it.
    QLineEdit* box(const QString& key, int index = 0);
    /// Replaces its text and presses Enter.
    void type(const QString& key, const QString& text, int index = 0);
    void press(const QKeySequence& keys);
    void click(QWidget* widget, const QPoint& at = {}, Qt::KeyboardModifiers modifiers = {});
    /// The visible button with this text; false where there is none.
    bool clickButton(const QString& text);
    /// With the left button, in several moves.
    void drag(QWidget* widget, const QPoint& from, const QPoint& to);
    /// An entry of the Asset menu, by its object name; false where it is absent or disabled.
    bool chooseAction(const QString& id);

    /// The rules in the Problems panel, in its order.
    QStringList listedRules();
    /// Its row there, or -1.
    int rowOf(const QString& rule, const QString& file = {});
    void clickProblem(int row);
    void clickFix(int row);

    /// Of the asset on show.
    Value field(const QString& key);
    Value fact(const QString& key);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace mw::test
