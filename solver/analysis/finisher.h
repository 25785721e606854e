#pragma once

#include "solver/solve.h"

namespace kt {

/// Asks the exact solver whether paths from a puzzle's start can be finished. It never guesses: when the budget is
/// spent it throws WorkMeter::Stopped.
class Finisher {
public:
    /// Boards with more squares take too long to ask about many times.
    static constexpr int maxSquares = 10'000;

    Finisher(Puzzle puzzle, const Budget& budget) : m_puzzle(std::move(puzzle)), m_budget(budget) {}

    bool canFinish(std::span<const Square> path);
    bool canFinishAfter(std::span<const Square> path, Square next);
    /// The first move of the path that no tour can follow. It is 1 if no tour starts there.
    std::optional<MoveNumber> firstMistake(std::span<const Square> path);
    /// The last tour that was found. After firstMistake(), it begins with all the moves before the mistake.
    std::shared_ptr<const Tour> witness() const { return m_witness; }

private:
    std::size_t sharedWithWitness(std::span<const Square> path) const;

    Puzzle m_puzzle;
    const Budget& m_budget;
    std::shared_ptr<const Tour> m_witness;
};

} // namespace kt
