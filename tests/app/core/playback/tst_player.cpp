#include "app/core/document/board_editor.h"
#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/tour_file.h"
#include "app/views/board/board_animator.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/waiting.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace kt;
using namespace std::chrono_literals;
using Direction = RunPlayer::Direction;

namespace {

/// It reaches its first dead end, d3, at step 60, and its tour at step 250.
Request warnsdorffFromA5()
{
    return {{Board({8, 8}), Square{3, 0}}, {Searching{Heuristic::Warnsdorff}}};
}

void load(TourDocument& document, const Request& request, RunPosition position)
{
    document.execute<ReplaceDocument>(ReplaceDocument::Source::Example, DocumentState{request, Solving()}, position);
}

void step(RunPlayer& player, Direction direction = Direction::Forwards)
{
    player.step(direction);
    test::settle(player);
}

BoardSnapshot snapshotOf(const RunPlayer& player, const BoardAnimator& animator)
{
    SnapshotBuilder builder(player.request().puzzle, player.path(), player.frame());
    animator.addTo(builder);
    return builder.snapshot();
}

} // namespace

/// Playing and animating a run, with no window.
class TestPlayer : public QObject {
    Q_OBJECT

private slots:
    void twoPlayersKeepToThemselves()
    {
        TourDocument first;
        TourDocument second;
        RunPlayer left(first);
        RunPlayer right(second);
        load(first, warnsdorffFromA5(), {});
        load(second, {{Board({5, 5})}, {Searching{Heuristic::Backtracking}}}, {19});
        left.setSpeed(Speed(Speed::fastestNotch));
        left.play();
        test::settle(left);
        test::settle(right);
        QCOMPARE(left.frame().tally, (StepTally{157, 93}));
        QCOMPARE(test::faultIn(test::gridOf(*left.path()), {64, 3, 0}), "");
        QCOMPARE(right.frame().tally, (StepTally{18, 1}));
    }

    void quickStepsAddUpAndEachIsAFrame()
    {
        TourDocument document;
        RunPlayer player(document);
        load(document, warnsdorffFromA5(), {58});
        test::settle(player);
        QSignalSpy frames(&player, &RunPlayer::positionChanged);
        for (int presses = 0; presses < 3; ++presses)
            player.step(Direction::Forwards);
        test::settle(player);
        QCOMPARE(frames.size(), 3);
        QCOMPARE(player.frame().lastStep, (Step{Step::Cause::NoFreeSquare, {5, 3}, Square{7, 4}}));
    }

    void aLentPathNeverChanges()
    {
        TourDocument document;
        RunPlayer player(document);
        load(document, warnsdorffFromA5(), {10});
        std::shared_ptr<const Tour> lent;
        test::settle(player);
        player.step(Direction::Forwards);
        player.holdThen(this, [&] { lent = player.path(); });
        QTRY_VERIFY(lent);
        step(player);
        QCOMPARE(lent->length(), 11);
        QCOMPARE(player.path()->length(), 12);
    }

    void aRefusalSaysWhy()
    {
        TourDocument document;
        RunPlayer player(document);
        load(document, {{Board({5, 5}), Square{0, 1}}}, {1});
        QTRY_VERIFY(player.refusal());
        QCOMPARE(test::causeOf(player.refusal()->solution), Impossible::Cause::StartOnRarerColour);
        QVERIFY(!player.hasRun() && player.isSettled());
    }

    void aStartThatIsLeftOpenIsNeverABlockedSquare()
    {
        TourDocument document;
        RunPlayer player(document);
        const QByteArray file = test::contentsOf(PROJECT_FOLDER "/tests/data/texts/blocked-start.json");
        BoardEditor(document).replace(ReplaceDocument::Source::File, openText(file, {}, {}), [] {});
        test::settle(player);
        QCOMPARE(player.request().puzzle.start, (Square{0, 1}));
        QVERIFY(player.frame().clock() > 0);
    }

