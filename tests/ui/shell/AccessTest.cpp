#include "Studio.h"
#include "base/Language.h"
#include "files/Save.h"
#include "kits/AllKits.h"
#include "shell/palette/Commands.h"
#include "widgets/Keyboard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabBar>

using namespace mw;
using namespace mw::test;

/// Walks every kind of asset with its tabs and dialogs, and every page, as someone without a mouse or a
/// screen.
class AccessTest : public QObject {
    Q_OBJECT

    QSet<QString> m_faults;
    QSet<QString> m_seen; ///< Classes of the widgets that were met.
    QSet<QString> m_tried;
    QString m_path; ///< For the next file dialog, which is cancelled without one.

    static QString trailOf(const QObject* object)
    {
        return object == nullptr ? QString()
                                 : trailOf(object->parent()) + '/' + object->metaObject()->className() +
                                       (object->objectName().isEmpty() ? "" : '#' + object->objectName());
    }

    static bool hasName(const QWidget* control)
    {
        const auto* button = qobject_cast<const QAbstractButton*>(control);
        return !control->accessibleName().isEmpty() || control->inherits("QTabBar") ||
               (button != nullptr && !button->text().isEmpty());
    }

    /// Of the controls that only the pointer reaches, these have keys that do the same.
    static bool needsTabStop(const QWidget* control)
    {
        static const QRegularExpression excused(
            "QScrollBar|QHeaderView|QLineEditIconButton|QTabBar/|TimelineTrack|"
            "FormRow/QToolButton|CardOverlay|#welcome.*/");
        const auto* button = qobject_cast<const QAbstractButton*>(control);
        const bool isControl = button != nullptr || control->inherits("QAbstractSlider") ||
                               control->inherits("QLineEdit") || control->inherits("QComboBox") ||
                               control->inherits("QAbstractItemView");
        // The arrow keys go round a group of buttons.
        const bool isInGroup = button != nullptr && (button->group() != nullptr || button->autoExclusive());
        return isControl && !isInGroup && control->focusProxy() == nullptr &&
               !trailOf(control).contains(excused);
    }

    void claim(QHash<QKeySequence, QString>& taken, const QKeySequence& keys, const QString& owner)
    {
        if (!keys.isEmpty() && taken.contains(keys))
            m_faults += keys.toString() + " is on both " + taken[keys] + " and " + owner;
        taken[keys] = owner;
    }

    void auditMenu(const QWidget& menu, QSet<const QAction*>& actions)
    {
        QHash<QKeySequence, QString> mnemonics;
        for (const QAction* action : menu.actions()) {
            if (!action->isVisible())
                continue;
            actions += action;
            claim(mnemonics, QKeySequence::mnemonic(action->text()), action->text());
            if (action->menu() != nullptr)
                auditMenu(*action->menu(), actions);
        }
    }

    void audit(QWidget& window)
    {
        const QWidgetList stops = tabStops(&window);
        QSet<const QAction*> actions;
        QHash<QKeySequence, QString> keys;
        for (QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
            if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &window)
                continue;
            m_seen += widget->metaObject()->className();
            if (stops.contains(widget) ? !hasName(widget) : needsTabStop(widget))
                m_faults += (stops.contains(widget) ? "No name: " : "No tab stop: ") + trailOf(widget);
            if (const auto* button = qobject_cast<QAbstractButton*>(widget))
                claim(keys, button->shortcut(), button->text());
            auditMenu(*widget, actions);
            for (const QAction* menu : widget->inherits("QMenuBar") ? widget->actions() : QList<QAction*>())
                claim(keys, QKeySequence::mnemonic(menu->text()), menu->text());
        }
        for (const QAction* action : actions) {
            for (const QKeySequence& shortcut :
                 action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
                claim(keys, shortcut, action->text());
        }
        // What a 1366×768 screen leaves beside a task bar and a title bar.
        const QSize size = window.inherits("QDialog") ? window.size() : window.minimumSizeHint();
        if (size.width() > 1366 || size.height() > 700)
            m_faults +=
                QString("%1 needs %2×%3").arg(window.windowTitle()).arg(size.width()).arg(size.height());
    }

