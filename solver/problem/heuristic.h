#pragma once

#include "solver/problem/ranking.h"

#include <string_view>

namespace kt {

/// The built-in ways to rank moves. heuristicTable gives the name and the Ranking of each.
enum class Heuristic : std::uint8_t {
    Backtracking,
    EdgeFirst,
    Warnsdorff,
    WarnsdorffEdge,
    Pohl,
    WarnsdorffRandom,
    SquirrelCull,
};

struct HeuristicEntry {
    Heuristic heuristic;
    std::string_view name;
    Ranking ranking{};
    /// The formula that a user could type to rank moves exactly as this heuristic does. It is empty if there is none.
    std::string_view formula{};
};

/// The built-in heuristics. The search, the menu, --help and the comparison all read this table.
inline constexpr std::array heuristicTable{
    HeuristicEntry{Heuristic::Backtracking, "backtracking", {}, "0"},
    HeuristicEntry{Heuristic::EdgeFirst, "edge-first", {Criterion::FarthestFromCentre}, "-centre"},
    HeuristicEntry{Heuristic::Warnsdorff, "warnsdorff", {Criterion::FewestOnward}, "onward"},
    HeuristicEntry{Heuristic::WarnsdorffEdge,
                   "warnsdorff-edge",
                   {Criterion::FewestOnward, Criterion::FarthestFromCentre},
                   "onward, -centre"},
    HeuristicEntry{
        Heuristic::Pohl, "pohl", {Criterion::FewestOnward, Criterion::FewestOnwardOfNeighbours}, "onward, lookahead"},
    HeuristicEntry{Heuristic::WarnsdorffRandom,
                   "warnsdorff-random",
                   {Criterion::FewestOnward, Criterion::Random},
                   "onward, random"},
    HeuristicEntry{Heuristic::SquirrelCull, "squirrel-cull", {Criterion::FewestOnward, Criterion::SwitchingOrder}},
};
static_assert(heuristicTable.back().heuristic == Heuristic::SquirrelCull);
static_assert(std::ranges::all_of(heuristicTable,
                                  [](const HeuristicEntry& entry) {
                                      return &entry == &heuristicTable[static_cast<int>(entry.heuristic)];
                                  }),
              "heuristicTable is indexed by Heuristic");

constexpr const Ranking& rankingOf(Heuristic heuristic)
{
    return heuristicTable[static_cast<int>(heuristic)].ranking;
}

} // namespace kt
