#pragma once

#include "solver/proof/existence.h"
#include "solver/support/random.h"

namespace kt {

/// The squares from which a puzzle is proved to have no tour, whatever its own start is.
class ImpossibleStarts {
public:
    /// What Existence can prove. If the monitor stops it early, it rules out fewer squares.
    explicit ImpossibleStarts(const Puzzle& puzzle, const Monitor& monitor = {});

    /// Whether refine() could rule out any more.
    bool canRefine() const;
    /// Asks the exact solver about each square that is left, until the budget is spent.
    void refine(const Budget& budget);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// Quick enough to ask of every square in view.
    bool contains(Square start) const;
    /// Whether it rules out any free square. On a large board it looks only near a corner, where there nearly always is
    /// one.
    bool containsAny() const;
    /// A proof that holds for every start.
    const std::optional<Impossible>& againstAll() const { return m_againstAll; }

private:
    Puzzle m_puzzle;
    Existence m_existence;
    std::optional<Impossible> m_againstAll;
    /// For each square, once refined.
    std::vector<bool> m_isImpossible;
};

/// Chooses uniformly among the squares from which a tour exists; nothing if all are ruled out. If the exact solver
/// cannot decide within the budget, it accepts a square that is not ruled out.
std::optional<Square> randomStart(const Puzzle& puzzle, Seed seed, const Budget& budget);

} // namespace kt
