#pragma once

#include "solver/search/search.h"
#include "solver/solve.h"
#include "tests/support/tour_checker.h"

#include <algorithm>

namespace kt::test {

inline Grid gridOf(const Tour& tour)
{
    Grid grid(tour.size().rows, std::vector<int>(tour.size().columns));
    for (int row = 0; row < tour.size().rows; ++row)
        tour.readRow(row, grid[row]);
    return grid;
}

inline Expectation expectationOf(const Puzzle& puzzle)
{
    const Conditions& conditions = puzzle.conditions;
    const Square start = puzzle.start.value_or(Square{-1, -1});
    Expectation expected{puzzle.board.freeCount(), start.row, start.column, puzzle.ending == Ending::Closed};
    for (const Clue& clue : conditions.clues)
        expected.given.push_back({clue.number, clue.square.row, clue.square.column});
    if (conditions.end)
        expected.given.push_back({expected.squares, conditions.end->row, conditions.end->column});
    expected.quarters = std::array{0, 2, 1}[static_cast<int>(conditions.symmetry)];
    return expected;
}

/// Empty if the solution is a tour as requested, and reads the same by square and by move.
inline std::string faultIn(const Request& request, const SolveResult& solution)
{
    if (solution.outcome() != Outcome::Tour)
        return "no tour";
    const Grid grid = gridOf(*solution.tour());
    MoveNumber number = 0;
    for (const Square square : solution.tour()->firstSquares(solution.tour()->length())) {
        if (!request.puzzle.board.isFree(square) || grid[square.row][square.column] != ++number)
            return "path and grid differ";
    }
    return faultIn(grid, expectationOf(request.puzzle));
}

/// Empty if Auto gives a tour where the rule has one, and says "impossible" where it has none.
inline std::string faultInAuto(BoardSize size, Square start, Ending ending, Seed seed)
{
    const Request request{{Board(size), start, ending}, {.method = Constructing(), .seed = seed}};
    const SolveResult solution = solve(request);
    std::string fault = solution.outcome() == Outcome::Impossible ? "" : "should be impossible";
    if (tourExists(size.rows, size.columns, start.row, start.column, ending == Ending::Closed))
        fault = faultIn(request, solution);
    return fault.empty() ? fault
                         : std::to_string(size.rows) + 'x' + std::to_string(size.columns) + " from " +
                               std::to_string(start.row + 1) + ',' + std::to_string(start.column + 1) + ": " + fault;
}

/// Rows of . and #, between slashes.
inline Board boardOf(std::string_view rows)
{
    const auto columns = static_cast<int>(std::min(rows.find('/'), rows.size()));
    const BoardSize withSlashes{static_cast<int>(std::ranges::count(rows, '/')) + 1, columns + 1};
    std::vector<Square> blocked;
    for (int index = 0; index < std::ssize(rows); ++index) {
        if (rows[index] == '#')
            blocked.push_back(withSlashes.squareAt(index));
    }
    return Board({withSlashes.rows, columns}, blocked);
}

inline Board boardWithRandomHoles(BoardSize size, int holes, Random& random)
{
    std::vector<Square> blocked(holes);
    for (Square& square : blocked)
        square = size.squareAt(1 + random.below(size.area() - 1));
    return Board(size, blocked);
}

inline std::optional<Impossible::Cause> causeOf(const Solution& solution)
{
    const auto* proof = std::get_if<Impossible>(&solution);
    return proof ? std::optional(proof->cause) : std::nullopt;
}

/// Runs a search to its end, with no help from any proof.
inline Search searched(const Request& request)
{
    Search search(request.puzzle.pathProblem(), request.searchRules().value());
    search.takeSteps(INT64_MAX);
    return search;
}

inline constexpr std::array searchingHeuristics{
    Heuristic::Backtracking, Heuristic::EdgeFirst,        Heuristic::Warnsdorff,  Heuristic::WarnsdorffEdge,
    Heuristic::Pohl,         Heuristic::WarnsdorffRandom, Heuristic::SquirrelCull};

} // namespace kt::test
