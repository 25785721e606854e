#pragma once

#include "solver/proof/existence.h"
#include "solver/support/random.h"

namespace kt {

/// The squares from which a puzzle is proved to have no tour. The puzzle's own start is ignored.
class ImpossibleStarts {
public:
    /// Finds the starts that a quick proof rules out. If the monitor stops the work early, fewer are found.
    explicit ImpossibleStarts(const Puzzle& puzzle, const Monitor& monitor = {});

    /// Says whether solving the puzzle from each start, as refine() does, could rule out more squares.
    bool canRefine() const;
    /// Tries to solve the puzzle from each square that is not yet ruled out, until the budget is spent.
    void refine(const Budget& budget);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// Says whether a start is ruled out. It is fast enough to call for every visible square.
    bool contains(Square start) const;
    /// Says whether any free square is ruled out as a start. It tries the quick proofs only near one corner, because if
    /// they rule out any square, they nearly always rule out one there.
    bool containsAny() const;
    /// Returns a proof that no start has a tour, if one is known.
    const std::optional<Impossible>& proofForAllStarts() const { return m_proofForAllStarts; }

private:
    Puzzle m_puzzle;
    Existence m_existence;
    std::optional<Impossible> m_proofForAllStarts;
    /// For each square, whether refine() ruled it out. The vector is empty until refine() is called.
    std::vector<bool> m_isImpossible;
};

/// Chooses a start uniformly among the squares from which a tour exists, or nothing if all are ruled out. If the exact
/// solver cannot decide about a square within the budget, that square is accepted.
std::optional<Square> randomStart(const Puzzle& puzzle, Seed seed, const Budget& budget);

} // namespace kt
