#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QMenu>

using namespace kt;

/// Blocking squares, setting conditions, moving by hand, and undoing each of them.
class TestBoardEditing : public QObject, test::WindowDriver {
    Q_OBJECT

    void saveAndReopen()
    {
        saveAs("saved.json");
        QTRY_COMPARE(document().filePath(), pathOf("saved.json"));
        QVERIFY(!window().isWindowModified());
        openWindow();
        window().open(settings().recentFiles.get().value(0));
        QTRY_COMPARE(document().filePath(), pathOf("saved.json"));
        settle();
    }

    void chooseInMenu(const QString& item)
    {
        test::waitUntil([] { return QApplication::activePopupWidget(); }, "the square's menu");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu->actions();
        const auto chosen =
            std::ranges::find(actions, item, [](const QAction* action) { return action->text().remove(u'&'); });
        if (chosen == actions.end())
            qFatal("the menu has no %s", qPrintable(item));
        menu->setActiveAction(*chosen);
        QTest::keyClick(menu, Qt::Key_Return);
        if (!QApplication::activeModalWidget())
            activate();
    }

    void chooseFor(const char* name, const QString& item)
    {
        QTest::mouseClick(board().viewport(), Qt::RightButton, {}, pointOf(name));
        chooseInMenu(item);
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void movesByHandWithWarningsHintsAndHelp()
    {
        press("Ctrl+2");
        for (const char* name : {"c2", "d4", "h8", "b3"})
            click(name);
        QCOMPARE(player().length(), 3);
        press("1");
        QTRY_VERIFY(text("notice").contains("cannot be finished") && text("notice").contains("a1"));
        press("Ctrl+Z, Ctrl+Z, Ctrl+Shift+Z");
        QCOMPARE(player().length(), 3);
        press("Ctrl+Z");
        clickButton("hint");
        QTRY_VERIFY(text("notice").contains("can still be finished"));
        clickButton("finish");
        QTRY_COMPARE(player().path()->length(), 64);
        pressAndSettle("End");
        QCOMPARE(test::faultIn(test::gridOf(*player().path()), {64, 6, 2}), "");
        QCOMPARE(player().path()->squareAt(2), square("d4"));
    }

    void blocksByDraggingAndSearchesAroundTheHoles()
    {
        press("Ctrl+3");
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, pointOf("c4"));
        QTest::mouseMove(board().viewport(), pointOf("f4"));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, pointOf("f4"));
        QCOMPARE(document().board().freeCount(), 60);
        click("a1");
        click("c1");
        QVERIFY(text("notice").contains("no tour"));
        press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(document().board().freeCount(), 64);
        press("Ctrl+Y, Ctrl+1");
        choose(Constructing());
        click("a8");
        pressAndSettle("End");
        QCOMPARE(test::faultIn(test::gridOf(*player().path()), {60, 0, 0}), "");
        QCOMPARE(player().path()->numberAt(square("d4")), 0);
    }

    void setsConditionsFromASquaresMenuAndKeepsThem()
    {
        setSize(6, 6);
        chooseFor("f1", "End Here");
        press("Shift+Left, Shift+Up, Shift+F10");
        chooseInMenu("Set Move Number…");
        answerPrompt("10");
        chooseFor("c3", "Block");
        press("Ctrl+Z");
        const Conditions conditions{square("f1"), {{10, square("e2")}}};
        QCOMPARE(document().puzzle().conditions, conditions);
        QVERIFY(window().isWindowModified());

        click("f1");
        QVERIFY(!player().hasRun());
        choose(Constructing());
        chooseFor("a1", "Start Here");
        press("Ctrl+2");
        for (const char* name : {"a1", "c2", "e3", "f1"})
            click(name);
        QCOMPARE(player().length(), 3);
        saveAndReopen();
        QVERIFY(test::contentsOf(pathOf("saved.json")).contains(R"("version": 2)"));
        QCOMPARE(document().puzzle().conditions, conditions);
    }

    void showsWhichSquaresLackLinks()
    {
        const Board holed = test::boardOf("....#.../#..#..../...#..../..#....#/....#.../..#...../......../........");
        openWindow(Request{{holed, Square{}, Ending::Closed}});
        QTRY_VERIFY(text("notice").contains("needs 6 moves into or out of a8, c8, and a4"));
        click("g3");
        QTRY_VERIFY(player().refusal());
        QTRY_VERIFY2(text("notice").contains("allow only"), qPrintable(text("notice")));
        const auto& proof = std::get<Impossible>(player().refusal()->solution);
        const QImage image = board().viewport()->grab().toImage();
        for (const Square lacking : proof.squares)
            QCOMPARE(image.pixel(board().camera().centreOf(lacking).toPoint()), Theme::of(ColourScheme::Light).warning);
    }

    void playStartsBesideABlockedCorner()
    {
        press("Ctrl+3");
        click("a8");
        press("Space");
        QTRY_VERIFY(player().length() > 1);
        QCOMPARE(player().path()->squareAt(1), square("b8"));
    }

    void undoesAStrayClickASizeAndATool()
    {
        choose(Searching{Heuristic::Backtracking});
        click("c3");
        player().seek(Goal::step(54'321));
        settle();
        const test::Grid grid = test::gridOf(*player().path());
        click("h8");
        enter("rows", "5");
        press("Ctrl+2");
        QCOMPARE(find<QAction>("undo")->text(), "&Undo: Switch Tool");
        pressAndSettle("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(find<QSpinBox>("rows")->value(), 8);
        QVERIFY(find<QAction>("searchTool")->isChecked());
        QCOMPARE(player().position().step, 54'321);
        QCOMPARE(test::gridOf(*player().path()), grid);
    }

    void comesBackToAHandMadePosition()
    {
        press("Ctrl+3");
        click("h8");
        press("Ctrl+2");
        for (const char* name : {"b1", "c3", "d5"})
            click(name);
        QVERIFY(window().isWindowModified());
        saveAndReopen();
        QCOMPARE(document().tool(), Tool::Hand);
        QCOMPARE(document().board(), Board({8, 8}, {{0, 7}}));
        QCOMPARE(player().path()->firstSquares(3), (std::vector{square("b1"), square("c3"), square("d5")}));
    }

    void comesBackToTheMiddleOfASearch()
    {
        choose(Searching{Heuristic::Backtracking});
        click("c3");
        player().seek(Goal::step(54'321));
        settle();
        const test::Grid grid = test::gridOf(*player().path());
        saveAndReopen();
        QCOMPARE(player().position().step, 54'321);
        QCOMPARE(test::gridOf(*player().path()), grid);
    }
};

KT_TEST(TestBoardEditing)
#include "tst_board_editing.moc"
