#pragma once

#include "solver/board/board.h"
#include "solver/board/move.h"
#include "solver/support/random.h"

#include <array>
#include <optional>
#include <string_view>

namespace kt {

enum class Heuristic : std::uint8_t {
    Backtracking,
    EdgeFirst,
    Warnsdorff,
    WarnsdorffEdge,
    Pohl,
    WarnsdorffRandom,
    SquirrelCull,
    Auto,
};

/// One way to score a candidate square. Walker::score() holds the formulas.
enum class Criterion : std::uint8_t {
    None,
    FewestOnward,
    FarthestFromCentre,
    FewestOnwardOfNeighbours,
    Lot,
    SwitchingOrder,
};

/// Candidates are ranked by `first`, then by `second`, then by the move order.
struct HeuristicEntry {
    Heuristic heuristic;
    std::string_view name;
    Criterion first = Criterion::None;
    Criterion second = Criterion::None;
};

/// Feeds the search, the menu, --help and the comparison. In the order of the enum.
inline constexpr std::array heuristicTable{
    HeuristicEntry{Heuristic::Backtracking, "backtracking"},
    HeuristicEntry{Heuristic::EdgeFirst, "edge-first", Criterion::FarthestFromCentre},
    HeuristicEntry{Heuristic::Warnsdorff, "warnsdorff", Criterion::FewestOnward},
    HeuristicEntry{Heuristic::WarnsdorffEdge, "warnsdorff-edge", Criterion::FewestOnward,
                   Criterion::FarthestFromCentre},
    HeuristicEntry{Heuristic::Pohl, "pohl", Criterion::FewestOnward, Criterion::FewestOnwardOfNeighbours},
    HeuristicEntry{Heuristic::WarnsdorffRandom, "warnsdorff-random", Criterion::FewestOnward, Criterion::Lot},
    HeuristicEntry{Heuristic::SquirrelCull, "squirrel-cull", Criterion::FewestOnward, Criterion::SwitchingOrder},
    HeuristicEntry{Heuristic::Auto, "auto"},
};

constexpr const HeuristicEntry& entryOf(Heuristic heuristic)
{
    return heuristicTable[static_cast<int>(heuristic)];
}

constexpr std::optional<Heuristic> heuristicNamed(std::string_view name)
{
    for (const HeuristicEntry& entry : heuristicTable) {
        if (entry.name == name)
            return entry.heuristic;
    }
    return std::nullopt;
}

/// Squirrel and Cull's orders are defined only for square boards from the top left corner.
constexpr bool appliesTo(Heuristic heuristic, BoardSize size, Square start)
{
    return heuristic != Heuristic::SquirrelCull || (size.rows == size.columns && start == Square{});
}

struct Strategy {
    Heuristic heuristic = Heuristic::WarnsdorffEdge;
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};

    friend bool operator==(const Strategy&, const Strategy&) = default;
};

/// Visit every free square once, from `start`.
struct Puzzle {
    Board board;
    Square start;
    /// If set, the last square must be a knight's move from it. A closed tour's home is its start; to finish a
    /// half-made tour or to link two blocks it is a blocked square, or one just off the board.
    std::optional<Square> home{};
};

} // namespace kt
