#include "solver/analysis/tree_builder.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

namespace {

/// Every node that a search visits, found by watching each of its steps.
struct WatchedNode {
    StepCount parent = 0;
    Square square;
    StepCount leaving = INT64_MAX;
    StepCount firstTour = INT64_MAX;
};

/// By arrival.
std::map<StepCount, WatchedNode> watchNodes(Search search, StepCount steps)
{
    std::map<StepCount, WatchedNode> nodes;
    std::vector<StepCount> path{0};
    while (search.steps() < steps && !search.isExhausted()) {
        if (const Step step = search.step(); step.advances()) {
            nodes[search.steps()] = {path.back(), step.square};
            path.push_back(search.steps());
        } else {
            nodes[path.back()].leaving = search.steps();
            path.pop_back();
        }
        for (std::size_t level = 1; search.hasTour() && level < path.size(); ++level)
            nodes[path[level]].firstTour = std::min(nodes[path[level]].firstTour, search.steps());
    }
    return nodes;
}

/// What is wrong with the tree of step `now`, if anything.
QString faultInTree(const SearchTree& tree, const std::map<StepCount, WatchedNode>& truth, StepCount now)
{
    std::set<StepCount> shown;
    std::set<StepCount> showingChildren{0};
    for (const TreeNode& node : std::span(tree).subspan(1)) {
        if (node.kind == TreeNode::Kind::Untried)
            continue;
        const WatchedNode& real = truth.at(node.arrival);
        if (node.square != real.square || tree[node.parent].arrival != real.parent ||
            node.isBranch() != (real.leaving <= now))
            return QStringLiteral("the node of step %1 is misplaced").arg(node.arrival);
        if (node.isBranch() && (2 * std::llround(node.cost.backtracks) != real.leaving - node.arrival + 1 ||
                                node.holdsTour != (real.firstTour <= now)))
            return QStringLiteral("the branch of step %1 has the wrong figures").arg(node.arrival);
        shown.insert(node.arrival);
        if (node.kind != TreeNode::Kind::Closed)
            showingChildren.insert(node.arrival);
    }
    for (const auto& entry : truth) {
        if (entry.first <= now && showingChildren.contains(entry.second.parent) && !shown.contains(entry.first))
            return QStringLiteral("the node of step %1 is missing").arg(entry.first);
    }
    return {};
}

/// Asks for the worst untried move of a search, if it has a choice.
std::optional<WhatIf> worstMoveOf(const Search& search)
{
    const NextStep nextStep = search.nextStep();
    if (nextStep.untried().size() < 2)
        return std::nullopt;
    WhatIf whatIf{search.steps(), search.pathAfter(1).added};
    for (const Candidate& candidate : nextStep.candidates) {
        if (candidate.tried || &candidate == &nextStep.candidates.back())
            whatIf.first.push_back(moveBetween(search.square(), candidate.square).value());
    }
    return whatIf;
}

void goTo(Timeline& timeline, Goal goal)
{
    while (!timeline.moveTowards(goal, 1 << 20)) {
    }
}

} // namespace

