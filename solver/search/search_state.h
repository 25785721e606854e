#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/method.h"

namespace kt {

/// The index of a move in the move order, from 0.
using Slot = int;
inline constexpr Slot noSlot = -1;
/// A set of slots, with one bit for each.
using SlotSet = unsigned;

/// One entry of the search's stack: the slot of the move that led here, and the set of slots tried from here. It stores
/// no ranks, because they can be computed again: when the search returns to a level, the board is just as it was.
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
    /// Squirrel and Cull's move orders, each with the cell where it begins. The first and last entries are sentinels.
    std::vector<Phase> phases{};
    /// Whether the tour must end on a cell that has mayEndBit. That is so if the problem has a home or an end.
    bool hasMarkedEnds = false;
    /// The clues and the required end, sorted by move number.
    std::vector<Clue> clues{};

    // The remaining members are used only by a search with a Rule.
    /// The compiled formula. It is mutable because scoring a square sets its variables.
    mutable std::optional<Formula> formula{};
    Square start{};
    /// The onward counts of the empty board. They are filled in only if the formula uses `access`.
    std::vector<std::uint8_t> emptyBoardCounts{};
    /// The cell offset of a move that a faulty program never tries, if the search imitates such a program.
    std::optional<PaddedGrid::Cell> ignoredJump{};
};

/// The numbers of isolated and of narrow free squares, which pruning needs. They share a word, so one sum updates both:
///
///     63           32 31            0
///     [  isolated    |    narrow    ]
struct Hazards {
    /// A narrow square has at most one free neighbour (the home counts as one), so the path cannot pass through it.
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
    /// The number of clues that the path has met.
    int cluesPassed = 0;
    Hazards hazards;
};

} // namespace kt
