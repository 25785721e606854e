#pragma once

#include "solver/problem/request.h"

#include <QString>

#include <vector>

namespace kt {

/// The two ways to write the search in a code listing: as a recursive function, or as a loop with its own stack.
enum class CodeForm : std::uint8_t { Recursive, Loop };

enum class CodeLanguage : std::uint8_t { Pseudocode, Cpp };

/// Identifies what a line of a code listing does. The pseudocode and the C++ for the same algorithm run these roles in
/// the same order. One line of pseudocode may be several lines of C++, which then share its role.
enum class LineRole : std::uint8_t {
    None,
    Place,
    TestTour,
    Succeed,
    TestHopeless,
    /// The line that drops all moves from a position once pruning has shown that no tour can follow.
    Prune,
    /// The head of the loop over the eight moves, or the line that increments its counter.
    NextMove,
    Jump,
    TestMove,
    Pick,
    /// The recursive call, or the push onto the stack in the loop form.
    GoDeeper,
    PassOnSuccess,
    TakeBack,
    /// The return from a failed call, or the pop from the stack in the loop form.
    GoBack,

    // The next three roles belong to the function that ranks the moves.
    ClearMoves,
    Keep,
    Sort,

    // The remaining kinds of line occur only when the search is written as a loop with its own stack.
    PlaceStart,
    TestStack,
    ReadTop,
    TestFirstVisit,
    Rank,
    TestAnyLeft,
    Otherwise,
    Fail,
};

struct CodeLine {
    QString text;
    LineRole role = LineRole::None;
};

using Listing = std::vector<CodeLine>;

/// The largest board, in squares, for which code is shown. On a larger board, the code's list of blocked squares could
/// be too long, and its recursion, which has one level for each square, could be too deep.
inline constexpr int maxSquaresToList = 10'000;

inline bool hasListing(const Request& request)
{
    return request.searchRules() && request.puzzle.board.size().area() <= maxSquaresToList;
}

inline QString textOf(const Listing& listing)
{
    QString text;
    for (const CodeLine& line : listing)
        text += line.text + u'\n';
    return text;
}

} // namespace kt
