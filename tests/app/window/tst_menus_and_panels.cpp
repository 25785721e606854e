#include "app/features/code/code_panel.h"
#include "app/features/tree/tree_view.h"
#include "app/window/panels/side_panel.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QTabWidget>

using namespace kt;

/// The menus stay short, and a control or panel shows only where it applies.
class TestMenusAndPanels : public QObject, test::WindowDriver {
    Q_OBJECT

    bool shows(const char* name) { return find<QWidget>(name)->isVisible(); }

    bool showsButtonFor(const char* action)
    {
        QCoreApplication::processEvents();
        return std::ranges::any_of(window().findChildren<QToolButton*>(), [&](const QToolButton* button) {
            return button->isVisible() && button->defaultAction() == find<QAction>(action);
        });
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void theMenusAreShort()
    {
        qsizetype items = 0;
        for (const QAction* menu : window().menuBar()->actions())
            items += std::ranges::count(menu->menu()->actions(), false, &QAction::isSeparator);
        QCOMPARE_LE(items, 55);
    }

    void whatDoesNotApplyIsHidden()
    {
        QVERIFY(showsButtonFor("presentBuiltIn") && !showsButtonFor("zoomIn"));
        for (const char* key : {"Ctrl+2", "Ctrl+3", "Ctrl+1"}) {
            press(key);
            const bool searches = document().tool() == Tool::Search;
            for (const char* name : {"heuristic", "moreOptions", "solverTime", "backtracks", "speed"})
                QVERIFY2(shows(name) == searches, name);
            QCOMPARE(find<QTabWidget>("tabs")->isTabVisible(1), searches);
        }
        setSize(50, 50);
        QVERIFY(showsButtonFor("zoomIn"));
    }

    void theRarerHeuristicsAreOneLevelDown()
    {
        QCOMPARE(find<QComboBox>("heuristic")->findText("Pohl"), -1);
        choose(Searching{Heuristic::Pohl});
        QCOMPARE(document().request().strategy.method, Method(Searching{Heuristic::Pohl}));
    }

    void aSymmetryIsShownAndCanBeDropped()
    {
        QVERIFY(!shows("symmetry"));
        find<QAction>("halfTurn")->trigger();
        QVERIFY(shows("symmetry") && text("symmetry").startsWith("Half"));
        clickButton("dropSymmetry");
        QVERIFY(!shows("symmetry") && document().puzzle().conditions.symmetry == Symmetry::None);
    }

    void eachSquaresCountCanBeDismissed()
    {
        find<BoardPresenter>()->setStartCounts({{{0, 0}, 5}});
        clickButton("hideCounts");
        QVERIFY(!find<BoardPresenter>()->live().startCounts && !showsButtonFor("hideCounts"));
    }

    void panelsCanBeHiddenAndTheLayoutReset()
    {
        press("Ctrl+L");
        click("a8");
        for (const char* item : {"codePanelItem", "stackPanelItem"})
            find<QAction>(item)->trigger();
        QVERIFY(!find<CodePanel>() && !find<StackPanel>() && find<TreeView>());
        for (Setting<bool>* panel : settings().panels())
            panel->set(false);
        openWindow();
        QVERIFY(!find<TreeView>() && !find<SidePanel>()->isVisible() && board().isVisible());
        find<QAction>("resetLayout")->trigger();
        QVERIFY(find<SidePanel>() && find<StackPanel>() && !settings().usesLessonLayout.get());
    }
};

KT_TEST(TestMenusAndPanels)
#include "tst_menus_and_panels.moc"
