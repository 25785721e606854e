#include "solver/solve.h"

#include "solver/construct/construct.h"
#include "solver/exact/auto_solver.h"
#include "solver/search/bitboard_backtracker.h"
#include "solver/search/search.h"

namespace kt {
namespace {

/// Solves a puzzle by whichever method suits it best. The quick proofs that no tour exists must have found nothing.
SolveResult construct(const Puzzle& puzzle, Seed seed, const Budget& budget, bool countsSolutions)
{
    if (canConstruct(puzzle))
        return {Found{constructTour(puzzle, seed)}};
    const auto opening = puzzle.start ? std::vector{*puzzle.start} : std::vector<Square>();
    return decide(puzzle, opening, seed, budget, countsSolutions);
}

SolveResult withStatistics(SolveResult result, const Request& request, const Budget& budget)
{
    if (const auto tour = result.tour()) {
        result.tally = {tour->length()};
        if (!request.puzzle.start)
            result.chosenStart = tour->squareAt(1);
    }
    if (!result.solutions && !request.puzzle.conditions.clues.empty() && !request.searchRules())
        result.solutions = result.outcome() == Outcome::Impossible ? SolutionCount::None : SolutionCount::Unknown;
    result.time = budget.elapsed();
    return result;
}

/// Returns the search to run if the request may start searching without first looking for a proof, or else nothing.
std::optional<PlannedSearch> searchWithoutProof(const Request& request, Proofs proofs)
{
    const auto rules = request.searchRules();
    if (!rules || (proofs != Proofs::Ignore && !rules->isWalk))
        return std::nullopt;
    return PlannedSearch{request.puzzle.startingAt(request.puzzle.startOrDefault()), *rules};
}

Approach choose(const Request& request, const Existence& existence, Proofs proofs, const Budget& budget)
{
    const Puzzle& puzzle = request.puzzle;
    const Seed seed = request.strategy.seed;
    const auto rules = request.searchRules();
    if (auto proof = existence.against(puzzle))
        return withStatistics({std::move(*proof)}, request, budget);
    if (!rules)
        return withStatistics(construct(puzzle, seed, budget, true), request, budget);
    if (!puzzle.start) {
        const SolveResult found = construct(puzzle, seed, budget, false);
        if (!found.tour())
            return withStatistics(found, request, budget);
        return PlannedSearch{puzzle.startingAt(found.tour()->squareAt(1)), *rules};
    }
    if (proofs == Proofs::Thorough && isWorthProvingFirst(puzzle)) {
        const Budget moment({.time = Seconds(1)}, budget.asMonitor());
        if (const SolveResult found = construct(puzzle, seed, moment, false); found.outcome() == Outcome::Impossible)
            return withStatistics(found, request, budget);
    }
    return PlannedSearch{puzzle, *rules};
}

/// The result of a search that has stopped. If `stopCause` is empty, the search found a tour or tried every path.
struct SearchEnd {
    StepTally tally;
    std::optional<StopCause> stopCause{};
    /// The path of the tour, or the path on which a search without backtracking got stuck.
    std::optional<PathEdit> path{};

