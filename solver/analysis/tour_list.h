#pragma once

#include "solver/problem/request.h"
#include "solver/problem/solution.h"

namespace kt {

/// The result of listTours(): how many tours were listed, and why the listing ended.
struct ListedTours {
    std::int64_t count = 0;
    /// The proof that there are no more tours, or why the search gave up. It is empty if the visitor stopped the list.
    std::optional<Solution> ending{};
};

/// Calls `visit` with each tour, in the order of the request's search, until it returns false. If the puzzle has no
/// start, every square is tried as the start. Memory use does not grow with the number of tours.
ListedTours listTours(const Request& request, const std::function<bool(const Tour&)>& visit,
                      const Monitor& monitor = {});

} // namespace kt
