#pragma once

#include "solver/problem/request.h"

#include <QString>

#include <vector>

namespace kt {

enum class CodeForm : std::uint8_t { Recursive, Loop };

enum class CodeLanguage : std::uint8_t { Pseudocode, Cpp };

/// What a line does. Every listing of one form runs its lines in the same order, whatever its language. One line of
/// pseudocode may be several of C++, which then share its role.
enum class LineRole : std::uint8_t {
    None,
    Place,
    TestTour,
    Succeed,
    TestHopeless,
    /// Leaves no move to try.
    Prune,
    /// The head of the loop over the eight moves, or what advances it.
    NextMove,
    Jump,
    TestMove,
    Pick,
    /// The call or the push.
    GoDeeper,
    PassOnSuccess,
    TakeBack,
    /// The return or the pop.
    GoBack,

    // The function that ranks the moves.
    ClearMoves,
    Keep,
    Sort,

    // Only a loop has the rest.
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

/// A listing spells out every hole, and its recursion is as deep as the board is large.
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
