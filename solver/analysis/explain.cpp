#include "solver/analysis/explain.h"

#include "solver/analysis/branch_sizer.h"
#include "solver/analysis/finisher.h"
#include "solver/problem/work_meter.h"

#include <algorithm>

namespace kt {
namespace {

/// The largest board on which backtracks are estimated from random paths. On larger ones, such paths end too early.
constexpr int maxSquaresToEstimate = 144;

class Explainer {
public:
    Explainer(const PlannedSearch& planned, const Budget& budget, StepCount stepsToRun)
        : m_puzzle(planned.puzzle), m_rules(planned.rules), m_budget(budget), m_meter(budget),
          m_finisher(planned.puzzle, budget), m_stepsToRun(stepsToRun)
    {
        m_rules.isWalk = false;
    }

    ExplainResult explain()
    {
        Search whole = freshSearch();
        // The step limit grows with the board, so that a search that needs no backtrack always runs to its end.
        const StepCount enough = m_stepsToRun + 2 * StepCount{m_puzzle.board.freeCount()};
        while (!whole.hasTour() && !whole.isExhausted() && whole.steps() < enough) {
            m_meter.checkBudget();
            whole.takeSteps(std::min(m_budget.nextSlice(0), enough - whole.steps()));
        }
        if (whole.isExhausted()) {
            const Cost cost = Cost::exactly(whole.tally().backtracks);
            return Explanation{m_puzzle, nullptr, {{1, m_puzzle.start.value(), cost}}, cost};
        }
        if (whole.hasTour())
            return byReplaying(whole);
        if (m_puzzle.board.freeCount() <= maxSquaresToEstimate)
            return byEstimating(whole);
        if (m_puzzle.board.size().area() <= Finisher::maxSquares)
            return byBisecting(whole);
        return TooLargeToTell();
    }

private:
    Search freshSearch() const { return {m_puzzle.pathProblem(), m_rules}; }

    std::shared_ptr<Trail> pathOf(const Search& search) const
    {
        auto path = std::make_shared<Trail>(m_puzzle.board.size(), m_puzzle.start.value());
        path->apply(search.path());
        return path;
    }

    /// Runs the search again, and returns the branches that leave `path` up to move `end`, with their exact costs. The
    /// search must be known to reach `path`.
    std::vector<Branch> branchesOff(const Tour& path, MoveNumber end)
    {
        std::vector<Branch> branches;
        for (Search search = freshSearch(); search.depth() < end;) {
            m_meter.work();
            search.takeSteps(1);
            if (path.numberAt(search.square()) != search.depth()) {
                branches.push_back({search.depth(), search.square()});
                branches.back().cost = Cost::exactly(runBranchToEnd(search, m_meter).value());
            }
        }
        return branches;
    }

    Explanation byReplaying(const Search& done)
    {
        const auto tour = pathOf(done);
        const StepCount backtracks = done.tally().backtracks;
        return {m_puzzle, tour, branchesOff(*tour, backtracks > 0 ? tour->length() : 0), Cost::exactly(backtracks)};
    }

    /// Explains the unfinished search `begun`. It counts the backtracks of the branches that `begun` has already left,
    /// and finds by binary search the first move of its current path that no tour can follow.
    Explanation byBisecting(const Search& begun)
    {
        const auto reached = pathOf(begun);
        const auto mistake = m_finisher.firstMistake(reached->firstSquares(reached->length()));
        StepCount backtracks = begun.tally().backtracks;
        Explanation explanation{m_puzzle, m_finisher.witness(),
                                branchesOff(*reached, mistake.value_or(reached->length())), Cost::atLeast(backtracks)};
        for (const Branch& branch : explanation.branches)
            backtracks -= static_cast<StepCount>(branch.cost.backtracks);
        if (mistake)
            explanation.branches.push_back({*mistake, reached->squareAt(*mistake), Cost::atLeast(backtracks)});
        return explanation;
    }

