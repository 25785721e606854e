#include "solver/search/timeline.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <map>

using namespace kt;

namespace {

void reach(Timeline& timeline, Goal goal)
{
    while (!timeline.moveTowards(goal, 10'000)) {
    }
}

/// No tour starts here, and no heuristic or pruning finds that out soon.
PathProblem endless()
{
    return {Board({7, 7}, {{3, 3}, {3, 5}}), Square{}};
}

} // namespace

class TestTimeline : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsStepping_data()
    {
        QTest::addColumn<SearchRules>("rules");
        for (const Heuristic heuristic : test::searchingHeuristics) {
            for (const bool prune : {false, true})
                QTest::addRow("%s %d", nameOf(Searching{heuristic}).data(), prune)
                    << SearchRules{.ranking = rankingOf(heuristic), .prune = prune};
        }
    }

    void seekingEqualsStepping()
    {
        QFETCH(SearchRules, rules);
        Random random(Seed{5});
        std::vector<StepCount> targets{0, 16'384, 16'383};
        while (targets.size() < 20)
            targets.push_back(random.below(150'000));

        struct Expected {
            Search search;
            std::vector<SquareBacktracks> backtrackCounts;
        };
        std::map<StepCount, Expected> expected;
        BacktrackCounts backtrackCounts(endless().board.size());
        for (Search search(endless(), rules); expected.size() < targets.size();) {
            if (std::ranges::count(targets, search.steps()) > 0)
                expected.emplace(search.steps(), Expected{search, backtrackCounts.list()});
            if (const Step step = search.step(); !step.advances())
                ++backtrackCounts[step.square];
        }

        // So small a budget that checkpoints are dropped along the way.
        Timeline timeline(endless(), rules, {3000, 16'384});
        Trail trail(endless().board.size(), Square{});
        for (const StepCount target : targets) {
            reach(timeline, Goal::step(target));
            trail.apply(timeline.takeEdit());
            const Search& search = expected.at(target).search;
            Trail whole(trail.size(), Square{});
            whole.apply(search.pathAfter(0));
            QCOMPARE(timeline.search().tally(), search.tally());
            QCOMPARE(timeline.search().nextStep(), search.nextStep());
            QCOMPARE(timeline.backtrackCounts(), expected.at(target).backtrackCounts);
            QCOMPARE(test::gridOf(trail), test::gridOf(whole));
            QVERIFY(timeline.historyBytes() <= 3000);
        }
    }

    void jumpsBetweenDeadEnds()
    {
        Timeline timeline({Board({8, 8}), Square{3, 0}}, {rankingOf(Heuristic::Warnsdorff)});
        reach(timeline, {Goal::Kind::NextDeadEnd});
        QCOMPARE(timeline.search().tally(), (StepTally{60, 0}));
        reach(timeline, {Goal::Kind::NextDeadEnd});
        QVERIFY(timeline.search().steps() > 60 && timeline.search().isAtDeadEnd());
        reach(timeline, {Goal::Kind::PreviousDeadEnd});
        QCOMPARE(timeline.search().steps(), 60);
    }

    void goesBackToWhenALevelWasReached()
    {
        Timeline timeline(endless(), {rankingOf(Heuristic::Backtracking)});
        reach(timeline, Goal::step(300'000));
        for (MoveNumber level = timeline.search().depth(); level > 0; level -= 3) {
            Search walked = timeline.search();
            while (walked.depth() != level || !walked.justArrived())
                walked.stepBack();
            reach(timeline, Goal::level(level));
            QCOMPARE(timeline.search().tally(), walked.tally());
        }
    }

    void findsEveryTourInTurn()
    {
        Timeline timeline({Board({5, 5}), Square{}}, {rankingOf(Heuristic::WarnsdorffEdge)});
        int tours = 0;
        for (reach(timeline, Goal::end()); timeline.search().hasTour(); reach(timeline, Goal::end()))
            timeline.allowTours(++tours + 1);
        QCOMPARE(tours, 304);
        QVERIFY(timeline.search().isExhausted());
        QCOMPARE(timeline.profile().steps(), timeline.search().steps());
        QCOMPARE(std::ranges::max(timeline.profile().buckets(), {}, &DepthRange::highest).highest, 25);
    }
};

KT_TEST(TestTimeline)
#include "tst_timeline.moc"