    void savingWhileRestoringKeepsThePosition()
    {
        const QByteArray file = R"({"format": "knights-tour", "version": 1, "rows": 20, "columns": 20,
            "heuristic": "backtracking", "showing": "search", "step": 3000000000000, "moves": "33",
            "advances": 1500000000001, "backtracks": 1499999999999})";
        TourDocument document;
        RunPlayer player(document);
        BoardEditor(document).replace(ReplaceDocument::Source::File, openText(file, {}, {}), [] {});
        QTRY_VERIFY(player.restoringProgress() > 0);

        const QTemporaryDir folder;
        WriteQueue writes;
        writes.enqueue(TourFile(document, player).prepareSave(folder.filePath("saved.json")).write, this, [] {});
        QTRY_VERIFY(!writes.isRunning());
        const QByteArray saved = test::contentsOf(folder.filePath("saved.json"));
        QCOMPARE(openText(saved, {}, {}).position.step, 3'000'000'000'000);
        QVERIFY(saved.contains(R"("moves": "33")") && saved.contains("1499999999999"));
        const double progress = player.restoringProgress().value_or(1);
        QTRY_VERIFY(player.restoringProgress() > progress);

        document.execute<ClearPath>();
        document.undo();
        QCOMPARE(player.position().step, 3'000'000'000'000);
    }

    void searchesSavedWithRoundedScoresStillPlay_data()
    {
        QTest::addColumn<int>("step");
        QTest::newRow("paused") << 40;
        QTest::newRow("done") << 64;
        QTest::newRow("what-ifs") << 38;
    }

    /// The release that saved these scored floor((column-1)/3) wrongly, so the search no longer takes their paths.
    void searchesSavedWithRoundedScoresStillPlay()
    {
        QFETCH(int, step);
        const QByteArray file = test::contentsOf(
            QStringLiteral(PROJECT_FOLDER "/tests/data/texts/rounded-scores/%1.json").arg(QTest::currentDataTag()));
        TourDocument document;
        RunPlayer player(document);
        const OpenedDocument opened = openText(file, {}, {});
        BoardEditor(document).replace(ReplaceDocument::Source::File, opened, [] {});
        test::settle(player);
        QCOMPARE(player.frame().tally.steps(), step);
        QVERIFY(player.path()->firstSquares(30) != opened.readings.front()->path->firstSquares(30));

        player.setSpeed(Speed(Speed::fastestNotch));
        player.play();
        test::settle(player);
        const auto tour = solve({{Board({8, 8})}, {Rule{"onward, (column>3) + (column>6)"}}}).tour();
        QCOMPARE(test::gridOf(*player.path()), test::gridOf(*tour));
        QCOMPARE(test::faultIn(test::gridOf(*player.path()), {64, 0, 0}), "");
        while (player.frame().tally.steps() > 25)
            ::step(player, Direction::Backwards);
        QCOMPARE(player.path()->firstSquares(player.length()), tour->firstSquares(25));
    }

    void runningOutOfMemoryEndsOnlyTheRun()
    {
#ifdef Q_OS_LINUX
        if (!test::canLimitMemory)
            QSKIP("AddressSanitizer cannot work under a limit on memory");
        TourDocument document;
        RunPlayer player(document);
        const rlim_t inUse = test::contentsOf("/proc/self/statm").split(' ').value(0).toULongLong() * 4096;
        rlimit limit{};
        QCOMPARE(getrlimit(RLIMIT_AS, &limit), 0);
        const auto restore = qScopeGuard([before = limit] { setrlimit(RLIMIT_AS, &before); });
        limit.rlim_cur = inUse + 450'000'000;
        QCOMPARE(setrlimit(RLIMIT_AS, &limit), 0);

        // The first runs out on the worker's thread, and the second where the player makes its own copy of the path.
        const Board holed({10'000, 10'000}, {{50, 50}, { 50, 51 }});
        for (const Request& request : {Request{{holed}, { Constructing() }}, Request { { Board(holed.size()) } }}) {
            load(document, request, {1});
            QTRY_VERIFY_WITH_TIMEOUT(player.failure(), 60'000);
            QCOMPARE(messageOf(player.failure()), "There is not enough memory for that.");
            QCOMPARE(player.board(), request.puzzle.board);
        }
        load(document, warnsdorffFromA5(), {250});
        QTRY_VERIFY(player.frame().hasTour && !player.failure());
#else
        QSKIP("It sets a limit on memory as Linux does");
#endif
    }

    void theKnightGlidesFromSquareToSquare()
    {
        TourDocument document;
        RunPlayer player(document);
        BoardAnimator::Milliseconds now{};
        BoardAnimator animator(player, Lane::First, [&] { return now; });
        load(document, warnsdorffFromA5(), {1});
        test::settle(player);
        QVERIFY(!animator.isGliding());

        step(player);
        const QPointF from(0.5, 3.5);
        const QPointF to(1.5, 1.5);
        QCOMPARE(animator.knightPlace(), from);
        now += BoardAnimator::maxGlide / 2;
        QCOMPARE(snapshotOf(player, animator).knightInFlight, (from + to) / 2);
        QCOMPARE(snapshotOf(player, animator).length, 1);
        now += BoardAnimator::maxGlide / 2;
        QCOMPARE(animator.knightPlace(), to);
        QVERIFY(!snapshotOf(player, animator).knightInFlight);
        QCOMPARE(snapshotOf(player, animator).length, 2);

        player.seek(Goal::step(40));
        test::settle(player);
        QVERIFY(!animator.isGliding());
        animator.setReducedMotion(true);
        step(player);
        QVERIFY(!animator.isGliding());
    }

    void aMoveTakenBackFades()
    {
        TourDocument document;
        RunPlayer player(document);
        BoardAnimator::Milliseconds now{};
        const BoardAnimator animator(player, Lane::First, [&] { return now; });
        load(document, warnsdorffFromA5(), {60});
        test::settle(player);
        step(player);
        QCOMPARE(snapshotOf(player, animator).abandoned.size(), 1U);
        QVERIFY(snapshotOf(player, animator).abandoned[0].step.leavesDeadEnd());
        now += BoardAnimator::fadeTime / 2;
        QCOMPARE(snapshotOf(player, animator).abandoned[0].opacity, 0.75);
        now += BoardAnimator::fadeTime / 2;
        QTRY_VERIFY(snapshotOf(player, animator).abandoned.empty());
    }
};

KT_TEST(TestPlayer)
#include "tst_player.moc"
