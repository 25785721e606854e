#include "solver/solve.h"

#include "solver/construct/construct.h"
#include "solver/construct/tour_finder.h"
#include "solver/search/bitboard_backtracker.h"
#include "solver/search/search.h"

namespace kt {
namespace {

Solution findPath(const PathProblem& problem, Seed seed, const Budget& budget)
{
    Random random(seed);
    for (TourFinder finder(problem, random); !finder.isExhausted();) {
        if (const auto cause = budget.stopCause(finder.steps()))
            return GaveUp{*cause};
        if (const auto path = finder.takeTurn(budget.asMonitor()))
            return Found{std::make_shared<Trail>(problem.board.size(), *path)};
    }
    return Impossible{Impossible::Cause::TriedEverything};
}

Solution construct(const Puzzle& puzzle, Seed seed, const Budget& budget)
{
    if (puzzle.board.hasBlocked())
        return findPath(puzzle.pathProblem(), seed, budget);
    return Found{constructTour(puzzle.board.size(), puzzle.start, seed)};
}

/// Without `existence`, no proof is consulted.
Approach choose(const Request& request, const Existence* existence, const Budget& budget)
{
    const Puzzle& puzzle = request.puzzle;
    if (auto proof = existence ? existence->against(puzzle.ending, puzzle.start) : std::nullopt)
        return SolveResult{std::move(*proof), {}, budget.elapsed()};
    if (const auto rules = request.strategy.searchRules())
        return *rules;
    const Solution solution = construct(puzzle, request.strategy.seed, budget);
    return SolveResult{solution, {tourOf(solution) ? puzzle.board.freeCount() : 0}, budget.elapsed()};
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

SearchEnd search(const PathProblem& problem, const SearchRules& rules, const Budget& budget)
{
    return BitboardBacktracker::canSolve(problem, rules) ? searchWith<BitboardBacktracker>(problem, rules, budget)
                                                         : searchWith<Search>(problem, rules, budget);
}

std::optional<Square> drawUnproved(const Existence& existence, Ending ending, Random& random)
{
    const Board& board = existence.board();
    const auto isPossible = [&](Square square) { return board.isFree(square) && !existence.rulesOut(ending, square); };
    // On most boards at least half of the squares will do. The list is for the few where hardly any will.
    for (int draw = 0; draw < 200; ++draw) {
        if (const Square square = board.size().squareAt(random.below(board.size().area())); isPossible(square))
            return square;
    }
    std::vector<Square> possible;
    for (int index = 0; index < board.size().area(); ++index) {
        if (isPossible(board.size().squareAt(index)))
            possible.push_back(board.size().squareAt(index));
    }
    return possible.empty() ? std::nullopt : std::optional(possible[random.below(static_cast<int>(possible.size()))]);
}

} // namespace

Approach approach(const Request& request, Proofs proofs, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    if (proofs == Proofs::Ignore && request.strategy.searchRules())
        return choose(request, nullptr, budget);
    const Existence existence(request.puzzle.board, budget.asMonitor());
    return choose(request, &existence, budget);
}

SolveResult solve(const Request& request, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    Approach chosen = approach(request, Proofs::Heed, monitor);
    if (auto* result = std::get_if<SolveResult>(&chosen))
        return std::move(*result);
    const SearchEnd end = search(request.puzzle.pathProblem(), std::get<SearchRules>(chosen), budget);
    if (end.stopCause)
        return {GaveUp{*end.stopCause}, end.tally, budget.elapsed()};
    if (!end.tour)
        return {Impossible{Impossible::Cause::TriedEverything}, end.tally, budget.elapsed()};
    // The search is gone by now, so it and the tour never take memory at once.
    auto tour = std::make_shared<Trail>(request.puzzle.board.size(), request.puzzle.start);
    tour->apply(*end.tour);
    return {Found{std::move(tour)}, end.tally, budget.elapsed()};
}

Measurement measure(const Request& request, const Existence& existence, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    const Approach chosen = choose(request, &existence, budget);
    if (const auto* result = std::get_if<SolveResult>(&chosen))
        return {result->outcome(), result->tally, result->time};
    const SearchEnd end = search(request.puzzle.pathProblem(), std::get<SearchRules>(chosen), budget);
    const Outcome ifEnded = end.tour ? Outcome::Tour : Outcome::Impossible;
    return {end.stopCause ? Outcome::GaveUp : ifEnded, end.tally, budget.elapsed()};
}

Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor)
{
    const Puzzle& puzzle = request.puzzle;
    const Budget budget(request.limits, monitor);
    if (auto proof = Existence(puzzle.board, budget.asMonitor()).against(puzzle.ending, puzzle.start))
        return std::move(*proof);
    if (opening.size() <= 1)
        return construct(puzzle, request.strategy.seed, budget);

    const PathProblem rest{puzzle.board.withBlocked(opening.first(opening.size() - 1)), opening.back(),
                           puzzle.pathProblem().home};
    if (auto proof = Existence(rest.board, budget.asMonitor()).against(Ending::Open, rest.start))
        return std::move(*proof);
    if (rest.home && std::ranges::none_of(knightOffsets, [&](Offset offset) {
            const Square last = *rest.home + offset;
            return rest.board.isFree(last) && (last != rest.start || rest.board.freeCount() == 1);
        }))
        return Impossible{Impossible::Cause::NoWayHome, {*rest.home}};

    Solution solution = findPath(rest, request.strategy.seed, budget);
    const auto tail = tourOf(solution);
    if (!tail)
        return solution;
    std::vector<Square> path = tail->firstSquares(tail->length());
    path.insert(path.begin(), opening.begin(), opening.end() - 1);
    return Found{std::make_shared<Trail>(puzzle.board.size(), path)};
}

std::optional<Square> randomStart(const Existence& existence, Ending ending, Seed seed)
{
    if (existence.against(ending))
        return std::nullopt;
    const Board& board = existence.board();
    Random random(seed);
    std::optional<Square> drawn = drawUnproved(existence, ending, random);
    // Every square of a closed tour is as good as another, and a large board leaves room for a tour from any.
    constexpr int largestToTry = 400;
    if (!drawn || !board.hasBlocked() || ending == Ending::Closed || board.size().area() > largestToTry)
        return drawn;
    for (int draw = 0; draw < 40; ++draw) {
        const Square start = drawUnproved(existence, ending, random).value();
        const Outcome outcome = outcomeOf(findPath({board, start}, seed, Budget({.steps = 5000}, {})));
        if (outcome == Outcome::Tour)
            return start;
        if (outcome == Outcome::GaveUp)
            drawn = start;
    }
    return drawn;
}

} // namespace kt
