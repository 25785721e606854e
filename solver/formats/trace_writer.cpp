#include "solver/formats/trace_writer.h"

#include "solver/search/search.h"

namespace kt {

bool writeTrace(const Request& request, const SolveResult& result, int origin, const Sink& sink, const Monitor& monitor)
{
    constexpr std::size_t pieceSize = 1 << 16;
    const StepCount steps = result.tally.steps();
    std::optional<Search> search;
    if (const auto rules = request.searchRules(); rules && steps > 0)
        search.emplace(request.puzzle.pathProblem(), *rules);
    const auto tour = result.tour();
    std::string text;
    for (StepCount number = 1; number <= steps; ++number) {
        const Step step = search ? search->step() : Step{.square = tour->squareAt(static_cast<MoveNumber>(number))};
        text.append(step.advances() ? "+ " : "- ").append(std::to_string(step.square.row + origin)).append(" ");
        text.append(std::to_string(step.square.column + origin)).append("\n");
        if (text.size() < pieceSize && number < steps)
            continue;
        if (monitor.shouldStop() || !sink(text))
            return false;
        text.clear();
        monitor.report(static_cast<double>(number) / static_cast<double>(steps));
    }
    return true;
}

} // namespace kt
