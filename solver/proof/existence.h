#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

#include <array>

namespace kt {

/// Proves, without searching, that a board has no tour. Without holes or conditions it takes constant time and is
/// complete: if it gives no proof, a tour exists. With holes, one pass over the board finds only the simple obstacles.
class Existence {
public:
    /// Examines the board. If the monitor stops it early, fewer proofs are found.
    explicit Existence(Board board, const Monitor& monitor = {});

    const Board& board() const { return m_board; }
    /// Returns a proof that no tour with this ending exists from any start, if it finds one.
    std::optional<Impossible> against(Ending ending) const;
    std::optional<Impossible> against(Ending ending, Square start) const;
    /// Says whether against() would find a proof. It is fast enough to call for every visible square.
    bool rulesOut(Ending ending, Square start) const;

    // These overloads also check the conditions of a puzzle on this board. Only its start may be in conflict.
    std::optional<Impossible> against(const Puzzle& puzzle) const;
    bool rulesOut(const Puzzle& puzzle, Square start) const;

private:
    void findObstacles(const Monitor& monitor);
    std::optional<Impossible::Cause> causeForBoard(Ending ending) const;
    std::optional<Impossible::Cause> causeForStart(Square start) const;
    Impossible proof(Impossible::Cause cause, std::optional<Square> start) const;
    int countOf(Colour colour) const { return m_colourCounts[static_cast<int>(colour)]; }

    Board m_board;
    std::array<int, 2> m_colourCounts{};
    /// Two free squares that no sequence of moves connects. The vector is empty if no such pair is known.
    std::vector<Square> m_disconnectedPair;
    /// The squares that have only one neighbour. At most three are kept, because three already rule out every tour.
    std::vector<Square> m_deadEnds;
};

} // namespace kt
