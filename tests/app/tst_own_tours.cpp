#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>

using namespace kt;

/// The user's own tours and boards in the real window: by hand, with holes, opened and saved.
class TestOwnTours : public QObject, test::WindowDriver {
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
        chooseInMenu("Must Be Move…");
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

    void checksPastedTextAndOffersTheOtherReading()
    {
        QApplication::clipboard()->setText("1 4 7\n6 . 2\n3 8 5");
        press("Ctrl+V");
        QTRY_COMPARE(
            text("notice"),
            "This is a partial tour of 8 of the 9 squares if the gaps are unvisited squares, or a valid closed tour if they are holes. Choose one under Other Readings.");
        pressAndSettle("Left");
        QCOMPARE(text("visited"), "7 / 9");
        find<QMenu>("readings")->actions().at(1)->trigger();
        QVERIFY(text("notice").startsWith("A valid closed tour"));
    }

    void copiesADroppedFileAndMarksItsFault()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(test::written(pathOf("mine.txt"), "0 3 6 9\n7 11 1 4\n2 5 8 10"))});
        const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
        // The constructor that later versions of Qt prefer is not in 6.4.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(50, 200), offered, &data, Qt::LeftButton, Qt::ShiftModifier);)
        QDropEvent drop({50, 200}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(drop.proposedAction(), Qt::MoveAction);
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        QCOMPARE(enter.dropAction(), Qt::CopyAction);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(std::ranges::none_of(window().centralWidget()->findChildren<QWidget*>(), &QWidget::acceptDrops));
        QTRY_VERIFY(text("notice").contains("from 9 to 10"));
        QVERIFY(document().filePath().isEmpty());
        const QImage image = board().viewport()->grab().toImage();
        const QRectF fault = board().camera().rectOf(square("d1"));
        QCOMPARE(image.pixel((fault.center() + QPointF(0, 0.44 * fault.height())).toPoint()),
                 Theme::of(ColourScheme::Light).warning);
    }

    void junkLeavesTheBoardAsItWas()
    {
        click("a1");
        pressAndSettle("End");
        window().open(test::written(pathOf("junk.bin"), QByteArray("\x7F"
                                                                   "ELF\2\1\1\0\0\0\0\1",
                                                                   12)));
        QTRY_VERIFY(find<QMessageBox>());
        QVERIFY(find<QMessageBox>()->text().contains("binary"));
        QCOMPARE(find<QMessageBox>()->textFormat(), Qt::PlainText);
        QCOMPARE(player().length(), 64);
    }

    void aFailedPasteHidesTheLastVerdict()
    {
        QApplication::clipboard()->setText("1 4 7 10\n8 11 2 5\n3 6 9 12");
        press("Ctrl+V");
        QTRY_VERIFY(text("notice").startsWith("A valid open tour"));
        QApplication::clipboard()->setText("Meet me at gate b12 in 5 minutes.");
        press("Ctrl+V");
        QVERIFY(answer(QMessageBox::Ok).contains("could not be read as a tour"));
        QVERIFY(text("notice").startsWith("The last text could not be read"));
        QCOMPARE(player().length(), 12);
    }

    void aFailedPasteHidesTheLastDeparture()
    {
        QApplication::clipboard()->setText("1 4 7 10\n8 11 2 5\n3 6 9 12");
        press("Ctrl+V");
        QTRY_VERIFY(text("notice").startsWith("A valid open tour"));
        press("Ctrl+D");
        QTRY_VERIFY(text("why").contains("Warnsdorff"));
        QApplication::clipboard()->setText("Meet me at gate b12 in 5 minutes.");
        press("Ctrl+V");
        answer(QMessageBox::Ok);
        QVERIFY(text("notice").startsWith("The last text could not be read"));
        QVERIFY(!text("why").contains("Warnsdorff"));
        QCOMPARE(find<BoardPresenter>()->live().problemSquares, std::vector<Square>());
        press("Ctrl+D");
        QTRY_VERIFY(text("why").contains("Warnsdorff"));
    }

    void aPuzzleWithNoFirstMoveStartsWhereTheUserClicks()
    {
        QApplication::clipboard()->setText("_ 4 _ _\n_ _ _ _\n_ _ 9 _");
        press("Ctrl+V");
        QTRY_COMPARE(document().request().puzzle.conditions.clues.size(), 2U);
        QCOMPARE(player().length(), 0);
        click("a3");
        QCOMPARE(player().length(), 1);
        QCOMPARE(document().request().puzzle.conditions.clues.size(), 2U);
    }

    void offersBothReadingsOfAMask()
    {
        window().open(KNIGHTS_TOUR_DATA "/texts/hard/mask-zero-dash.txt");
        QTRY_VERIFY(text("notice").startsWith("Read as: 5×6 board, with \"0\" as a free square, and its start on b5."));
        QCOMPARE(document().board().freeCount(), 26);
        find<QMenu>("readings")->actions().at(1)->trigger();
        QCOMPARE(document().board().freeCount(), 5);
        press("Ctrl+Z, Space");
        QTRY_COMPARE(document().puzzle().start, square("b5"));
        QVERIFY(document().state().holds<Solving>());
    }
};

QTEST_MAIN(TestOwnTours)
#include "tst_own_tours.moc"
