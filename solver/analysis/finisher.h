#pragma once

#include "solver/solve.h"

namespace kt {

/// Decides whether paths from a puzzle's start can be extended to tours. It never guesses: when its time runs out or it
/// is cancelled, it throws WorkMeter::Stopped.
class Finisher {
public:
    /// The largest board on which callers should use a Finisher. On larger ones, repeated questions take too long.
    static constexpr int maxSquares = 10'000;

    Finisher(Puzzle puzzle, const Budget& budget) : m_puzzle(std::move(puzzle)), m_budget(budget) {}

    bool canFinish(std::span<const Square> path);
    bool canFinishAfter(std::span<const Square> path, Square next);
    /// Returns the first move of the path after which no tour is possible, if any. It is 1 if the start has no tour.
    std::optional<MoveNumber> firstMistake(std::span<const Square> path);
    /// Returns the last tour found. After firstMistake(), it follows that call's path for as long as any tour can.
    std::shared_ptr<const Tour> witness() const { return m_witness; }

private:
    std::size_t sharedWithWitness(std::span<const Square> path) const;

    Puzzle m_puzzle;
    const Budget& m_budget;
    std::shared_ptr<const Tour> m_witness;
};

} // namespace kt