    void answer(QDialog& dialog)
    {
        if (!dialog.inherits("QFileDialog")) {
            audit(dialog);
        } else if (!m_path.isEmpty()) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(std::exchange(m_path, {}));
            return dialog.accept();
        }
        dialog.reject();
    }

    static void run(Studio& studio, const QString& title)
    {
        const Commands commands = commandsOf(studio.window());
        const auto command = std::ranges::find(commands, title, &Command::title);
        QVERIFY2(command != commands.end() && command->run, qPrintable(title));
        command->run();
        finish(studio);
    }

    static void finish(Studio& studio)
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QTRY_VERIFY_WITH_TIMEOUT(studio.session().isIdle() && studio.find<QDialog>() == nullptr, 60'000);
        QCoreApplication::processEvents();
    }

    bool isNewQuestion(const QString& title)
    {
        const bool isNew = title.endsWith(u'…') && !m_tried.contains(title);
        m_tried += title;
        return isNew;
    }

    /// Clicks those that ask something and, with `turnsPages`, those that show more of them.
    void visitButtons(Studio& studio, bool turnsPages)
    {
        const auto buttons = studio.window().findChildren<QAbstractButton*>();
        for (const auto& button : QList<QPointer<QAbstractButton>>(buttons.begin(), buttons.end())) {
            const bool turnsPage =
                turnsPages && button && button->autoExclusive() && button->focusPolicy() != Qt::NoFocus;
            if (button && button->isVisible() && (turnsPage || isNewQuestion(button->text()))) {
                button->click();
                finish(studio);
                audit(studio.window());
                if (turnsPage)
                    visitButtons(studio, false);
            }
        }
    }

    void visitTabs(Studio& studio, QList<QTabBar*> above = {})
    {
        audit(studio.window());
        visitButtons(studio, true);
        for (QTabBar* bar : studio.window().findChildren<QTabBar*>()) {
            if (!bar->isVisible() || above.contains(bar))
                continue;
            above += bar;
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->isTabVisible(tab)) {
                    bar->setCurrentIndex(tab);
                    finish(studio);
                    visitTabs(studio, above);
                }
            }
        }
    }

private Q_SLOTS:
    void everyControlHasANameATabStopAndKeysOfItsOwn()
    {
        Studio studio;
        studio.window().resize(1366, 700);
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, this, [&] {
            if (auto* dialog = studio.find<QDialog>())
                answer(*dialog);
        });
        watcher.start(5);
        audit(studio.window());

        QVERIFY(save(studio.path("mod"), examplesOf(allKits(), ExampleSet::Sound)));
        studio.write("mod/bikes/specs/bikes/wasp.json",
                     studio.onDisk("mod/bikes/specs/bikes/wasp.json").replace("\"#", "\""));
        studio.write("one.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        studio.write("older/a.json", "{}");
        studio.open("mod");
        const auto action = [&](const char* id) { return studio.window().findChild<QAction*>(id); };
        QSet<QString> kinds;
        const auto report = studio.session().report();
        for (const auto& checked : report->assets) {
            if (kinds.contains(checked->asset.kind))
                continue;
            kinds += checked->asset.kind;
            studio.show(checked->asset.id);
            visitTabs(studio);
            for (const Command& command : commandsOf(studio.window())) {
                if (!command.run || !isNewQuestion(command.title))
                    continue;
                m_path = command.title == action("importModel")->text() ? studio.path("one.obj") : QString();
                run(studio, command.title);
            }
        }
        action("overview")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<QTabBar>()->isTabVisible(1), 60'000);
        visitTabs(studio);
        m_path = studio.path("older");
        for (const char* page : {"compareFolder", "checkTogether"}) {
            action(page)->trigger();
            finish(studio);
            visitTabs(studio);
        }

        for (const QString& fault : m_faults)
            qInfo().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
        QStringList missed;
        for (const char* name :
             {"WelcomePage", "ActionDialog", "DiffDialog", "RulesDialog", "ManualDialog", "SettingsDialog",
              "PackDialog", "ComparePage", "StackPage", "overview::ContactSheet", "effects::GraphView",
              "effects::TexturePicker", "library::TileGrid", "projectiles::DumpDialog",
              "projectiles::ImportDialog", "darts::MatchPanel"}) {
            if (!m_seen.contains(QString("mw::") + name))
                missed += name;
        }
        QCOMPARE(missed.join(' '), "");
    }

    void noTranslationGivesTwoEntriesOneMnemonic()
    {
        m_faults.clear();
        for (const language::Offer& offer : language::offers()) {
            language::install(offer.id);
            Studio studio;
            audit(studio.window());
        }
        language::install("en");
        QCOMPARE(m_faults.values().join('\n'), "");
    }

    void theAuditNoticesEachKindOfFault()
    {
        m_faults.clear();
        QWidget window;
        new QLineEdit(&window);
        (new QPushButton("&Save", &window))->setFocusPolicy(Qt::NoFocus);
        new QPushButton("&Send", &window);
        window.addAction("&One", {"Ctrl+1"});
        window.addAction("&Other", {"Ctrl+1"});
        window.show();
        audit(window);
        QStringList kinds;
        for (const QString& fault : m_faults)
            kinds += fault.section(' ', 0, 1);
        kinds.sort();
        QCOMPARE(kinds, (QStringList{"Alt+O is", "Alt+S is", "Ctrl+1 is", "No name:", "No tab"}));
    }
};

MW_SUITE(AccessTest)
#include "AccessTest.moc"
