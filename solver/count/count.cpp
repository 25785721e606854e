#include "solver/count/count.h"

#include "solver/count/sweep.h"
#include "solver/support/memory.h"

#include <map>

namespace kt {
namespace {

/// Returns the first square that a symmetry of the board maps `start` to. The symmetry must not move `request.end`.
Square canonicalStart(Square start, const CountRequest& request)
{
    const BoardSize size = request.board.size();
    const auto blocked = request.board.blocked();
    Square first = start;
    // The three bits of `kind` reflect the board from top to bottom, from left to right, and about its diagonal.
    for (unsigned kind = 1; kind < (size.rows == size.columns ? 8U : 4U); ++kind) {
        const auto imageOf = [&](Square square) {
            const Square flipped{(kind & 1U) != 0 ? size.rows - 1 - square.row : square.row,
                                 (kind & 2U) != 0 ? size.columns - 1 - square.column : square.column};
            return (kind & 4U) != 0 ? transposed(flipped) : flipped;
        };
        if ((!request.end || imageOf(*request.end) == request.end) &&
            std::ranges::none_of(blocked, [&](Square hole) { return request.board.isFree(imageOf(hole)); }))
            first = std::min(first, imageOf(start));
    }
    return first;
}

} // namespace

std::size_t memoryForCounting()
{
    return std::min(maxBytesToCount, freeMemory().value_or(maxBytesToCount));
}

CountOutcome countTours(const CountRequest& request, const Monitor& monitor, std::size_t maxBytes)
{
    if (request.board.freeCount() > maxSquaresToCount && request.board.hasBlocked())
        return TooLargeToCount();
    if (const auto count = request.obviousCount())
        return TourCount(*count);
    if (request.board.freeCount() > maxSquaresToCount)
        return TooLargeToCount();

    const CountRequest simple = request.simplified();
    auto planned = planSweep(CountGraph(simple), std::min(maxBytes, maxBytesToCount), monitor);
    if (std::holds_alternative<TooLargeToCount>(planned))
        return TooLargeToCount();
    auto* plan = std::get_if<SweepPlan>(&planned);
    const auto cycles = plan ? countCycles(std::move(*plan), monitor) : std::nullopt;
    if (!cycles)
        return CountStopped();
    const bool goesBothWays = simple.ending == Ending::Open && !simple.start && !simple.end;
    return TourCount(*cycles * (goesBothWays ? 2 : 1));
}

std::variant<std::vector<StartCount>, TooLargeToCount, CountStopped> countByStart(const CountRequest& request,
                                                                                  const Monitor& monitor)
{
    if (request.board.freeCount() > maxSquaresToCount)
        return TooLargeToCount();
    std::vector<StartCount> counts;
    std::map<Square, TourCount> distinct;
    for (const Square square : CountGraph({request.board}).squares) {
        counts.push_back({square, 0});
        distinct.emplace(canonicalStart(square, request), 0);
    }
    double done = 0;
    const Monitor part{monitor.shouldStop, [&](double fraction) {
                           monitor.report((done + fraction) / static_cast<double>(distinct.size()));
                       }};
    for (auto& entry : distinct) {
        const CountOutcome counted = countTours({request.board, Ending::Open, entry.first, request.end}, part);
        if (std::holds_alternative<TooLargeToCount>(counted))
            return TooLargeToCount();
        if (std::holds_alternative<CountStopped>(counted))
            return CountStopped();
        entry.second = std::get<TourCount>(counted);
        ++done;
    }
    for (StartCount& start : counts)
        start.count = distinct.at(canonicalStart(start.square, request));
    return counts;
}

} // namespace kt
