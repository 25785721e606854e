#include "solver/construct/construct.h"

#include "solver/board/trail.h"
#include "solver/construct/block_tour.h"
#include "solver/construct/four_wide.h"

namespace kt {

bool canConstruct(const Puzzle& puzzle)
{
    const BoardSize size = puzzle.board.size();
    const Conditions& conditions = puzzle.conditions;
    return !puzzle.board.hasBlocked() && conditions == Conditions{conditions.end} &&
           (!conditions.end || std::min(size.rows, size.columns) >= 6);
}

std::shared_ptr<const Tour> constructTour(const Puzzle& puzzle, Seed seed)
{
    const BoardSize size = puzzle.board.size();
    if (size.rows == 4 || size.columns == 4)
        return std::make_shared<Trail>(size, fourWideTour(size, puzzle.start.value(), seed));
    return std::make_shared<BlockTour>(size, puzzle.start.value(), puzzle.conditions.end, seed);
}

} // namespace kt
