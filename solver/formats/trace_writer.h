#pragma once

#include "solver/formats/tour_writer.h"
#include "solver/problem/request.h"
#include "solver/problem/solution.h"

namespace kt {

/// Streams a line for each step that led to `result`: "+ ROW COLUMN" for an advance, and "- ROW COLUMN" for the square
/// that a backtrack leaves. A search is run again for it; a constructed tour is all advances.
/// False if the sink failed or the monitor stopped it.
bool writeTrace(const Request& request, const SolveResult& result, int origin, const Sink& sink,
                const Monitor& monitor = {});

} // namespace kt
