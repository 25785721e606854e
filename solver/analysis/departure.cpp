#include "solver/analysis/departure.h"

#include "solver/analysis/finisher.h"
#include "solver/problem/work_meter.h"
#include "solver/search/search.h"

namespace kt {

namespace {

Conformity followPath(const Puzzle& puzzle, const SearchRules& rules, std::span<const Square> path, Ties ties,
                      const Budget& budget)
{
    Finisher finisher(puzzle, budget);
    const auto length = static_cast<MoveNumber>(path.size());
    const bool mayBeLost = !rules.isWalk && length < puzzle.board.freeCount();
    const MoveNumber judged = mayBeLost ? finisher.firstMistake(path).value_or(length) : length;
    Search search(puzzle.pathProblem(), rules);
    search.takeSteps(1);

    std::vector<Square> opening{path.front()};
    for (MoveNumber move = 2; move <= judged; ++move) {
        Departure departure{move, path[move - 1], {}, search.nextStep()};
        opening.emplace_back();
        for (const Candidate& candidate : departure.nextStep.candidates) {
            departure.preferred = opening.back() = candidate.square;
            if (candidate.square == departure.taken || (ties == Ties::EitherWay && departure.isTie()))
                break;
            if (rules.isWalk || finisher.canFinish(opening))
                return departure;
        }
        WorkMeter(budget).look();
        budget.report(static_cast<double>(move) / judged);
        opening.back() = departure.taken;
        search.follow(departure.taken);
    }
    return NoDeparture{judged};
}

} // namespace

Conformity firstDeparture(const Request& request, const Tour& path, Ties ties, const Monitor& monitor)
{
    if (path.length() < 2)
        return NoDeparture{path.length()};
    SearchRules rules = request.strategy.searchRules().value();
    rules.prune = false;
    try {
        return followPath({request.puzzle.board, path.squareAt(1), request.puzzle.ending}, rules,
                          path.firstSquares(path.length()), ties, Budget({.time = request.limits.time}, monitor));
    } catch (const WorkMeter::Stopped& stopped) {
        return GaveUp{stopped.cause};
    }
}

} // namespace kt
