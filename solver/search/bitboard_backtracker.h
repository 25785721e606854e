#pragma once

#include "solver/board/trail.h"
#include "solver/problem/method.h"
#include "solver/problem/solution.h"

namespace kt {

/// A fast version of plain backtracking, for boards that fit in a 64-bit word. It takes exactly the steps that Search
/// would, up to the first tour, in under half the time, but can neither explain them nor undo them.
///
/// A step of plain backtracking does so little that most of its time is lost on mispredicting the branch "advance or
/// backtrack?". This class's loop has no such branch. Its stack holds only the squares that still have a move to try,
/// so any number of backtracks in a row is one pop, and a bit mask chooses between that pop and going deeper.
class BitboardBacktracker {
public:
    static bool canSolve(const PathProblem& problem, const SearchRules& rules);

    BitboardBacktracker(const PathProblem& problem, const SearchRules& rules);

    /// Takes `limit` steps, or fewer if the search completes a tour or has tried every path.
    void takeSteps(StepCount limit);

    StepTally tally() const { return StepTally::after(m_steps, m_depth); }
    bool hasTour() const { return m_hasTour; }
    bool isExhausted() const { return m_steps > 0 && m_depth == 0; }
    bool isOver() const { return isExhausted(); }
    PathEdit path() const;

private:
    /// A set of squares as a bitboard: bit 8 * row + column stands for a square.
    using SquareSet = std::uint64_t;
    /// The index of a square's bit. It is as wide as a pointer, since widening it for each look-up would slow the loop.
    using Index = std::ptrdiff_t;

    static constexpr BoardSize word{8, 8};

    /// A square of the path that still has a move to try, with the squares that were free at that point.
    struct Fork {
        SquareSet free;
        SquareSet untried;
        Index square;
        Index depth;
    };

    void settleOn(const Fork& head);
    template <bool inReadingOrder>
    void advance(StepCount times);

    bool m_isReadingOrder;
    /// Maps a set of moves, packed into 13 bits, to the one to try first, given as the change in the square's index.
    std::array<std::int8_t, 1U << 13U> m_firstJump{};
    std::array<SquareSet, word.area()> m_neighbours{};
    /// The squares on which a tour may end.
    SquareSet m_finishes = 0;
    SquareSet m_freeAtStart = 0;

    /// Both arrays are indexed from 1, so that the loop may read one entry below the bottom of the stack.
    std::array<Index, word.area() + 1> m_path{};
    std::array<Fork, word.area() + 2> m_forks{};
    Index m_forkCount = 0;
    MoveNumber m_depth = 0;
    StepCount m_steps = 0;
    bool m_hasTour = false;
};

} // namespace kt
