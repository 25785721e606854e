#include "solver/count/count_request.h"

#include "solver/proof/existence.h"

namespace kt {

std::optional<int> CountRequest::obviousCount() const
{
    if (Existence(board).against({board, start, ending, {end}}))
        return 0;
    if (board.freeCount() > 2)
        return std::nullopt;
    return board.freeCount() == 2 && ending == Ending::Open && !start && !end ? 2 : 1;
}

CountRequest CountRequest::simplified() const
{
    if (ending == Ending::Open)
        return *this;
    return start && end ? CountRequest{board, Ending::Open, start, end} : CountRequest{board, Ending::Closed};
}

} // namespace kt
