#include "solver/construct/construct.h"

#include "solver/board/trail.h"
#include "solver/construct/block_tour.h"
#include "solver/construct/four_wide.h"

namespace kt {

std::shared_ptr<const Tour> constructTour(BoardSize size, Square start, Seed seed)
{
    if (size.rows == 4 || size.columns == 4)
        return std::make_shared<Trail>(size, fourWideTour(size, start, seed));
    return std::make_shared<BlockTour>(size, start, seed);
}

} // namespace kt
