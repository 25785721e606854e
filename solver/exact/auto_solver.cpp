#include "solver/exact/auto_solver.h"

#include "solver/construct/tour_finder.h"
#include "solver/exact/clue_model.h"
#include "solver/exact/local_repair.h"
#include "solver/exact/narrow_end.h"
#include "solver/exact/symmetric_tour.h"
#include "solver/proof/existence.h"

#include <stdexcept>

namespace kt {
namespace {

/// Finds a path through all free squares, trying the cheapest method first. On a small board that is a quick heuristic
/// search (RotationSearch). On a large board it is to repair a tour of the full rectangle near the blocked squares,
/// because each round of the other methods takes time in proportion to the area.
ExactAnswer findPath(const PathProblem& problem, Random& random, WorkMeter& meter)
{
    // A board with more squares than this has both sides at least 5, as decideLocally() requires.
    constexpr int maxSmallArea = 4 * BoardSize::maxSide;
    const int area = problem.board.size().area();
    if (area > maxSmallArea && area <= maxSquaresToSave) {
        if (auto answer = decideLocally(problem, random, meter))
            return std::move(*answer);
    }
    TourFinder finder(problem, random, meter);
    if (area <= maxSquaresToSave) {
        constexpr std::int64_t workPerSquare = 150;
        if (auto path = finder.tryRotations(workPerSquare * problem.board.freeCount()))
            return std::move(*path);
        if (const auto end = promisingEnd(problem)) {
            const PathProblem guess{.board = problem.board, .start = problem.start, .end = end};
            auto answer = tryWithoutSat(guess, MoveGraph(guess, meter), random, meter);
            if (answer && !std::holds_alternative<Impossible>(*answer))
                return std::move(*answer);
        }
        return findExactPath(problem, random, meter);
    }
    while (!finder.isExhausted()) {
        if (auto path = finder.takeTurn())
            return std::move(*path);
    }
    return Impossible{Impossible::Cause::TriedEverything};
}

/// Completes a tour that begins with `opening`, by blocking the visited squares and finding a path through the rest.
ExactAnswer findRest(const Puzzle& puzzle, std::span<const Square> opening, Random& random, const Budget& budget,
                     WorkMeter& meter)
{
    PathProblem rest = puzzle.pathProblem();
    rest.clues.clear();
    if (opening.size() == 1)
        return findPath(rest, random, meter);
    rest.board = puzzle.board.withBlocked(opening.first(opening.size() - 1));
    rest.start = opening.back();
    if (auto proof = Existence(rest.board, budget.asMonitor()).against(Ending::Open, rest.start))
        return std::move(*proof);
    if (rest.home && std::ranges::none_of(knightOffsets, [&](Offset offset) {
            return rest.board.isFree(*rest.home + offset) && rest.mayEndOn(*rest.home + offset);
        }))
        return Impossible{Impossible::Cause::NoWayHome, {*rest.home}};
    ExactAnswer answer = findPath(rest, random, meter);
    if (auto* path = std::get_if<std::vector<Square>>(&answer))
        path->insert(path->begin(), opening.begin(), opening.end() - 1);
    return answer;
}

/// Turns an answer into a Solution. Throws if the tour is invalid, so that a solver's bug is never shown as an answer.
Solution checked(const Puzzle& puzzle, ExactAnswer answer, WorkMeter& meter)
{
    if (auto* proof = std::get_if<Impossible>(&answer))
        return std::move(*proof);
    const auto& path = std::get<std::vector<Square>>(answer);
    std::vector<bool> isTaken(puzzle.board.size().area());
    for (const Square hole : puzzle.board.blocked())
        isTaken[puzzle.board.size().indexOf(hole)] = true;
    bool isValid = std::ssize(path) == puzzle.board.freeCount() && (!puzzle.start || path.front() == puzzle.start);
    for (std::size_t index = 0; index < path.size() && isValid; ++index) {
        meter.work();
        isValid = puzzle.board.size().contains(path[index]) && !isTaken[puzzle.board.size().indexOf(path[index])] &&
                  (index == 0 || isKnightMove(path[index - 1], path[index]));
        if (isValid)
            isTaken[puzzle.board.size().indexOf(path[index])] = true;
    }
    const auto tour = isValid ? std::make_shared<Trail>(puzzle.board.size(), path) : nullptr;
    if (!tour || !puzzle.isMetBy(*tour))
        throw std::logic_error("the solver made a tour that does not answer the puzzle");
    return Found{tour};
}

void decideWithClues(Puzzle puzzle, std::span<const Square> opening, Random& random, WorkMeter& meter,
                     bool countsSolutions, SolveResult& result)
{
    // First try the puzzle without its prescribed move numbers, as a SAT solver is slow at proofs that need counting.
    if (puzzle.start || puzzle.ending == Ending::Closed) {
        const Puzzle plain = puzzle.start ? puzzle : Puzzle{puzzle.board, puzzle.board.firstFree(), puzzle.ending};
        if (ExactAnswer answer = findExactPath(plain.pathProblem(), random, meter);
            std::holds_alternative<Impossible>(answer)) {
            result.solution = checked(puzzle, std::move(answer), meter);
            return;
        }
    }
    for (MoveNumber number = 1; number <= std::ssize(opening); ++number)
        puzzle.conditions.clues.push_back({number, opening[number - 1]});
    ClueModel model(puzzle, random, meter);
    const auto tour = model.nextTour();
    result.solution =
        checked(puzzle, tour ? ExactAnswer(*tour) : Impossible{Impossible::Cause::EveryCaseRuledOut}, meter);
    if (tour && countsSolutions)
        result.solutions = model.nextTour() ? SolutionCount::Many : SolutionCount::One;
}

} // namespace

SolveResult decide(const Puzzle& puzzle, std::span<const Square> opening, Seed seed, const Budget& budget,
                   bool countsSolutions)
{
    Random random(seed);
    WorkMeter meter(budget);
    SolveResult result{GaveUp()};
    // A tour of two squares is a single move, which is symmetric whenever the board is.
    const bool needsSymmetry = puzzle.conditions.symmetry != Symmetry::None && puzzle.board.freeCount() > 2;
    try {
        if (!puzzle.conditions.clues.empty())
            decideWithClues(puzzle, opening, random, meter, countsSolutions, result);
        else if (needsSymmetry)
            result.solution = checked(puzzle, findSymmetricTour(puzzle, opening, random, meter), meter);
        else
            result.solution = checked(puzzle, findRest(puzzle, opening, random, budget, meter), meter);
    } catch (const WorkMeter::Stopped& stopped) {
        // If the solver was stopped while it looked for a second tour, the first tour is still the answer.
        if (!result.tour())
            result.solution = GaveUp{stopped.cause};
    }
    return result;
}

} // namespace kt
