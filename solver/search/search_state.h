#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/method.h"

namespace kt {

/// A move's place in the move order, from 0.
using Slot = int;
inline constexpr Slot noSlot = -1;
/// One bit per slot.
using SlotSet = unsigned;

/// One entry of the explicit stack. It keeps no ranks: when the search comes back to a level the board is just as it
/// was, so they can be worked out again.
struct Level {
    std::uint8_t arrivedBy = 0;
    std::uint8_t tried = 0;
};

/// For each move, a number that is higher the nearer to the centre that move lands.
///
/// With the knight at p from the centre, a move m lands at a squared distance of |p|^2 + 2 p.m + |m|^2. All knight's
/// moves are equally long, so only the dot product p.m tells them apart. When the knight makes a move, each of the
/// eight products changes by a constant, and so eight additions keep them up to date.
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
    /// The switching move orders, and a last entry that is never reached.
    std::vector<Phase> phases{};
    /// Whether the last square must be one that is marked for it, because there is a home or an end.
    bool hasMarkedEnds = false;
    /// The clues and the end, in rising order.
    std::vector<Clue> clues{};

    // For a Rule.
    /// It is scratch space as much as plan: scoring a square sets its variables.
    mutable std::optional<Formula> formula{};
    Square start{};
    /// The cells as they are before the first step, if the formula asks for them.
    std::vector<std::uint8_t> emptyCells{};
    /// The move that a faulty program never tries, if the search imitates one.
    std::optional<PaddedGrid::Cell> ignoredJump{};
};

/// What pruning keeps count of among the free squares. Both counts share a word, so one addition updates them:
///
///     63           32 31            0
///     [  isolated    |    narrow    ]
struct Hazards {
    /// A square with at most one free neighbour (home counts as one): the path cannot pass through it later.
    static constexpr std::int64_t narrow = 1;
    /// A square with no free neighbour.
    static constexpr std::int64_t isolated = std::int64_t{1} << 32;

    std::int64_t sum = 0;

    constexpr std::int64_t narrowCount() const { return sum % isolated; }
    constexpr bool anyIsolated() const { return sum >= isolated; }
};

/// Where the knight is. At depth 0 it waits a knight's move before the start, so that the first step is like any other.
struct Cursor {
    PaddedGrid::Cell cell = 0;
    Square square;
    MoveNumber depth = 0;
    int phase = 0;
    /// How many of the clues are on the path.
    int cluesPassed = 0;
    Hazards hazards;
};

} // namespace kt
