#pragma once

#include "solver/formats/tour_writer.h"
#include "solver/problem/request.h"
#include "solver/problem/solution.h"

namespace kt {

/// Writes a line for each step that led to `result`: "+ ROW COLUMN" for an advance, and "- ROW COLUMN" for the square
/// that a backtrack leaves. The search is run again to get the steps; a tour built without a search has only advances.
/// Returns false if the sink failed or the monitor asked to stop.
bool writeTrace(const Request& request, const SolveResult& result, int origin, const Sink& sink,
                const Monitor& monitor = {});

} // namespace kt
