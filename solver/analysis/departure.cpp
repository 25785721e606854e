#include "solver/analysis/departure.h"

#include "solver/search/search.h"

namespace kt {

Conformity firstDeparture(const Request& request, const Tour& path, Ties ties, const Monitor& monitor)
{
    if (path.length() < 2)
        return NoDeparture();
    const Budget budget({.time = request.limits.time}, monitor);
    const Puzzle puzzle{request.puzzle.board, path.squareAt(1), request.puzzle.ending};
    SearchRules rules = request.strategy.searchRules().value();
    rules.prune = false;
    Search search(puzzle.pathProblem(), rules);
    search.takeSteps(1);

    std::vector<Square> opening = path.firstSquares(1);
    for (MoveNumber move = 2; move <= path.length(); ++move) {
        Departure departure{move, path.squareAt(move), {}, search.outlook()};
        for (const Candidate& candidate : departure.outlook.candidates) {
            departure.preferred = candidate.square;
            if (candidate.square == departure.taken || (ties == Ties::EitherWay && departure.isTie()))
                break;
            opening.push_back(candidate.square);
            const Outcome outcome = outcomeOf(finish({puzzle}, opening, budget.asMonitor()));
            opening.pop_back();
            if (outcome == Outcome::Tour)
                return departure;
            if (outcome == Outcome::GaveUp)
                return GaveUp{budget.stopCause().value_or(StopCause::TimeLimit)};
        }
        if (const auto cause = budget.stopCause())
            return GaveUp{*cause};
        budget.report(static_cast<double>(move) / path.length());
        opening.push_back(departure.taken);
        search.follow(departure.taken);
    }
    return NoDeparture();
}

} // namespace kt
