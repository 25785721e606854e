#include "solver/analysis/tour_list.h"

#include "solver/board/trail.h"
#include "solver/proof/existence.h"
#include "solver/search/search.h"

namespace kt {

ListedTours listTours(const Request& request, const std::function<bool(const Tour&)>& visit, const Monitor& monitor)
{
    const Budget budget(request.limits, monitor);
    const Board& board = request.puzzle.board;
    const Existence existence(board, budget.asMonitor());
    if (const auto proof = existence.against(request.puzzle))
        return {0, *proof};

    std::int64_t count = 0;
    StepCount earlierSteps = 0;
    for (int index = 0; index < (request.puzzle.start ? 1 : board.size().area()); ++index) {
        const Square start = request.puzzle.start.value_or(board.size().squareAt(index));
        const Puzzle puzzle = request.puzzle.startingAt(start);
        if (!puzzle.allowsStart(start) || existence.against(puzzle))
            continue;
        Search search(puzzle.pathProblem(), request.searchRules().value());
        Trail tour(board.size(), start);
        while (!search.isExhausted()) {
            if (const auto cause = budget.stopCause(earlierSteps + search.steps()))
                return {count, GaveUp{*cause}};
            search.takeSteps(budget.nextSlice(earlierSteps + search.steps()));
            if (!search.hasTour())
                continue;
            ++count;
            tour.apply(search.path());
            if (!visit(tour))
                return {count};
        }
        earlierSteps += search.steps();
    }
    return {count, Impossible{Impossible::Cause::TriedEverything}};
}

} // namespace kt
