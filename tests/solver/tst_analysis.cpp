#include "solver/analysis/compare.h"
#include "solver/count/count.h"
#include "solver/search/search.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"

#include <QTest>

using namespace kt;

class TestAnalysis : public QObject {
    Q_OBJECT

private slots:
    void countsMatchExhaustiveSearch()
    {
        const QStringList lines = QString::fromUtf8(test::contentsOf(QFINDTESTDATA("../data/counts.tsv")))
                                      .split(u'\n', Qt::SkipEmptyParts)
                                      .mid(1);
        QCOMPARE(lines.size(), 12);
        for (const QString& line : lines) {
            const QStringList field = line.split(u'\t');
            const test::Grid byStart = test::gridIn(QString(field[3]).replace(u'/', u'\n'));
            const Board board({static_cast<int>(byStart.size()), static_cast<int>(byStart[0].size())});
            QCOMPARE(countTours({board}), field[1].toULongLong());
            QCOMPARE(countTours({board, Ending::Closed}), field[2].toULongLong());
            const int stride = board.size().area() > 30 ? 7 : 1;
            for (int index = 0; index < board.size().area(); index += stride) {
                const Square start = board.size().squareAt(index);
                QCOMPARE(countTours({board, Ending::Open, start}),
                         static_cast<TourCount>(byStart[start.row][start.column]));
            }
        }
    }

    void countsMatchTheSearchOnHoledBoards()
    {
        Random random(Seed{9});
        TourCount total = 0;
        for (int round = 0; round < 60; ++round) {
            const bool closed = round % 2 == 1;
            const Request request{{test::boardWithRandomHoles({5, 5}, 1 + random.below(3), random),
                                   {},
                                   closed ? Ending::Closed : Ending::Open}};
            Search search(request.puzzle.pathProblem(), {rankingOf(Heuristic::WarnsdorffEdge), {}, true});
            while (!search.isExhausted())
                search.takeSteps(1'000'000);
            QCOMPARE(countTours({request.puzzle.board, request.puzzle.ending, request.puzzle.start}),
                     static_cast<TourCount>(search.toursFound() / (closed ? 2 : 1)));
            total += search.toursFound();
        }
        QVERIFY(total > 100);
    }

    void countingHasALimitAndStops()
    {
        QVERIFY(!canCount({Board({8, 8}), Ending::Closed}));
        QCOMPARE(countTours({Board({9, 9}), Ending::Closed}), 0U);
        QVERIFY(!countTours({Board({5, 5})}, {[] { return true; }}));
    }

    void comparesHeuristics()
    {
        const CompareRequest request{{.puzzle = {Board({8, 8})}, .limits = {10'000}},
                                     {{Searching{Heuristic::Warnsdorff}},
                                      {Searching{Heuristic::WarnsdorffEdge}},
                                      {Searching{Heuristic::EdgeFirst}}},
                                     StartGrid::usual({8, 8})};
        const auto results = compare(request).value().results;
        QCOMPARE(results[0].solvedWithoutBacktrack, 61);
        QCOMPARE(results[1].solvedWithoutBacktrack, 64);
        QCOMPARE(results[2].solvedWithoutBacktrack, 20);
        QCOMPARE(results[0].gaveUp, 1);
        QCOMPARE(results[0].worstOfSolved, 238);
        // The run that gave up is the true worst, and the median is known in spite of it.
        QVERIFY(results[0].worst->isLowerBound && results[0].worst->count > 4900);
        QVERIFY(!results[0].median->isLowerBound && results[0].median->count == 0);
        QCOMPARE(results[0].trials[24].tally, (StepTally{157, 93}));
        QVERIFY(!compare(request, {[] { return true; }}));
    }

    void comparisonMarksImpossibleAndSkipsBlocked()
    {
        const auto result =
            compare(
                {{{Board({5, 5}, {{0, 0}, {0, 1}})}}, {{Searching{Heuristic::Warnsdorff}}}, StartGrid::usual({5, 5})})
                .value()
                .results[0];
        QCOMPARE(result.trials.size(), 23U);
        QVERIFY(result.impossible >= 11);
    }

    void samplesBigBoards()
    {
        QCOMPARE(StartGrid::usual({50, 50}).size(), (BoardSize{50, 50}));
        QCOMPARE(StartGrid::usual({10'000, 3}).size(), (BoardSize{133, 3}));
        const StartGrid grid = StartGrid::usual({10'000, 9999});
        QCOMPARE(grid.size().area(), StartGrid::sampleSize);
        QCOMPARE(grid.squareAt({19, 19}), (Square{9999, 9998}));
    }
};

QTEST_APPLESS_MAIN(TestAnalysis)
#include "tst_analysis.moc"
