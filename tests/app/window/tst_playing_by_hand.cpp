#include "app/core/export/picture.h"
#include "app/views/board/board_presenter.h"
#include "app/window/panels/notice_bar.h"
#include "solver/analysis/other_tour.h"
#include "solver/analysis/tour_list.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QStatusBar>
#include <QWindow>

using namespace kt;

namespace {

const QString puzzleWithDots =
    " 1  .  .  .  . 28\n . 15  .  .  .  .\n .  . 21  .  .  .\n .  .  .  .  .  5\n31  .  .  .  .  .\n .  .  . 25  .  .\n";

} // namespace

/// Playing by hand: puzzles, hints, the end of a game, and asking for another tour.
class TestPlayingByHand : public QObject, test::WindowDriver {
    Q_OBJECT

    void play(const char* squares)
    {
        for (const QByteArray& name : QByteArray(squares).split(' '))
            click(name);
        settle();
    }

    void beginOnThreeByFour()
    {
        setSize(3, 4);
        press("Ctrl+2");
    }

    void pastePuzzle()
    {
        QApplication::clipboard()->setText(puzzleWithDots);
        press("Ctrl+V");
        QTRY_VERIFY(text("notice").startsWith("A puzzle with 7 clues"));
    }

    QToolButton* buttonInBar(const char* action)
    {
        refreshViews();
        QCoreApplication::processEvents();
        for (auto* button : find<NoticeBar>()->findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction() == find<QAction>(action))
                return button;
        }
        return nullptr;
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void aPastedPuzzleKeepsItsCluesAndHidesItsAnswer()
    {
        pastePuzzle();
        const std::vector<Clue> clues = document().puzzle().conditions.clues;
        QCOMPARE(document().tool(), Tool::Hand);
        QVERIFY(!player().hasRun());
        press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), QString(puzzleWithDots).replace(u'.', u'_'));
        play("b6 a6 c5");
        QCOMPARE(player().length(), 2);
        QCOMPARE(document().puzzle().conditions.clues, clues);
        pressAndSettle("Ctrl+Z");
        press("Ctrl+Return");
        QTRY_COMPARE(player().path()->length(), 36);
        QCOMPARE(test::faultIn(document().request(), {Found{player().path()}}), "");
    }

    void aPuzzleShowsItsAnswerWhenAsked()
    {
        const auto examples = find<QMenu>("examples")->actions();
        (*std::ranges::find(examples, "A Puzzle with Given Numbers", &QAction::text))->trigger();
        QVERIFY(!player().hasRun());
        clickButton("showAnswer");
        pressAndSettle("End");
        QVERIFY(text("notice").contains("the only tour"));
        QCOMPARE(test::faultIn(document().request(), {Found{player().path()}}), "");
        press("Ctrl+Z");
        QVERIFY(document().state().holds<EmptyBoard>() && !document().puzzle().conditions.clues.empty());
    }

    void aDiamondLeavesAClueVisible()
    {
        pastePuzzle();
        play("a6 c5 a4");
        workspace().editor.setClue(square("c3"), 4);
        settle();
        settings().reducedMotion.set(true);
        BoardSnapshot snapshot = find<BoardPresenter>()->still(false);
        const Picture picture({6, 6}, {.longerSide = 900});
        const QRect number = picture.camera().rectOf(square("c3")).marginsRemoved(QMarginsF(45, 45, 45, 45)).toRect();
        const QImage plain = picture.render(snapshot);
        snapshot.badges = {{square("c3"), Badge::Kind::Chosen, "2"}};
        QVERIFY(picture.render(snapshot) != plain);
        QCOMPARE(picture.render(snapshot).copy(number), plain.copy(number));
    }

    void aLostPositionIsToldOnlyIfWantedAndHintSaysHowFarBack()
    {
        beginOnThreeByFour();
        play("a2 c3 b1 a3");
        QTRY_VERIFY(text("notice").startsWith("This tour cannot be finished."));
        press("W");
        QVERIFY(text("notice").startsWith("Click one of"));
        press("H");
        QCOMPARE(text("notice"), "This tour cannot be finished. Go back 2 moves, to c3.");
    }

    void finishingTellsTheHelpThatWasUsedAndOffersAnotherGame()
    {
        beginOnThreeByFour();
        play("a2 c3 b1");
        pressAndSettle("Ctrl+Z, H, H");
        play("d1 b2 d3 c1 b3 d2 b1 a3 c2 a1");
        QCOMPARE(text("why"), "Well done! You visited every square.");
        QVERIFY2(text("notice").endsWith("You used 1 hint and 1 undo."), qPrintable(text("notice")));
        clickButton("newGame");
        play("a2 c3 d1 b2 d3 c1 b3 d2 b1 a3 c2 a1");
        QVERIFY(text("notice").endsWith("no hints and no undos!"));
    }

    void noButtonTurnsIntoAnotherUnderThePointer()
    {
        beginOnThreeByFour();
        play("a2 c3 b1");
        QTRY_VERIFY(text("notice").startsWith("This tour cannot be finished."));
        const auto clickTwice = [this](const char* action) {
            const QPoint point = buttonInBar(action)->mapTo(&window(), buttonInBar(action)->rect().center());
            QTest::mouseMove(window().windowHandle(), point);
            for (int click = 0; click < 2; ++click) {
                QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, point);
                QTest::qWait(100);
                QCOMPARE(window().childAt(point), buttonInBar(action));
            }
        };
        clickTwice("undo");
        QCOMPARE(player().length(), 1);
        clickTwice("finish");
        QVERIFY(!buttonInBar("finish")->isEnabled());
        QTest::mouseMove(window().windowHandle(), window().rect().center());
        QTRY_VERIFY(!buttonInBar("finish"));
    }

    void oldButtonsDoNotPileUpUnderThePointer()
    {
        QApplication::clipboard()->setText("1 . . .\n. . . 5\n. . 9 .");
        press("Ctrl+V");
        QTRY_VERIFY(buttonInBar("showAnswer"));
        QVERIFY(!find<BoardPresenter>()->live().impossibleStarts);
        QCoreApplication::processEvents();
        const QPoint point = buttonInBar("showAnswer")->mapTo(&window(), buttonInBar("showAnswer")->rect().center());
        QTest::mouseMove(window().windowHandle(), point);
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, point);
        QTRY_VERIFY(buttonInBar("skipToEnd"));
        pressAndSettle("End");
        QTRY_VERIFY(!buttonInBar("skipToEnd") && !buttonInBar("stop"));
        QTRY_COMPARE(window().childAt(point), buttonInBar("showAnswer"));
    }

    void nextTourWithAutoShowsEveryTourOnce()
    {
        workspace().editor.start({{Board({3, 7})}, {Constructing()}});
        pressAndSettle("End");
        std::set<test::Grid> seen;
        while (!text("notice").contains("no other")) {
            QCOMPARE(test::faultIn(document().request(), {Found{player().path()}}), "");
            QVERIFY(seen.insert(test::gridOf(*player().path())).second);
            press("Ctrl+N");
            test::waitUntil([this] { return !workspace().nextTours.job().isRunning(); }, "the next tour");
            settle();
        }
        const Request search{{Board({3, 7})}, {Searching{Heuristic::Backtracking}}};
        QCOMPARE(std::ssize(seen), listTours(search, [](const Tour&) { return true; }).count);
        QVERIFY(text("notice").endsWith(QString("all %1.").arg(seen.size())));
    }

    void aTourThatNoSeedGivesKeepsTheConditions()
    {
        const Request request{{Board({6, 6}), Square{}, Ending::Closed, {.symmetry = Symmetry::QuarterTurn}},
                              {Constructing()}};
        std::set<Fingerprint> seen;
        OtherTour other = findOtherTour(request, seen);
        for (; tourOf(other.solution); other = findOtherTour(request, seen)) {
            QCOMPARE(test::faultIn(request, {other.solution}), "");
            QVERIFY(seen.insert(fingerprintOf(*tourOf(other.solution))).second);
        }
        QVERIFY(std::holds_alternative<Impossible>(other.solution));
        // There are five such tours, and each has a mirror image and two directions.
        QCOMPARE(seen.size(), 20);
    }

    void finishingAfterSteppingBackIsNotCountedAsTheUsersWork()
    {
        setSize(5, 5);
        press("Ctrl+2");
        play("a5 c4 d2 b3 c5 d3 e5");
        pressAndSettle("PgUp, PgUp, PgUp, PgUp");
        pressAndSettle("PgUp");
        press("Ctrl+Return");
        QTRY_COMPARE(document().state().path()->length(), 25);
        pressAndSettle("End");
        const QString verdict = text("notice");
        QVERIFY2(verdict.contains("You made the first 2 moves, and the program"), qPrintable(verdict));
        pressAndSettle("Ctrl+Z, Ctrl+Shift+Z");
        QCOMPARE(text("notice"), verdict);
        QCOMPARE(document().state().game.undos, 5);
    }

    void finishingGoesBackAsFarAsNeeded()
    {
        setSize(5, 5);
        press("Ctrl+2");
        play("a5 c4 d2 b3 c5 d3 e5");
        press("Ctrl+Return");
        QTRY_COMPARE(document().state().path()->length(), 25);
        QVERIFY2(text("notice").contains("the knight went back"), qPrintable(text("notice")));
        const HandGame game = document().state().game;
        QCOMPARE(game.finishedFrom.value() + game.movesTakenBack, 7);
        QCOMPARE(document().state().path()->squareAt(2), square("c4"));
    }

    void aDigitKeySaysWhyItsMoveIsImpossible()
    {
        press("Ctrl+2");
        press("1");
        QVERIFY(window().statusBar()->currentMessage().startsWith("Place the knight first"));
        play("a8");
        press("1");
        QCOMPARE(window().statusBar()->currentMessage(), "From a8, move 1 would leave the board.");
    }

    void countsCoverThePathWithoutClearingIt()
    {
        beginOnThreeByFour();
        play("a3 c2");
        press("Ctrl+T");
        auto* button = modal<QDialog>().findChild<QAbstractButton*>("countStarts");
        QTRY_VERIFY(button->isEnabled());
        button->click();
        QTRY_VERIFY(find<BoardPresenter>()->live().startCounts);
        clickButton("hideCounts");
        QCOMPARE(find<BoardPresenter>()->still(false).length, 2);
    }
};

KT_TEST(TestPlayingByHand)
#include "tst_playing_by_hand.moc"
