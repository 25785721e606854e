#include "solver/solve.h"

#include "solver/construct/construct.h"
#include "solver/exact/auto_solver.h"
#include "solver/search/bitboard_backtracker.h"
#include "solver/search/search.h"

namespace kt {
namespace {

/// Auto's answer, for a puzzle against which Existence has nothing.
SolveResult construct(const Puzzle& puzzle, Seed seed, const Budget& budget, bool countsSolutions)
{
    if (canConstruct(puzzle))
        return {Found{constructTour(puzzle, seed)}};
    const auto opening = puzzle.start ? std::vector{*puzzle.start} : std::vector<Square>();
    return decide(puzzle, opening, seed, budget, countsSolutions);
}

SolveResult completed(SolveResult result, const Request& request, const Budget& budget)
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

Approach choose(const Request& request, const Existence& existence, Proofs proofs, const Budget& budget)
{
    const Puzzle& puzzle = request.puzzle;
    const Seed seed = request.strategy.seed;
    const auto rules = request.searchRules();
    if (auto proof = existence.against(puzzle))
        return completed({std::move(*proof)}, request, budget);
    if (!rules)
        return completed(construct(puzzle, seed, budget, true), request, budget);
    if (!puzzle.start) {
        const SolveResult found = construct(puzzle, seed, budget, false);
        if (!found.tour())
            return completed(found, request, budget);
        return PlannedSearch{puzzle.startingAt(found.tour()->squareAt(1)), *rules};
    }
    if (proofs == Proofs::Thorough && isWorthProvingFirst(puzzle)) {
        const Budget moment({.time = Seconds(1)}, budget.asMonitor());
        if (const SolveResult found = construct(puzzle, seed, moment, false); found.outcome() == Outcome::Impossible)
            return completed(found, request, budget);
    }
    return PlannedSearch{puzzle, *rules};
}

/// Where a search came to rest. With no cause to stop, it has a tour or is exhausted.
struct SearchEnd {
    StepTally tally;
    std::optional<StopCause> stopCause;
    std::optional<PathEdit> tour;
};

template <class Searcher>
SearchEnd searchWith(const PathProblem& problem, const SearchRules& rules, const Budget& budget)
{
    Searcher search(problem, rules);
    while (!search.hasTour() && !search.isExhausted()) {
        if (const auto cause = budget.stopCause(search.tally().steps()))
            return {search.tally(), cause, {}};
        search.takeSteps(budget.nextSlice(search.tally().steps()));
        budget.report(static_cast<double>(search.tally().depth()) / problem.board.freeCount());
    }
    return {search.tally(), {}, search.hasTour() ? std::optional(search.path()) : std::nullopt};
}

SearchEnd search(const PlannedSearch& planned, const Budget& budget)
{
    const PathProblem problem = planned.puzzle.pathProblem();
    const SearchRules& rules = planned.rules;
    return BitboardBacktracker::canSolve(problem, rules) ? searchWith<BitboardBacktracker>(problem, rules, budget)
                                                         : searchWith<Search>(problem, rules, budget);
}

} // namespace

bool isWorthProvingFirst(const Puzzle& puzzle)
{
    constexpr int mostSquares = 10'000;
    return !canConstruct(puzzle) && puzzle.board.size().area() <= mostSquares;
}

Approach approach(const Request& request, Proofs proofs, const Monitor& monitor)
{
    if (const auto rules = request.searchRules(); rules && proofs == Proofs::Ignore)
        return PlannedSearch{request.puzzle.startingAt(request.puzzle.startOrDefault()), *rules};
    const Budget budget(request.limits, monitor);
    return choose(request, Existence(request.puzzle.board, budget.asMonitor()), proofs, budget);
}

SolveResult solve(const Request& request, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    Approach chosen = approach(request, Proofs::Quick, monitor);
    if (auto* result = std::get_if<SolveResult>(&chosen))
        return std::move(*result);
    const Puzzle& puzzle = std::get<PlannedSearch>(chosen).puzzle;
    const SearchEnd end = search(std::get<PlannedSearch>(chosen), budget);
    SolveResult result{Impossible{Impossible::Cause::TriedEverything}, end.tally};
    if (end.stopCause)
        result.solution = GaveUp{*end.stopCause};
    // The search is gone by now, so it and the tour never take memory at once.
    if (end.tour) {
        auto tour = std::make_shared<Trail>(puzzle.board.size(), puzzle.start.value());
        tour->apply(*end.tour);
        result.solution = Found{std::move(tour)};
    }
    if (!request.puzzle.start)
        result.chosenStart = puzzle.start;
    result.time = budget.elapsed();
    return result;
}

Measurement measure(const Request& request, const Existence& existence, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    const Approach chosen = choose(request, existence, Proofs::Quick, budget);
    if (const auto* result = std::get_if<SolveResult>(&chosen))
        return {result->outcome(), result->tally, result->time};
    const SearchEnd end = search(std::get<PlannedSearch>(chosen), budget);
    const Outcome ifEnded = end.tour ? Outcome::Tour : Outcome::Impossible;
    return {end.stopCause ? Outcome::GaveUp : ifEnded, end.tally, budget.elapsed()};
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
