#pragma once

#include "solver/problem/request.h"
#include "solver/problem/solution.h"

namespace kt {

struct ListedTours {
    std::int64_t count = 0;
    /// Nothing if the visitor stopped it. Otherwise the proof that there are no more, or why the search gave up.
    std::optional<Solution> ending{};
};

/// Shows `visit` tour after tour in the order of the request's search, until it returns false. A start that is left
/// open is each square in turn. The memory does not grow with the number of tours.
ListedTours listTours(const Request& request, const std::function<bool(const Tour&)>& visit,
                      const Monitor& monitor = {});

} // namespace kt
