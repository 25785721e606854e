#include "solver/exact/local_repair.h"

#include "solver/board/padded_grid.h"
#include "solver/construct/construct.h"
#include "solver/exact/region.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kt {
namespace {

std::vector<Square> givenEndsOf(const PathProblem& problem)
{
    return {problem.start, problem.home.value_or(problem.start), problem.end.value_or(problem.start)};
}

/// Returns the squares on or next to which the tour must start or end, and the squares with at most two moves.
std::vector<Square> bottlenecksOf(const PathProblem& problem)
{
    const PaddedGrid grid(problem.board.size());
    const std::vector<std::uint8_t> moves = grid.onwardCounts(problem.board);
    std::vector<Square> squares = givenEndsOf(problem);
    for (PaddedGrid::Cell cell = 0; cell < std::ssize(moves); ++cell) {
        if (moves[cell] <= 2)
            squares.push_back(grid.squareOf(cell));
    }
    return squares;
}

/// Tries to prove that there is no tour by solving an easier problem. The board outside the region is replaced by
/// vertices that are joined to each other, and to the region's whole boundary, wherever the colours differ. Any tour of
/// the board gives a tour of this graph, so if this graph has no tour, the board has none.
std::optional<Impossible> refuteInRegion(const PathProblem& problem, const Region& region, Random& random,
                                         WorkMeter& meter)
{
    const Board& board = problem.board;
    std::vector<Vertex> boundary;
    int evenSurplus = board.size().area() % 2;
    const auto leaveOut = [&](Square square) { evenSurplus -= colourOf(square) == Colour::Even ? 1 : -1; };
    std::ranges::for_each(board.blocked(), leaveOut);
    for (Vertex vertex = 0; vertex < region.size(); ++vertex) {
        meter.work(moveCount);
        const Square square = region.squares()[vertex];
        leaveOut(square);
        if (std::ranges::any_of(knightOffsets, [&](Offset move) {
                return board.isFree(square + move) && !region.contains(square + move);
            }))
            boundary.push_back(vertex);
    }
    // The number of edges grows quadratically with the length of the boundary, so that length is limited.
    constexpr int maxBoundary = 700;
    if (boundary.empty() || std::ssize(boundary) + std::abs(evenSurplus) > maxBoundary)
        return std::nullopt;

    // A tour makes at most one trip outside per boundary square, and a trip needs at most one vertex of each colour.
    MoveGraph::Outside outside{.mayHoldEnd = !problem.home && !problem.end};
    outside.colours.assign(boundary.size() + std::max(0, evenSurplus), Colour::Even);
    outside.colours.resize(2 * boundary.size() + std::abs(evenSurplus), Colour::Odd);
    for (int index = 0; index < std::ssize(outside.colours); ++index) {
        meter.work(maxBoundary);
        for (const Vertex vertex : boundary) {
            if (colourOf(region.squares()[vertex]) != outside.colours[index])
                outside.edges.push_back({vertex, region.size() + index});
        }
        for (int other = 0; outside.colours[other] != outside.colours[index]; ++other)
            outside.edges.push_back({region.size() + other, region.size() + index});
    }
    const auto answer = tryWithoutSat(problem, MoveGraph(problem, region.squares(), outside, meter), random, meter);
    const auto* proof = answer ? std::get_if<Impossible>(&*answer) : nullptr;
    return proof ? std::optional(*proof) : std::nullopt;
}

/// Tries to find a tour that follows the tour `base` outside the region, which must hold both ends of `base`. Each
/// outside part of `base` becomes one or two vertices. A failure proves nothing, as other tours may differ outside.
std::optional<std::vector<Square>> repairInRegion(const PathProblem& problem, const Region& region, const Tour& base,
                                                  Random& random, WorkMeter& meter)
{
    std::map<MoveNumber, Vertex> inTourOrder;
    for (Vertex vertex = 0; vertex < region.size(); ++vertex) {
        meter.work(moveCount);
        inTourOrder[base.numberAt(region.squares()[vertex])] = vertex;
    }
    MoveGraph::Outside outside;
    // Maps each move number at which `base` leaves the region to the move number at which it comes back.
    std::map<MoveNumber, MoveNumber> comesBack;
    for (auto from = inTourOrder.begin(), to = std::next(from); to != inTourOrder.end(); from = to++) {
        meter.work(moveCount);
        if (to->first == from->first + 1 || !problem.board.isFree(base.squareAt(from->first + 1)))
            continue;
        comesBack[from->first] = to->first;
        Vertex last = from->second;
        Colour colour = colourOf(region.squares()[last]);
        for (int count = 1 + (to->first - from->first) % 2; count > 0; --count) {
            const Vertex next = region.size() + static_cast<int>(outside.colours.size());
            colour = opposite(colour);
            outside.colours.push_back(colour);
            outside.edges.push_back({std::exchange(last, next), next});
        }
        outside.edges.push_back({last, to->second});
    }

    const auto answer = tryWithoutSat(problem, MoveGraph(problem, region.squares(), outside, meter), random, meter);
    const auto* inside = answer ? std::get_if<std::vector<Square>>(&*answer) : nullptr;
    if (!inside)
        return std::nullopt;
    std::vector<Square> path;
    path.reserve(problem.board.freeCount());
    MoveNumber previous = 0;
    for (const Square square : *inside) {
        const MoveNumber number = base.numberAt(square);
        const auto [low, high] = std::minmax(previous, number);
        if (const auto found = comesBack.find(low); found != comesBack.end() && found->second == high) {
            path.resize(path.size() + high - low - 1);
            const auto stretch = std::span(path).last(high - low - 1);
            base.readPath(low + 1, stretch);
            if (number < previous)
                std::ranges::reverse(stretch);
            meter.step(std::ssize(stretch));
        }
        path.push_back(square);
        meter.step();
        previous = number;
    }
    return path;
}

} // namespace

std::optional<ExactAnswer> decideLocally(const PathProblem& problem, Random& random, WorkMeter& meter)
{
    const Board& board = problem.board;
    const int maxRegion = board.size().area() / 4;
    if (std::ssize(board.blocked()) > maxRegion)
        return std::nullopt;
    // The tour to be repaired begins near the start, which is repaired anyway. It begins on an even row and column,
    // because a rectangle of odd area has tours only from squares of that colour.
    const auto base = constructTour(
        {Board(board.size()), Square{problem.start.row / 2 * 2, problem.start.column / 2 * 2}}, Seed{random.next()});
    std::vector<Square> marks = givenEndsOf(problem);
    marks.insert(marks.end(), {base->squareAt(1), base->squareAt(base->length())});
    marks.insert(marks.end(), board.blocked().begin(), board.blocked().end());
    for (int radius = 4;; radius *= 2) {
        const Region region(board, withCorridors(marks, radius / 2, meter), radius, meter);
        if (region.size() > maxRegion)
            return std::nullopt;
        const Region bottlenecks(board, bottlenecksOf(problem), radius, meter);
        if (auto proof = refuteInRegion(problem, bottlenecks, random, meter))
            return std::move(*proof);
        if (auto path = repairInRegion(problem, region, *base, random, meter))
            return std::move(*path);
    }
}

} // namespace kt
