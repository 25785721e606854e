#include "solver/search/search.h"
#include "solver/support/parallel.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

/// Figures from the literature, each of which takes millions of searches or positions.
class TestPublished : public QObject {
    Q_OBJECT

private slots:
    /// Marateck, arXiv 0803.4321.
    void warnsdorffDeadEndsOverAllMoveOrders()
    {
        std::vector<MoveOrder> orders;
        std::string digits = "12345678";
        do
            orders.push_back(MoveOrder::parse(digits).value());
        while (std::next_permutation(digits.begin(), digits.end()));

        const Board board({8, 8});
        std::atomic<int> failedRuns = 0;
        std::atomic<int> failedOrders = 0;
        forEachInParallel(orders.size(), [&](std::size_t index) {
            int failures = 0;
            for (int start = 0; start < 64; ++start) {
                Search search({board, board.size().squareAt(start)}, {rankingOf(Heuristic::Warnsdorff), orders[index]});
                search.takeSteps(64);
                failures += search.hasTour() ? 0 : 1;
            }
            failedRuns += failures;
            failedOrders += failures > 0 ? 1 : 0;
        });
        QCOMPARE(failedRuns.load(), 78'832);
        QCOMPARE(failedOrders.load(), 32'944);
    }

    /// Ganzfried 2004.
    void squirrelCullBacktracksOnlyOn74()
    {
        for (int side = 5; side <= 300; ++side) {
            Search search({Board({side, side})}, {rankingOf(Heuristic::SquirrelCull)});
            search.takeSteps(side * side);
            QCOMPARE(search.hasTour(), side != 74);
        }
    }
};

KT_TEST(TestPublished)
#include "tst_published.moc"
