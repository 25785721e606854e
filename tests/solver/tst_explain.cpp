#include "solver/analysis/explain.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

namespace {

struct Counted {
    MoveNumber move;
    Square square;
    double backtracks;

    friend bool operator==(const Counted&, const Counted&) = default;
};

/// The branches of a search, found by watching every step of it.
std::vector<Counted> watch(const Request& request)
{
    // For each level of the path: the backtracks before it was reached, and the branches that failed from it.
    std::vector<StepCount> before;
    std::vector<Counted> branches;
    Search search(request.puzzle.pathProblem(), request.searchRules().value());
    while (!search.hasTour() && !search.isExhausted()) {
        const Step step = search.step();
        if (step.advances()) {
            before.push_back(search.tally().backtracks);
            continue;
        }
        const MoveNumber move = search.depth() + 1;
        std::erase_if(branches, [move](const Counted& inner) { return inner.move > move; });
        branches.push_back({move, step.square, static_cast<double>(search.tally().backtracks - before.back())});
        before.pop_back();
    }
    return branches;
}

std::vector<Counted> countedIn(const Explanation& explanation)
{
    std::vector<Counted> branches;
    for (const Branch& branch : explanation.branches)
        branches.push_back({branch.move, branch.square, branch.cost.backtracks});
    return branches;
}

} // namespace

class TestExplain : public QObject {
    Q_OBJECT

private slots:
    void warnsdorffFromD5MakesOneMistake()
    {
        const Request request{{Board({8, 8}), Square{3, 3}}, {Searching{Heuristic::Warnsdorff}}};
        const auto explanation = std::get<Explanation>(explain(request));
        QCOMPARE(countedIn(explanation), (std::vector<Counted>{{44, {4, 1}, 67'707}}));
        QVERIFY(explanation.total.isExact);

        Search search(request.puzzle.pathProblem(), request.searchRules().value());
        const auto isInBranch = [&] {
            Trail path({8, 8}, request.puzzle.start.value());
            path.apply(search.path());
            return explanation.branchOf(path) != nullptr;
        };
        search.takeSteps(43);
        QVERIFY(!isInBranch());
        search.takeSteps(explanation.stepLeaving(explanation.branches[0]).value() - 44);
        QVERIFY(isInBranch());
        search.takeSteps(1);
        QVERIFY(!isInBranch());
    }

    /// With nothing to be run, the same branches must come from the exact solver, and their costs from the estimator.
    void countsAndEstimatesAgreeWithWatchingEveryStep()
    {
        Random random(Seed{15});
        int estimates = 0;
        int covered = 0;
        for (int round = 0; round < 30; ++round) {
            const Board board = test::boardWithRandomHoles({5, 4 + random.below(2)}, random.below(2), random);
            const Request request{
                {board, Square{}, round % 5 == 0 ? Ending::Closed : Ending::Open},
                {Searching{test::searchingHeuristics[round % 2]}, {}, round % 7 == 0, Seed{random.next()}}};
            const std::vector<Counted> truth = watch(request);
            QCOMPARE(countedIn(std::get<Explanation>(explain(request))), truth);

            const auto forecast = std::get<Explanation>(explain(request, {}, 0));
            QCOMPARE(forecast.branches.size(), truth.size());
            double total = 0;
            for (std::size_t index = 0; index < truth.size(); ++index) {
                QCOMPARE(forecast.branches[index].move, truth[index].move);
                QCOMPARE(forecast.branches[index].square, truth[index].square);
                total += truth[index].backtracks;
            }
            QCOMPARE_LE(std::abs(forecast.total.backtracks - total), 0.1 * total);
            estimates += forecast.total.isExact ? 0 : 1;
            covered += !forecast.total.isExact && forecast.total.low <= total && total <= forecast.total.high ? 1 : 0;
        }
        QCOMPARE_GT(estimates, 15);
        QCOMPARE_GT(covered, 0.8 * estimates);
    }

    void forecastsPlainBacktrackingOnTheChessboard()
    {
        const auto forecast = std::get<Explanation>(explain({{Board({8, 8})}, {Searching{Heuristic::Backtracking}}}));
        QCOMPARE(forecast.branches.front().move, 34);
        QVERIFY(!forecast.total.isExact);
        QCOMPARE_LT(std::abs(forecast.total.backtracks / 17'739'704 - 1), 0.1);
        QCOMPARE(test::faultIn(test::gridOf(*forecast.tour), {64, 0, 0}), "");
    }

    /// Here the random walks vary too much to bound anything from below.
    void noFigureIsBelowWhatWasCounted()
    {
        constexpr StepCount stepsToRun = 200'000;
        const Request request{{Board({10, 10})}, {.method = Searching{Heuristic::Backtracking}, .prune = true}};
        Search search(request.puzzle.pathProblem(), request.searchRules().value());
        search.takeSteps(stepsToRun);
        const auto counted = static_cast<double>(search.tally().backtracks);

        const auto forecast = std::get<Explanation>(explain(request, {}, stepsToRun));
        for (const Cost& cost : {forecast.total, forecast.branches.front().cost}) {
            QVERIFY(!cost.isExact && cost.low <= cost.backtracks && cost.backtracks <= cost.high);
            QCOMPARE_GE(cost.low, counted);
        }
    }

    /// Wherever the run is cut short, each branch is credited with what was counted in it.
    void branchesThatWereRunThroughKeepTheirCounts()
    {
        const Request request{{Board({5, 5})}, {Searching{Heuristic::Backtracking}}};
        const std::vector<Counted> truth = watch(request);
        const StepCount steps = test::searched(request).steps();
        for (const StepCount stepsToRun : {steps / 3, steps - 60}) {
            Search search(request.puzzle.pathProblem(), request.searchRules().value());
            search.takeSteps(stepsToRun);
            auto left = static_cast<double>(search.tally().backtracks);
            const auto forecast = std::get<Explanation>(explain(request, {}, stepsToRun));
            for (std::size_t index = 0; index < truth.size(); left -= truth[index++].backtracks) {
                QCOMPARE_GE(forecast.branches[index].cost.low, std::min(left, truth[index].backtracks));
                QCOMPARE_LE(forecast.branches[index].cost.low, 1.1 * truth[index].backtracks);
            }
        }
    }

    void findsTheFirstMistakeOfASearchThatHangs()
    {
        for (const auto& [side, move] : {std::pair(43, 1827), std::pair(98, 9421), std::pair(100, 9909)}) {
            const auto found = std::get<Explanation>(
                explain({{Board({side, side})}, {Searching{Heuristic::Warnsdorff}}}, {}, 100'000));
            QCOMPARE(found.branches.front().move, move);
            QVERIFY(found.total.isLowerBound);
            QCOMPARE_GT(found.total.backtracks, 40'000);
        }
    }

    void saysWhenItCannotTell()
    {
        const Request request{{Board({101, 100})}, {Searching{Heuristic::Backtracking}}};
        QVERIFY(std::holds_alternative<TooLargeToTell>(explain(request, {}, 1000)));
        QVERIFY(std::holds_alternative<GaveUp>(explain(request, {[] { return true; }})));
    }
};

KT_TEST(TestExplain)
#include "tst_explain.moc"