/// The live tree, and the what-ifs that change its shape.
class TestTree : public QObject {
    Q_OBJECT

private slots:
    void agreesWithWatchingEveryStep()
    {
        constexpr StepCount steps = 30'000;
        Random random(Seed{4});
        int opened = 0;
        int withTours = 0;
        for (int round = 0; round < 14; ++round) {
            const Request request{{Board({5, 4 + round % 3})},
                                  {Searching{test::searchingHeuristics[round % 6]}, {}, round % 4 == 3}};
            const PathProblem problem = request.puzzle.pathProblem();
            const SearchRules rules = request.searchRules().value();
            const auto truth = watchNodes({problem, rules}, steps);
            // A small budget, so that checkpoints are dropped on the way.
            Timeline timeline(problem, rules, {20'000, 64});
            timeline.allowTours(INT64_MAX);
            TreeBuilder builder(problem, rules);
            for (int visit = 0; visit < 12; ++visit) {
                goTo(timeline, Goal::step(visit % 3 == 2 ? timeline.search().steps() - 1 : random.below(steps)));
                std::set<StepCount> open;
                for (int look = 0; look < 3; ++look) {
                    const SearchTree tree = builder.build(timeline, open);
                    QCOMPARE(faultInTree(tree, truth, timeline.search().steps()), "");
                    opened += static_cast<int>(std::ranges::count(tree, TreeNode::Kind::Open, &TreeNode::kind));
                    withTours += static_cast<int>(std::ranges::count_if(tree, &TreeNode::holdsTour));
                    for (const TreeNode& node : tree) {
                        if (node.hasChildren() && random.below(3) == 0)
                            open.insert(node.arrival);
                    }
                }
            }
        }
        QCOMPARE_GT(opened, 500);
        QCOMPARE_GT(withTours, 50);
    }

    void showsTheMistakeItsCostAndTheUntriedMoves()
    {
        const Request request{{Board({8, 8}), Square{3, 3}}, {Searching{Heuristic::Warnsdorff}}};
        Timeline timeline(request.puzzle.pathProblem(), request.searchRules().value());
        goTo(timeline, Goal::step(135'457));
        SearchTree tree = TreeBuilder(request.puzzle.pathProblem(), request.searchRules().value()).build(timeline, {});
        auto explanation = std::get<Explanation>(explain(request));
        markMistakes(tree, explanation);
        QCOMPARE(std::ranges::count_if(tree, &TreeNode::isMistake), 1);
        const TreeNode& mistake = *std::ranges::find_if(tree, &TreeNode::isMistake);
        QCOMPARE(mistake.square, (Square{4, 1}));
        QCOMPARE(std::ranges::count(tree, mistake.parent, &TreeNode::parent), 5);

        std::vector<StackLevel> stack = timeline.stack(64);
        addCosts(stack, tree);
        QCOMPARE(stack[0].backtracks, 67'707);
        QCOMPARE(stack[1].backtracks, 0);

        // The root, the start, the mistake, and the node that it hangs from.
        QCOMPARE(abridged(tree, 24).nodes.size(), 4);
        addReasons(explanation, Budget({}, {}));
        QCOMPARE(explanation.branches[0].reason.value().squares, (std::vector<Square>{{2, 0}, {6, 0}}));
    }

    void aPictureKeepsTheFirstBranchAndTheDearest()
    {
        const auto explanation =
            std::get<Explanation>(explain({{Board({5, 5})}, {Searching{Heuristic::Backtracking}, {}, true}}));
        const AbridgedTree picture = abridged(treeOf(explanation), 2);
        std::vector<double> costs;
        for (const TreeNode& node : picture.nodes) {
            if (node.isBranch())
                costs.push_back(node.cost.backtracks);
        }
        QCOMPARE(costs, (std::vector<double>{1, 18}));
        QCOMPARE(picture.branchesLeftOut, 4);
    }

    void aCloseUpHasTheDepthOfEachStep()
    {
        const Request request{{Board({5, 5})}, {Searching{Heuristic::Backtracking}}};
        Timeline timeline(request.puzzle.pathProblem(), request.searchRules().value(), {20'000, 64});
        goTo(timeline, Goal::end());
        const DepthProfile profile = timeline.profileOf({5000, 5600});
        QCOMPARE(profile.buckets().size(), 600);
        Search search(request.puzzle.pathProblem(), request.searchRules().value());
        search.takeSteps(5000);
        for (const DepthRange depths : profile.buckets()) {
            const MoveNumber before = search.depth();
            search.step();
            QCOMPARE(depths.lowest, std::min(before, search.depth()));
            QCOMPARE(depths.highest, std::max(before, search.depth()));
        }
    }

    void whatIfsChangeTheOrderAndNothingElse()
    {
        Random random(Seed{9});
        int tried = 0;
        for (int round = 0; round < 12; ++round) {
            const PathProblem problem{Board({4, 5}), Square{0, round % 3}};
            SearchRules rules{rankingOf(test::searchingHeuristics[round % 6]), {}, round % 4 == 1};
            const auto runToTheEnd = [&] {
                Search search(problem, rules);
                while (!search.isExhausted())
                    search.takeSteps(1 << 20);
                return search;
            };
            const Search untouched = runToTheEnd();

            for (StepCount step = 1; step < 300; step += 1 + random.below(40)) {
                const auto searchAt = [&](StepCount steps) {
                    Search search(problem, rules);
                    while (search.steps() < steps && !search.isExhausted())
                        search.takeSteps(steps - search.steps());
                    return search;
                };
                const Search before = searchAt(step);
                const auto whatIf = worstMoveOf(before);
                if (!whatIf)
                    continue;
                rules.whatIfs.push_back(*whatIf);
                Search after = searchAt(step);
                QCOMPARE(after.path().added, before.path().added);
                QCOMPARE(after.step(), (Step{Step::Cause::WhatIf, whatIf->square(problem.start), before.square()}));
                ++tried;
            }

            const Search overruled = runToTheEnd();
            QCOMPARE(overruled.steps(), untouched.steps());
            QCOMPARE(overruled.toursFound(), untouched.toursFound());

            Search search(problem, rules);
            std::vector<Step> steps;
            while (steps.size() < 2000 && !search.isExhausted())
                steps.push_back(search.step());
            for (; !steps.empty(); steps.pop_back()) {
                search.stepBack();
                QCOMPARE(search.peek(), steps.back());
            }
        }
        QCOMPARE_GT(tried, 15);
    }
};

KT_TEST(TestTree)
#include "tst_tree.moc"
