#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// In the order in which fits are listed.
enum class Bug : std::uint8_t {
    None,
    /// It stops at its first dead end.
    NeverBacktracks,
    /// It backtracks, but leaves its numbers on the board.
    NeverUnmarks,
    /// It never backtracks, and its bounds check is off by one.
    SkipsAnEdge,
    /// It never backtracks, and never tries one of the eight moves.
    MissesAMove,
};

enum class BoardEdge : std::uint8_t { Top, Left, Bottom, Right };

inline constexpr std::array boardEdges{BoardEdge::Top, BoardEdge::Left, BoardEdge::Bottom, BoardEdge::Right};

/// Returns every set of one or more edges. A set comes after all of its subsets.
inline std::vector<std::vector<BoardEdge>> setsOfEdges()
{
    std::vector<std::vector<BoardEdge>> sets{{}};
    for (const BoardEdge edge : boardEdges) {
        for (std::vector<BoardEdge> set : std::vector(sets)) {
            set.push_back(edge);
            sets.push_back(std::move(set));
        }
    }
    return {sets.begin() + 1, sets.end()};
}

constexpr bool isOnEdge(Square square, BoardEdge edge, BoardSize size)
{
    switch (edge) {
    case BoardEdge::Top: return square.row == 0;
    case BoardEdge::Left: return square.column == 0;
    case BoardEdge::Bottom: return square.row == size.rows - 1;
    case BoardEdge::Right: break;
    }
    return square.column == size.columns - 1;
}

/// The rankings that people's programs use, on purpose or by mistake.
namespace known_rules {
inline constexpr std::string_view unranked = "0";
inline constexpr std::string_view warnsdorff = "onward";
/// What Warnsdorff's rule becomes if visited squares are counted as onward moves.
inline constexpr std::string_view countsVisited = "access";
/// What it becomes if its comparison is the wrong way round.
inline constexpr std::string_view reversed = "-onward";
/// The simplest come first.
inline constexpr auto all = std::to_array<std::string_view>(
    {unranked, warnsdorff, countsVisited, reversed, "-centre", "onward, -centre", "onward, lookahead"});

constexpr std::ptrdiff_t indexOf(std::string_view rule)
{
    return std::ranges::find(all, rule) - all.begin();
}
} // namespace known_rules

/// All that decides what somebody's program prints from a given start.
struct ProgramModel {
    /// The formula of a Rule.
    std::string_view rule = known_rules::unranked;
    Bug bug = Bug::None;
    /// Absent if no fixed order breaks its ties as the program does.
    std::optional<MoveOrder> moveOrder{};
    /// Whether it goes on until its tour is closed.
    bool isClosed = false;
    /// For NeverUnmarks: whether it numbers by a running counter, and not by depth.
    bool hasCounter = false;
    std::vector<BoardEdge> skippedEdges{};
    std::optional<Move> missedMove{};

    bool backtracks() const { return bug == Bug::None || bug == Bug::NeverUnmarks; }
    bool skips(Square square, BoardSize size) const
    {
        return std::ranges::any_of(skippedEdges, [&](BoardEdge edge) { return isOnEdge(square, edge, size); });
    }

    friend bool operator==(const ProgramModel&, const ProgramModel&) = default;
};

} // namespace kt
