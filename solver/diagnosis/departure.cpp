#include "solver/diagnosis/departure.h"

#include "solver/analysis/finisher.h"

namespace kt {

Conformity firstDeparture(const Request& request, const Tour& path, Ties ties, const Monitor& monitor)
try {
    if (path.length() < 2)
        return NoDeparture{path.length()};
    const Budget budget({.time = request.limits.time}, monitor);
    WorkMeter(budget).checkBudget();
    Request plain{{request.puzzle.board, path.squareAt(1), request.puzzle.ending}, request.strategy};
    plain.strategy.prune = false;
    Finisher finisher(plain.puzzle, budget);
    std::vector<Square> squares = path.firstSquares(path.length());
    if (!plain.isWalk() && path.length() < plain.puzzle.board.freeCount())
        squares.resize(finisher.firstMistake(squares).value_or(path.length()));

    const WouldKeep canBeFinished = [&](StepCount move, Square square) {
        budget.report(static_cast<double>(move) / path.length());
        return finisher.canFinishAfter(std::span(squares).first(move - 1), square);
    };
    const auto difference =
        Matcher(plain.puzzle.board, budget)
            .firstMismatch(plain, advancesAlong(squares), ties, plain.isWalk() ? WouldKeep() : canBeFinished);
    if (!difference || !difference->written)
        return NoDeparture{static_cast<MoveNumber>(squares.size())};

    Search search(plain.puzzle.pathProblem(), plain.searchRules().value());
    search.takeSteps(1);
    while (search.depth() + 1 < difference->step)
        search.follow(squares[search.depth()]);
    return Departure{search.depth() + 1, difference->written->square, difference->expected.value().square,
                     search.nextStep()};
} catch (const WorkMeter::Stopped& stopped) {
    return GaveUp{stopped.cause};
}

} // namespace kt
