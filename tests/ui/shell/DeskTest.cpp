#include "Studio.h"
#include "base/Language.h"
#include "kits/bikes/blender/Blender.h"
#include "shell/Preferences.h"
#include "shell/ProblemList.h"
#include "shell/palette/CommandPalette.h"
#include "viewport/Viewport.h"

#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QTabWidget>
#include <QTreeWidget>

using namespace mw;
using namespace mw::test;

/// The palette, the settings, the keys between panels and the layout.
class DeskTest : public QObject {
    Q_OBJECT

    /// Types into the palette, and gives its first line.
    static QString look(Studio& studio, const char* keys, const QString& words)
    {
        studio.press({keys});
        QTest::keyClicks(studio.find<QLineEdit>("paletteQuery"), words);
        const QListWidgetItem* first = studio.find<CommandPalette>()->findChild<QListWidget*>()->item(0);
        return first != nullptr ? first->text() : QString();
    }

    static void pressInPalette(Studio& studio, Qt::Key key)
    {
        QTest::keyClick(studio.find<QLineEdit>("paletteQuery"), key);
        studio.settle();
    }

private Q_SLOTS:
    void ranksMatches()
    {
        const auto score = [](const char* query, const char* title, const char* context = "") {
            return fuzzyMatch(query, title, context).value_or(FuzzyMatch{-1000}).score;
        };
        QVERIFY(score("fra", "Frame all") > score("fra", "Wireframe"));
        QVERIFY(score("fa", "Fix all") > score("fa", "Frame"));
        QVERIFY(score("save", "Save") > score("save", "Discard", "Unsaved"));
        QVERIFY(score("all FRAME", "Frame all") > 0 && score("view grid", "Grid", "View") > 0);
        QVERIFY(!fuzzyMatch("frame none", "Frame all") && !fuzzyMatch("vw", "Grid", "View"));
        // The later "s" starts a word.
        QCOMPARE(fuzzyMatch("ls", "listSize")->letters, (QList<qsizetype>{0, 4}));
        QCOMPARE(fuzzyMatch("保存", "另保存为")->letters, (QList<qsizetype>{1, 2}));
    }

    void thePaletteListsButDoesNotRunWhatIsDisabled()
    {
        Studio studio;
        QCOMPARE(look(studio, "Ctrl+K", "discard"), "Discard unsaved changes");
        pressInPalette(studio, Qt::Key_Return);
        QVERIFY(studio.find<CommandPalette>() != nullptr); // There is no mod to do it to.
        pressInPalette(studio, Qt::Key_Escape);
        QVERIFY(studio.find<CommandPalette>() == nullptr);
    }

    void thePaletteFindsAssetsFieldsAndSubmenus()
    {
        Studio studio(ExampleSet::Sound);
        QStringList keyed;
        for (const Command& command : commandsOf(studio.window()))
            keyed += command.context + '|' + command.title + '|' + command.keys;
        QVERIFY(keyed.contains("File|Save|Ctrl+S") && keyed.contains("View › Camera|Frame all|Home"));

        QCOMPARE(look(studio, "Ctrl+P", "wsp"), "Wasp");
        pressInPalette(studio, Qt::Key_Return);
        QCOMPARE(studio.session().shown()->asset.id, "bike:wasp");

        studio.press({"Ctrl+3"});
        QCOMPARE(look(studio, "F3", "top sp"), "Top speed");
        pressInPalette(studio, Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), studio.box("physics.topSpeedMps"));

