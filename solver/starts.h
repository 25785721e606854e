#pragma once

#include "solver/proof/existence.h"
#include "solver/support/random.h"

namespace kt {

/// The squares from which a puzzle is proved to have no tour, whatever its own start is.
class BarredStarts {
public:
    /// What Existence can tell. If the monitor stops it early, it bars less.
    explicit BarredStarts(const Puzzle& puzzle, const Monitor& monitor = {});

    /// Whether refine() could bar any more.
    bool canRefine() const;
    /// Asks the exact solver about each square that is left, until the budget is spent.
    void refine(const Budget& budget);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// Quick enough to ask of every square in view.
    bool bars(Square start) const;
    /// Whether it bars any free square. On a large board it looks only near a corner, where there nearly always is one.
    bool barsAny() const;
    /// A proof that holds for every start.
    const std::optional<Impossible>& againstAll() const { return m_againstAll; }

private:
    Puzzle m_puzzle;
    Existence m_existence;
    std::optional<Impossible> m_againstAll;
    /// For each square, once refined.
    std::vector<bool> m_isBarred;
};

/// Draws evenly among the squares from which a tour exists; nothing if all are ruled out. Where the exact solver cannot
/// tell within the budget, a square that is not ruled out has to do.
std::optional<Square> randomStart(const Puzzle& puzzle, Seed seed, const Budget& budget);

} // namespace kt