    /// Follows the search, but skips each branch that the exact solver says will fail, and estimates its cost. No
    /// estimate is lower than what the unfinished search `begun` has already counted in that branch.
    Explanation byEstimating(const Search& begun)
    {
        const auto reached = pathOf(begun);
        // The advances of the unfinished search that are not yet assigned to a failing branch. Each costs a backtrack.
        StepCount advancesLeft = begun.tally().advances;
        Explanation explanation{m_puzzle};
        BranchSizer sizer(m_rules.seed, m_meter);
        Search search = freshSearch();
        while (!search.hasTour() && !search.isExhausted()) {
            search.takeSteps(1);
            if (m_finisher.canFinish(pathOf(search)->firstSquares(search.depth())))
                continue;
            explanation.branches.push_back({search.depth(), search.square()});
            const StepCount advancesInside = advancesLeft - (search.depth() - 1);
            StepCount counted = 1;
            if (advancesInside > 0) {
                // An earlier, unfinished run of the search entered this branch. If that run ended inside it, all of its
                // remaining advances belong here. Otherwise it left the branch, which is short enough to run again.
                Search copy = search;
                counted = reached->numberAt(search.square()) == search.depth() ? advancesInside
                                                                               : runBranchToEnd(copy, m_meter).value();
                advancesLeft -= counted;
            }
            sizer.add(search, counted);
            search.skipBranch();
        }
        if (search.hasTour())
            explanation.tour = pathOf(search);
        const std::vector<Cost> costs = sizer.costs(m_stepsToRun);
        for (std::size_t index = 0; index < costs.size(); ++index)
            explanation.branches[index].cost = costs[index];
        explanation.total = sumOf(costs);
        return explanation;
    }

    const Puzzle& m_puzzle;
    SearchRules m_rules;
    const Budget& m_budget;
    WorkMeter m_meter;
    Finisher m_finisher;
    StepCount m_stepsToRun;
};

} // namespace

const Branch* Explanation::branchOf(const Tour& path) const
{
    // Find the branch whose first move is on the path. Until that move the path follows the tour, so only one matches.
    const auto branch =
        std::ranges::find_if(branches, [&](const Branch& each) { return path.numberAt(each.square) == each.move; });
    return branch == branches.end() ? nullptr : &*branch;
}

std::optional<StepCount> Explanation::stepLeaving(const Branch& branch) const
{
    StepCount steps = branch.move - 1;
    for (const Branch& each : std::span(branches.data(), &branch + 1)) {
        if (!each.cost.isExact)
            return std::nullopt;
        steps += 2 * static_cast<StepCount>(each.cost.backtracks);
    }
    return steps;
}

ExplainResult explain(const Request& request, const Monitor& monitor, StepCount stepsToRun)
{
    const Budget budget({.time = request.limits.time}, monitor);
    // The search is explained even if a tour can be proved impossible. Proofs only help to choose a missing start.
    Approach chosen = chooseApproach(request, request.puzzle.start ? Proofs::Ignore : Proofs::Quick, monitor);
    if (std::holds_alternative<SolveResult>(chosen))
        chosen = chooseApproach(request, Proofs::Ignore, monitor);
    try {
        return Explainer(std::get<PlannedSearch>(chosen), budget, stepsToRun).explain();
    } catch (const WorkMeter::Stopped& stopped) {
        return GaveUp{stopped.cause};
    }
}

void addReasons(Explanation& explanation, const Budget& budget)
{
    for (Branch& branch : explanation.branches) {
        if (!explanation.tour || budget.stopCause())
            return;
        std::vector<Square> opening = explanation.tour->firstSquares(branch.move);
        opening.back() = branch.square;
        const Solution solution = finish({explanation.puzzle}, opening, budget.asMonitor());
        const auto* proof = std::get_if<Impossible>(&solution);
        if (proof && proof->cause != Impossible::Cause::EveryCaseRuledOut &&
            proof->cause != Impossible::Cause::KnownBySearch)
            branch.reason = *proof;
    }
}

} // namespace kt