    Outcome outcome() const
    {
        if (stopCause)
            return Outcome::GaveUp;
        return path ? Outcome::Tour : Outcome::Impossible;
    }
};

template <class Searcher>
SearchEnd runToEnd(Searcher&& search, const Board& board, const Budget& budget)
{
    while (!search.hasTour() && !search.isOver()) {
        if (const auto cause = budget.stopCause(search.tally().steps()))
            return {search.tally(), cause};
        search.takeSteps(budget.nextSlice(search.tally().steps()));
        budget.report(static_cast<double>(search.tally().depth()) / board.freeCount());
    }
    if (search.isExhausted())
        return {search.tally()};
    return {search.tally(), search.hasTour() ? std::nullopt : std::optional(StopCause::DeadEnd), search.path()};
}

/// Runs a planned search. `kept` is empty, or holds a Search to reuse from an earlier call that differed only in seed.
SearchEnd search(const PlannedSearch& planned, const Budget& budget, std::optional<Search>& kept)
{
    const PathProblem problem = planned.puzzle.pathProblem();
    if (BitboardBacktracker::canSolve(problem, planned.rules))
        return runToEnd(BitboardBacktracker(problem, planned.rules), problem.board, budget);
    if (kept)
        kept->restart(planned.rules.seed);
    else
        kept.emplace(problem, planned.rules);
    return runToEnd(*kept, problem.board, budget);
}

SearchEnd search(const PlannedSearch& planned, const Budget& budget)
{
    std::optional<Search> once;
    return search(planned, budget, once);
}

} // namespace

bool isWorthProvingFirst(const Puzzle& puzzle)
{
    constexpr int maxSquares = 10'000;
    return !canConstruct(puzzle) && puzzle.board.size().area() <= maxSquares;
}

Approach chooseApproach(const Request& request, Proofs proofs, const Monitor& monitor)
{
    if (auto planned = searchWithoutProof(request, proofs))
        return std::move(*planned);
    const Budget budget(request.limits, monitor);
    return choose(request, Existence(request.puzzle.board, budget.asMonitor()), proofs, budget);
}

SolveResult solve(const Request& request, const Monitor& monitor, Proofs proofs)
{
    const Budget budget(request.limits, monitor);
    Approach chosen = chooseApproach(request, proofs, monitor);
    if (auto* result = std::get_if<SolveResult>(&chosen))
        return std::move(*result);
    const Puzzle& puzzle = std::get<PlannedSearch>(chosen).puzzle;
    const SearchEnd end = search(std::get<PlannedSearch>(chosen), budget);
    SolveResult result{Impossible{Impossible::Cause::TriedEverything}, end.tally};
    // The Search has been destroyed by this point, so it and the tour never take memory at the same time.
    std::shared_ptr<Trail> path;
    if (end.path) {
        path = std::make_shared<Trail>(puzzle.board.size(), puzzle.start.value());
        path->apply(*end.path);
    }
    if (end.stopCause)
        result.solution = GaveUp{*end.stopCause, path};
    else if (path)
        result.solution = Found{path};
    if (!request.puzzle.start)
        result.chosenStart = puzzle.start;
    result.time = budget.elapsed();
    return result;
}

std::vector<Measurement> measure(Request request, int count, const Existence& existence, Proofs proofs,
                                 const Monitor& monitor)
{
    std::vector<Measurement> measurements;
    std::optional<Search> kept;
    for (; count > 0 && !monitor.shouldStop(); --count) {
        const Budget budget(request.limits, monitor);
        auto planned = searchWithoutProof(request, proofs);
        const Approach chosen = planned ? Approach(std::move(*planned)) : choose(request, existence, proofs, budget);
        if (const auto* result = std::get_if<SolveResult>(&chosen)) {
            measurements.push_back({result->outcome(), result->tally, result->time});
        } else {
            const SearchEnd end = search(std::get<PlannedSearch>(chosen), budget, kept);
            measurements.push_back({end.outcome(), end.tally, budget.elapsed()});
        }
        request.strategy.seed = request.strategy.seed + 1;
    }
    return measurements;
}

Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor)
{
    const Puzzle puzzle = request.puzzle.startingAt(opening.front());
    const Budget budget(request.limits, monitor);
    if (auto proof = Existence(puzzle.board, budget.asMonitor()).against(puzzle))
        return std::move(*proof);
    for (const Clue& clue : puzzle.fixedMoves()) {
        const auto place = std::ranges::find(opening, clue.square);
        if (place == opening.end() ? clue.number <= std::ssize(opening) : place - opening.begin() + 1 != clue.number)
            return Impossible{
                .cause = Impossible::Cause::ClueMissed, .squares = {clue.square}, .numbers = {clue.number}};
    }
    const Seed seed = request.strategy.seed;
    return (opening.size() == 1 ? construct(puzzle, seed, budget, false) : decide(puzzle, opening, seed, budget))
        .solution;
}

} // namespace kt
