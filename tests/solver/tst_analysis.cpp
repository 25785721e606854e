#include "solver/analysis/compare.h"
#include "solver/analysis/tour_list.h"
#include "solver/search/search.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

class TestAnalysis : public QObject {
    Q_OBJECT

private slots:
    void listsToursInTheSearchsOrder()
    {
        const Request request{{Board({5, 5})}, {.method = Searching{Heuristic::Backtracking}, .prune = true}};
        std::vector<test::Grid> grids;
        const ListedTours listed = listTours(request, [&](const Tour& tour) {
            grids.push_back(test::gridOf(tour));
            return test::faultIn(grids.back(), {25, 0, 0}).empty();
        });
        QCOMPARE(listed.count, 304);
        QCOMPARE(outcomeOf(listed.ending.value()), Outcome::Impossible);
        QCOMPARE(std::set(grids.begin(), grids.end()).size(), 304U);
        QCOMPARE(grids.front(), test::gridOf(*solve(request).tour()));
        const Puzzle fromAnywhere{request.puzzle.board, std::nullopt, Ending::Open, {.clues = {{25, {0, 0}}}}};
        QCOMPARE(listTours({fromAnywhere, request.strategy}, [](const Tour&) { return true; }).count, 304);
    }

    void comparesHeuristics()
    {
        const CompareRequest request{{.puzzle = {Board({8, 8})}, .limits = {10'000}},
                                     {{Searching{Heuristic::Warnsdorff}},
                                      {Searching{Heuristic::WarnsdorffEdge}},
                                      {Searching{Heuristic::EdgeFirst}}},
                                     StartGrid::byDefault({8, 8})};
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
        const auto result = compare({{{Board({5, 5}, {{0, 0}, {0, 1}})}},
                                     {{Searching{Heuristic::Warnsdorff}}},
                                     StartGrid::byDefault({5, 5})})
                                .value()
                                .results[0];
        QCOMPARE(result.trials.size(), 23U);
        QVERIFY(result.impossible >= 11);
    }

    void samplesBigBoards()
    {
        QCOMPARE(StartGrid::byDefault({50, 50}).size(), (BoardSize{50, 50}));
        QCOMPARE(StartGrid::byDefault({10'000, 3}).size(), (BoardSize{133, 3}));
        const StartGrid grid = StartGrid::byDefault({10'000, 9999});
        QCOMPARE(grid.size().area(), StartGrid::sampleSize);
        QCOMPARE(grid.squareAt({19, 19}), (Square{9999, 9998}));
    }
};

KT_TEST(TestAnalysis)
#include "tst_analysis.moc"
