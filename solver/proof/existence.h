#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

#include <array>

namespace kt {

/// Proves, without searching, that a board has no tour. Without blocked squares or conditions, it takes constant time,
/// and a tour exists whenever it finds no proof. With blocked squares, it finds only simple obstacles, in one pass.
class Existence {
public:
    /// Examines the board. If the monitor stops it early, fewer proofs are found.
    explicit Existence(Board board, const Monitor& monitor = {});

    const Board& board() const { return m_board; }
    /// Returns a proof that the board has no open tour, or no closed tour (as `ending` says), if it finds one.
    std::optional<Impossible> against(Ending ending) const;
    std::optional<Impossible> against(Ending ending, Square start) const;
    /// Says whether a quick proof rules out a tour from `start`. It is fast enough to call for every visible square.
    bool rulesOut(Ending ending, Square start) const;

    // These also check a puzzle's end, move numbers and symmetry. The puzzle must be valid, except for its start.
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
    /// Up to three squares with only one neighbour. Such a square must be first or last, so three rule out every tour.
    std::vector<Square> m_deadEnds;
};

} // namespace kt
