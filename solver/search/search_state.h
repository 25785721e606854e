#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/method.h"

namespace kt {

/// Identifies one of the eight knight's moves by its index, from 0, in the search's order of moves.
using Slot = int;
inline constexpr Slot noSlot = -1;
/// A set of knight's moves. Bit i stands for move i in the search's order of moves.
using SlotSet = unsigned;

/// One entry of the search's stack: the index of the move that led here, and a bit set of the moves tried from here. It
/// stores no scores. They can be computed again, because the board is just as it was when the search returns here.
struct Level {
    std::uint8_t arrivedBy = 0;
    std::uint8_t tried = 0;
};

/// For each move, a number that is higher the nearer to the centre that move lands.
///
/// If the knight's offset from the centre is p, a move m lands at a squared distance of |p|^2 + 2 p.m + |m|^2. All
/// knight's moves are equally long, so only the dot product p.m tells them apart. When the knight makes a move, each of
/// the eight products changes by a constant, so eight additions keep them up to date.
using Inwardness = std::array<std::int32_t, moveCount>;

constexpr Inwardness inwardness(const std::array<Offset, moveCount>& moves, Offset fromCentre)
{
    Inwardness values{};
    for (Slot slot = 0; slot < moveCount; ++slot)
        values[slot] = -(fromCentre.rows * moves[slot].rows + fromCentre.columns * moves[slot].columns);
    return values;
}

/// Everything about a search that does not change while it runs.
struct SearchPlan {
    struct Phase {
        PaddedGrid::Cell from = 0;
        std::array<std::uint8_t, moveCount> placeOfSlot{};
    };

    PaddedGrid grid;
    SearchRules rules;
    MoveNumber goal = 0;
    std::optional<Square> home{};
    std::array<PaddedGrid::Cell, moveCount> jumps{};
    std::array<Offset, moveCount> offsets{};
    std::array<Inwardness, moveCount> inwardnessChange{};
    /// The tie-breaking move orders of Squirrel and Cull's heuristic, each with the cell on which the search switches
    /// to it. The first and last entries are sentinels.
    std::vector<Phase> phases{};
    /// Whether only some squares may be last, because the tour must end on a given square or a knight's move from one.
    bool hasMarkedEnds = false;
    /// The squares whose move numbers are prescribed, including a required last square, sorted by move number.
    std::vector<Clue> clues{};

    // The remaining members are used only by a search that scores its moves by the user's formula.
    /// The compiled formula. It is mutable because scoring a square sets its variables.
    mutable std::optional<Formula> formula{};
    Square start{};
    /// The number of moves from each cell on the empty board. It is filled in only if the formula uses `access`.
    std::vector<std::uint8_t> emptyBoardCounts{};
    /// The cell offset of a move that a faulty program never tries, if the search imitates such a program.
    std::optional<PaddedGrid::Cell> ignoredJump{};
};

/// Two counts for pruning: the free squares with no free neighbour (isolated), and those with at most one (narrow).
/// They share a word, so one addition updates both:
///
///     63           32 31            0
///     [  isolated    |    narrow    ]
struct Hazards {
    /// A narrow square has at most one free neighbour, so the path cannot both enter and leave it. A square that the
    /// tour must end next to, such as a closed tour's start, counts as a free neighbour.
    static constexpr std::int64_t narrow = 1;
    /// An isolated square has no free neighbour.
    static constexpr std::int64_t isolated = std::int64_t{1} << 32;

    std::int64_t sum = 0;

    constexpr std::int64_t narrowCount() const { return sum % isolated; }
    constexpr bool anyIsolated() const { return sum >= isolated; }
};

/// The knight's position. At depth 0 it is one move away from the start, so that the first step is like any other.
struct Cursor {
    PaddedGrid::Cell cell = 0;
    Square square;
    MoveNumber depth = 0;
    int phase = 0;
    /// How many of the squares with a prescribed move number the path has visited.
    int cluesPassed = 0;
    Hazards hazards;
};

} // namespace kt
