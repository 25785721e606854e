#include "app/core/wording/explanations.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/panels/stack_panel.h"
#include "app/window/panels/timeline_bar.h"
#include "app/window/workspace/examples.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QMenu>
#include <QTabWidget>
#include <QTextBrowser>

using namespace kt;

/// Watching a search: from a click to an exported picture.
class TestMainWindow : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void goesFromAClickToAPicture()
    {
        QVERIFY(text("notice").startsWith(
            "In a knight's tour, the knight visits every square exactly once. Click any square"));
        click("e4");
        QTRY_VERIFY(player().length() >= 2);
        pressAndSettle("End");
        QCOMPARE(text("visited"), "64 / 64");
        QCOMPARE(test::faultIn(test::gridOf(*player().path()), {64, 4, 4}), "");
        board().centreAndZoom({1, 1}, 200);

        press("Ctrl+E");
        QTRY_VERIFY(find<ExportDialog>() && !find<QLabel>("preview")->pixmap().isNull());
        type(find<QWidget>("longerSide"), "20000");
        enter("path", pathOf("tour.png"));
        QVERIFY(find<ExportDialog>()->findChild<QLabel*>("problem")->text().contains("12000"));
        type(find<QWidget>("longerSide"), "900");
        enter("path", pathOf("missing/tour.png"));
        QTRY_VERIFY(find<ExportDialog>()->findChild<QLabel*>("problem")->text().contains("folder does not exist"));
        enter("path", pathOf("tour.png"));
        QTRY_VERIFY(!find<ExportDialog>());

        const QImage image(pathOf("tour.png"));
        QCOMPARE(image.size(), QSize(900, 900));
        const Camera camera = Picture({8, 8}, {900}).camera();
        for (MoveNumber number = 1; number < 64; ++number) {
            const QPointF onDisc =
                camera.centreOf(player().path()->squareAt(number)) - QPointF(0, 0.17 * camera.side());
            QCOMPARE(image.pixel(onDisc.toPoint()), Theme::of(ColourScheme::Light).path.at((number - 1) / 63.0));
        }
    }

    void stepsAndRewindsThroughBacktracks()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("a5");
        settle();
        QCOMPARE(text("visited"), "1 / 64");
        pressAndSettle("Right, Right, Right, Left");
        QCOMPARE(text("advances"), "3");
        pressAndSettle("Ctrl+Right");
        QCOMPARE(text("why"), "Next step: Dead end at d3: backtracking to e1.");
        pressAndSettle("Right");
        QCOMPARE(text("backtracks"), "1");
        QTRY_COMPARE(board().viewport()->grab().toImage().pixel(pointOf("d3")), Theme::of(ColourScheme::Light).warning);
        pressAndSettle("End");
        QVERIFY(text("notice").contains("93 backtracks"));

        auto* timeline = find<TimelineBar>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rect().center());
        settle();
        QVERIFY(std::abs(player().position().step - 125) <= 2);
        press("Ctrl+J");
        answerPrompt("62");
        settle();
        QCOMPARE(player().frame().tally, (StepTally{60, 2}));
        settings().chooseSpeed(Speed(18));
        pressAndSettle("Shift+Space");
        QCOMPARE(player().length(), 0);
    }

    void explainsATieAndShowsTheStack()
    {
        startPaused();
        click("d4");
        pressAndSettle("Right, Right");
        QCOMPARE(text("why"), "Next step: c2 is the only free square that the knight can move to.");
        click("b7");
        settle();
        QCOMPARE(text("why"), "Next step: d8 and a5 tie on both scores; d8 comes first in the move order.");

        pressAndSettle("End");
        auto* stack = find<StackPanel>();
        find<QTabWidget>("tabs")->setCurrentWidget(stack);
        QTRY_COMPARE(stack->rowCount(), 64);
        QCOMPARE(stack->describeRow(63), "Level 1, on b7. Tried: none. Current: d8. Untried: a5, d6, and c5.");
        QTest::mouseClick(stack->viewport(), Qt::LeftButton, {}, stack->rectOfRow(2).center());
        QTRY_COMPARE(player().length(), 62);
    }

    void explainsASquareWithNoTourAndSearchesAnyway()
    {
        setSize(4, 5);
        QVERIFY(text("notice").contains("marked squares"));
        const QImage marked = board().viewport()->grab().toImage();
        QVERIFY(marked.pixel(pointOf("b3")) != marked.pixel(pointOf("a4")));
        click("b3");
        QTRY_VERIFY(text("notice").contains("outer line"));
        clickButton("searchAnyway");
        pressAndSettle("End");
        QVERIFY(text("notice").contains("tried every path"));
        QCOMPARE(text("advances"), text("backtracks"));
    }

    void warnsOfAMistakeAndSkipsItsBranch()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("d5");
        settle();
        QTRY_VERIFY(find<QAction>("firstMistake")->isEnabled());
        QCOMPARE(Explanations::of(player().frame().nextStep, {8, 8}),
                 "c7, e7, b6, and b4 each have 5 onward moves; c7 comes first in the move order.");
        QVERIFY(!find<QAction>("skipBranch")->isEnabled());
        pressAndSettle("Ctrl+M");
        QCOMPARE(player().knight(), square("b4"));
        QVERIFY(text("notice").startsWith("No tour can follow move 44, to b4. It will cost 67,707 backtracks."));
        QVERIFY(text("notice").contains("needs 4 moves into or out of a6 and a2"));
        QVERIFY(text("notice").endsWith("At this speed: about 9 hours to go."));
        QCOMPARE(find<BoardPresenter>()->still(false).mistake, square("b4"));
        press("W");
        QVERIFY(text("notice").startsWith("Paused"));
        QVERIFY(!find<BoardPresenter>()->still(false).mistake);
        press("W");
        QTRY_VERIFY(text("notice").contains("move 44"));

        clickButton("skipBranch");
        settle();
        QCOMPARE(player().frame().tally.backtracks, 67'707);
        QCOMPARE(player().length(), 43);
        QVERIFY(text("notice").startsWith("Paused"));
        click("a8");
        QVERIFY(!find<QAction>("firstMistake")->isEnabled());
    }

    void theTimeLeftGoesByTheSolversSpeedWhileSkippingToTheEnd()
    {
        startPaused();
        choose(Searching{Heuristic::Backtracking});
        click("c3");
        const SearchForecast& forecast = workspace().forecast;
        test::waitUntil([&] { return forecast.explanation() || forecast.cannotTell(); }, "the forecast");
        const Seconds atTheSlidersSpeed = forecast.timeLeft().value();
        press("End");
        test::waitUntil([this] { return player().frame().solverTime > Seconds(0.1); }, "the solver to be timed");
        QVERIFY(forecast.timeLeft().value() < atTheSlidersSpeed / 100);
    }

    void restartsCleanlyInTheMiddleOfAHopelessSearch()
    {
        settings().chooseSpeed(Speed(Speed::fastestNotch));
        setSize(20, 20);
        choose(Searching{Heuristic::Backtracking});
        for (const char* start : {"a1", "k11", "c3"}) {
            click(start);
            QTRY_VERIFY(player().frame().tally.backtracks > 100'000);
            QCOMPARE(player().path()->squareAt(1), square(start));
        }
        pressAndSettle("Space");
        QVERIFY(text("notice").contains("needs many backtracks"));
        QTRY_VERIFY_WITH_TIMEOUT(text("notice").contains("at least"), 60'000);
        clickButton("useAuto");
        settle();
        QCOMPARE(test::faultIn(test::gridOf(*player().path()), {400, 17, 2}), "");
        choose(Searching{Heuristic::Backtracking});
        QTRY_VERIFY(player().frame().tally.backtracks > 0);
        QVERIFY(window().close());
    }

    void worksByKeyboardAlone()
    {
        press("Right, Right, Down");
        QVERIFY(board().accessibleName().contains("c7"));
        press("Return");
        pressAndSettle("End");
        QVERIFY(board().accessibleName().endsWith("move 1"));
        pressAndSettle("Ctrl+N");
        QVERIFY(text("notice").contains("number 2"));
        press("Ctrl+C");
        QTRY_COMPARE(test::faultIn(test::gridIn(QApplication::clipboard()->text()), {64, 1, 2}), "");
        press("Ctrl+Shift+C");
        QTRY_COMPARE(QApplication::clipboard()->image().width(), 1600);

        find<QWidget>("closed")->setFocus();
        press("Space");
        QCOMPARE(document().puzzle().ending, Ending::Closed);
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
        press("F1");
        QVERIFY(find<QTextBrowser>()->toPlainText().contains("backtrack"));
    }

    void zoomsIntoTheLargestBoard()
    {
        setSize(10'000, 10'000);
        QCOMPARE(document().request().strategy.method, Method(Constructing()));
        QTest::mouseClick(board().viewport(), Qt::LeftButton);
        pressAndSettle("End");
        QCOMPARE(text("visited"), "100,000,000");
        press("Ctrl+G");
        answerPrompt("76,543,210");
        QVERIFY(text("square").endsWith("move 76,543,210"));
        QVERIFY(board().camera().side() > 60);
        const QPoint middle = board().viewport()->rect().center();
        const Square before = board().camera().squareAt(middle);
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, middle);
        QTest::mouseMove(board().viewport(), middle + QPoint(152, 0));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, middle + QPoint(152, 0));
        QCOMPARE(board().camera().squareAt(middle), (before - Offset{0, 2}));
        pressAndSettle("F, Left");
        QTRY_VERIFY(board().viewport()->rect().contains(
            board().camera().centreOf(player().path()->squareAt(99'999'999)).toPoint()));
        press("Ctrl+0");
        QVERIFY(board().isFitted());
        setSize(8, 8);
        QCOMPARE(document().request().strategy.method, Method(Searching{Heuristic::WarnsdorffEdge}));
    }

    void shortcutsWorkWhileTheSizeHasTheFocus()
    {
        click("d4");
        find<QWidget>("rows")->setFocus();
        enter("rows", "6");
        QTRY_VERIFY(player().direction() != RunPlayer::Direction::Paused);
        press("Space");
        QCOMPARE(player().direction(), RunPlayer::Direction::Paused);
        QCOMPARE(find<QSpinBox>("rows")->text(), "6");
        press("Ctrl+Z");
        QTRY_COMPARE(document().board().size(), (BoardSize{8, 8}));
    }

    void takesASizeStillBeingTyped()
    {
        choose(Constructing());
        find<QWidget>("rows")->setFocus();
        type(find<QWidget>("rows"), "12");
        clickButton("randomStart");
        pressAndSettle("End");
        QCOMPARE(document().board().size(), (BoardSize{12, 12}));
        QCOMPARE(text("visited"), "144 / 144");
        enter("columns", "9");
        enter("rows", "7");
        QCOMPARE(document().board().size(), (BoardSize{7, 9}));
    }

    void fitsTheSpeedToTheBoardUntilOneIsChosen()
    {
        enter("rows", "100");
        QCOMPARE(player().speed().stepsPerSecond(), 180);
        enter("rows", "8");
        QCOMPARE(player().speed(), Speed());
        find<QAction>("faster")->trigger();
        find<QAction>("slower")->trigger();
        openWindow();
        enter("rows", "100");
        QCOMPARE(player().speed(), Speed());
    }

    void theWheelZoomsOnTheSquareUnderThePointer()
    {
        window().resize(1400, 700);
        settings().reducedMotion.set(true);
        enter("rows", "1000");
        QCoreApplication::processEvents();
        const QPointF point = board().camera().centreOf({300, 413}).toPoint();
        const Square aimed = board().camera().squareAt(point + QPointF(0.5, 0.5));
        for (int notch = 0; notch < 14; ++notch) {
            QWheelEvent wheel(point, point, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(board().viewport(), &wheel);
        }
        QCOMPARE_GT(board().camera().side(), 40);
        QCOMPARE_LT(QLineF(point, board().camera().centreOf(aimed)).length(), 0.8 * board().camera().side());
    }

    void marksADeadEndOnArrival()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("a5");
        settle();
        QVERIFY(!find<BoardPresenter>()->still(false).deadEnd);
        pressAndSettle("Ctrl+Right");
        QCOMPARE(player().frame().tally.backtracks, 0);
        QCOMPARE(find<BoardPresenter>()->still(false).deadEnd, player().knight());
    }

    void showsTheSeedOnlyWhereItMatters()
    {
        settings().showsMoreOptions.set(true);
        QVERIFY(!find<QWidget>("seed")->isVisible());
        choose(Constructing());
        QVERIFY(find<QWidget>("seed")->isVisible());
    }

    void remembersTheExportFormat()
    {
        press("Ctrl+E");
        modal<ExportDialog>();
        enter("path", pathOf("board.svg"));
        QTRY_VERIFY(!find<ExportDialog>());
        openWindow();
        press("Ctrl+E");
        QCOMPARE(modal<ExportDialog>().findChild<QComboBox*>("format")->currentText(), "SVG drawing");
        QVERIFY(find<QLineEdit>("path")->text().endsWith(".svg"));
    }

    void counts()
    {
        setSize(5, 5);
        press("Ctrl+T");
        QTRY_COMPARE(find<QTextEdit>("result")->toPlainText(), "1,728");
        find<QAbstractButton>("copyCount")->click();
        QCOMPARE(QApplication::clipboard()->text(), "1728");
        find<QAbstractButton>("countStarts")->click();
        QTRY_VERIFY(find<BoardPresenter>()->describe({0, 4}).endsWith("tours from here: 304"));
        QCOMPARE(find<BoardPresenter>()->still(false).startCounts->at(12).text, "64");
        activate();
        setSize(10, 10);
        QVERIFY(!find<BoardPresenter>()->still(false).startCounts);

        press("Ctrl+T");
        const auto& dialog = modal<QDialog>();
        const auto* remark = dialog.findChild<QLabel*>("remark");
        QTRY_VERIFY(remark->text().endsWith("It can be estimated."));
        dialog.findChild<QAbstractButton*>("estimate")->click();
        QTRY_VERIFY_WITH_TIMEOUT(remark->text().startsWith("This is an estimate. Its 95% interval"), 60'000);
    }

    void examplesTeachWhatTheySay()
    {
        using enum Outcome;
        const std::array outcomes{Tour, GaveUp, Tour, Tour, Tour, Tour, Tour, Tour, Tour};
        const std::vector<Example> examples = Examples::all();
        QCOMPARE(examples.size(), outcomes.size());
        for (std::size_t index = 0; index < examples.size(); ++index) {
            Request request = examples[index].request;
            request.limits.steps = 200'000;
            QVERIFY2(solve(request).outcome() == outcomes[index], qPrintable(examples[index].title));
        }
        const auto withClues = std::ranges::find_if(
            examples, [](const Example& example) { return !example.request.puzzle.conditions.clues.empty(); });
        QCOMPARE(solve(withClues->request).solutions, SolutionCount::One);
        find<QMenu>("examples")->actions().at(1)->trigger();
        pressAndSettle("End");
        QVERIFY(text("notice").startsWith("A closed tour"));
    }

    void remembersSettingsAndChangesLanguageMidRun()
    {
        setSize(6, 7);
        choose(Searching{Heuristic::Pohl});
        click("a1");
        pressAndSettle("End, N");
        settings().theme.set(ThemeChoice::Dark);
        settings().language.set(Language::Chinese);
        QTRY_VERIFY(text("notice").contains("棋盘"));
        QCOMPARE(text("visited"), "42 / 42");

        openWindow();
        QCOMPARE(document().board().size(), (BoardSize{6, 7}));
        QCOMPARE(document().request().strategy.method, Method(Searching{Heuristic::Pohl}));
        QCOMPARE(settings().look(), (Look{ColourScheme::Dark, false}));
        QVERIFY(text("notice").contains("点击"));
        QVERIFY(window().minimumSizeHint().width() <= 800 && window().minimumSizeHint().height() <= 600);
    }
};

KT_TEST(TestMainWindow)
#include "tst_main_window.moc"