        QCOMPARE(look(studio, "Ctrl+K", "wiref"), "Wireframe");
        pressInPalette(studio, Qt::Key_Return);
        QVERIFY(studio.viewport().viewStyle().shading == Shading::Wireframe);
        QCOMPARE(look(studio, "Ctrl+K", ""), "Wireframe");
        pressInPalette(studio, Qt::Key_Escape);
        QCOMPARE(look(studio, "Ctrl+K", "qqq"), "");
        pressInPalette(studio, Qt::Key_Return);
        pressInPalette(studio, Qt::Key_Escape);
    }

    void storesEachSettingAsItChanges()
    {
        Studio studio;
        studio.write("mod/a.json", "{}");
        studio.write("game/b.json", "{}");
        preferences::setBases(studio.path("mod"), {studio.path("game")});
        studio.open("mod");
        QCOMPARE(studio.session().workspace()->origin().bases().size(), 1);
        studio.press({"Ctrl+,"});
        const auto choose = [&](const char* key, Qt::Key step) {
            QTest::keyClick(studio.find<QWidget>(key)->findChild<QComboBox*>(), step);
            studio.settle();
        };
        choose("theme", Qt::Key_Down);
        QVERIFY(!preferences::isDark() && !studio.viewport().viewStyle().dark);
        choose("language", Qt::Key_End);
        QCOMPARE(language::stored(), language::offers().back().id);
        choose("language", Qt::Key_Home);
        QCOMPARE(language::stored(), "");

        studio.type("blender", studio.path("mod/a.json"));
        QCOMPARE(bikes::chosenBlender(), "");
        QCOMPARE(studio.find<QLabel>("blender.remark")->property("role"), "error");
        studio.type("blender", programPath("modwright"));
        QCOMPARE(bikes::chosenBlender(), programPath("modwright"));
        studio.type("blender", "");
        QCOMPARE(bikes::chosenBlender(), "");

        QCOMPARE(studio.find<QTreeWidget>("games")->topLevelItem(0)->text(1), studio.path("game"));
        QVERIFY(studio.clickButton("Forget the game") && studio.clickButton("Clear the recent mods"));
        QCOMPARE(studio.session().workspace()->origin().bases(), QStringList());
        QCOMPARE(preferences::rootsWithBases() + preferences::recentPaths(), QStringList());
    }

    void theKeysGoThroughPanelsAndFormsInReadingOrder()
    {
        Studio studio(ExampleSet::Broken);
        QCOMPARE(QApplication::focusWidget(), &studio.viewport());
        const QWidgetList round{studio.find<QTabWidget>("inspector")->tabBar(), &studio.problems(),
                                studio.find<QTreeView>("assets"), &studio.viewport()};
        for (QWidget* next : round) {
            studio.press({"F6"});
            QCOMPARE(QApplication::focusWidget(), next);
        }
        studio.press({"Shift+F6"});
        QCOMPARE(QApplication::focusWidget(), round[2]);

        studio.window().findChild<QAction*>("show.inspectorDock")->trigger();
        studio.press({"Ctrl+1"});
        studio.press({"Tab"}); // To the first heading.
        studio.press({"Tab"});
        QCOMPARE(QApplication::focusWidget(), studio.box("id"));
    }

    void problemsFoldAwayUntilThereIsOne()
    {
        Studio studio(ExampleSet::Sound);
        const auto height = [&] { return studio.find<QDockWidget>("problemsDock")->height(); };
        QTRY_VERIFY(height() < 50);
        QVERIFY(studio.window().close());
        studio.restart();
        studio.open();
        QTRY_VERIFY(height() < 50);

        const QByteArray spec = studio.onDisk("specs/bikes/wasp.json");
        for (const QByteArray& bytes : {QByteArray("{"), spec}) {
            studio.write("specs/bikes/wasp.json", bytes);
            studio.press({"F5"});
            QTRY_COMPARE(studio.listedRules().isEmpty(), bytes == spec);
            QTRY_VERIFY(height() > 150 && studio.problems().isVisible());
        }
    }

    void resetsTheLayout()
    {
        Studio studio(ExampleSet::Broken);
        auto* assets = studio.find<QDockWidget>("assetsDock");
        const QRect place = assets->geometry();
        studio.window().addDockWidget(Qt::RightDockWidgetArea, assets);
        assets->hide();
        QCOMPARE(look(studio, "Ctrl+K", "reset pan"), "Reset the panels");
        pressInPalette(studio, Qt::Key_Return);
        QVERIFY(assets->isVisible());
        QTRY_COMPARE(assets->geometry(), place);
    }

    void waivesOnTheOverviewAndComesBackToIt()
    {
        Studio studio(ExampleSet::Broken);
        studio.press({"Ctrl+R"});
        auto* tabs = studio.find<QTabWidget>("overviewTabs");
        QTRY_VERIFY(tabs->isTabVisible(1));
        tabs->setCurrentIndex(1);
        auto* table = tabs->currentWidget()->findChild<QTreeWidget*>();
        table->setCurrentItem(table->topLevelItem(1));
        const QString message = table->currentItem()->text(0);
        QVERIFY(studio.clickButton("Waive…"));
        studio.type("reason", "On purpose");
        QVERIFY(studio.clickButton("Add the waiver"));
        QCOMPARE(studio.session().report()->waived.at(0).finding.message.toString(), message);

        studio.window().findChild<QAction*>("checkTogether")->trigger();
        studio.settle();
        QVERIFY(!tabs->isVisible());
        studio.press({"Esc"});
        QVERIFY(tabs->isVisible());
    }
};

MW_SUITE(DeskTest)
#include "DeskTest.moc"
