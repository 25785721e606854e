#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

#include <array>

namespace kt {

/// What can be proved about a board without searching it. Without holes or conditions that is the whole truth, in
/// constant time: a tour exists wherever no proof is given. With holes, one pass over the board finds the simple
/// obstacles.
class Existence {
public:
    /// If the monitor stops it early, it proves less.
    explicit Existence(Board board, const Monitor& monitor = {});

    const Board& board() const { return m_board; }
    /// A proof that holds for every start.
    std::optional<Impossible> against(Ending ending) const;
    std::optional<Impossible> against(Ending ending, Square start) const;
    /// The same answer without the proof, quick enough to ask of every square in view.
    bool rulesOut(Ending ending, Square start) const;

    // The same for a puzzle on this board, with all its conditions. It must have no conflict, but for its start.
    std::optional<Impossible> against(const Puzzle& puzzle) const;
    bool rulesOut(const Puzzle& puzzle, Square start) const;

private:
    void survey(const Monitor& monitor);
    std::optional<Impossible::Cause> causeForBoard(Ending ending) const;
    std::optional<Impossible::Cause> causeForStart(Square start) const;
    Impossible proof(Impossible::Cause cause, std::optional<Square> start) const;
    int countOf(Colour colour) const { return m_colourCounts[static_cast<int>(colour)]; }

    Board m_board;
    std::array<int, 2> m_colourCounts{};
    /// Empty, or two squares that no moves join.
    std::vector<Square> m_apart;
    /// At most three: more prove nothing more.
    std::vector<Square> m_deadEnds;
};

} // namespace kt
