#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// The bugs that a model of a user's program can have. A diagnosis lists its programs in this order.
enum class Bug : std::uint8_t {
    None,
    /// The program stops at its first dead end.
    NeverBacktracks,
    /// The program backtracks, but leaves its numbers on the board.
    NeverUnmarks,
    /// The program never backtracks, and its bounds check is off by one.
    SkipsAnEdge,
    /// The program never backtracks, and never tries one of the eight moves.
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

/// The formulas by which people's programs rank their moves, on purpose or by mistake.
namespace known_rules {
inline constexpr std::string_view unranked = "0";
inline constexpr std::string_view warnsdorff = "onward";
/// Warnsdorff's rule with a mistake: visited squares are counted as onward moves.
inline constexpr std::string_view countsVisited = "access";
/// Warnsdorff's rule with a mistake: the comparison is the wrong way round.
inline constexpr std::string_view reversed = "-onward";
/// All the known rules, the simplest first.
inline constexpr auto all = std::to_array<std::string_view>(
    {unranked, warnsdorff, countsVisited, reversed, "-centre", "onward, -centre", "onward, lookahead"});

constexpr std::ptrdiff_t indexOf(std::string_view rule)
{
    return std::ranges::find(all, rule) - all.begin();
}
} // namespace known_rules

/// A model of a user's program. It holds everything that decides what the program prints from a given start.
struct ProgramModel {
    /// The formula that ranks the moves, such as "onward" (the square with the fewest onward moves comes first).
    std::string_view rule = known_rules::unranked;
    Bug bug = Bug::None;
    /// The order in which equally ranked moves are tried. It is empty if no fixed order matches the program.
    std::optional<MoveOrder> moveOrder{};
    /// True if the program keeps searching until its tour is closed.
    bool isClosed = false;
    /// True if the program numbers squares with a counter that never goes down, rather than by the depth of its search.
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
