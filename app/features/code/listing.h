#pragma once

#include "solver/problem/request.h"

#include <QString>

#include <vector>

namespace kt {

enum class CodeForm : std::uint8_t { Recursive, Loop };

/// What a line does. Every listing of one form runs its lines in the same order, whatever its language.
enum class LineRole : std::uint8_t {
    None,
    /// Only a loop has a line of its own for the start.
    PlaceStart,
    Place,
    TestTour,
    Succeed,
    TestHopeless,
    TestMove,
    Keep,
    Sort,
    TestAnyLeft,
    Pick,
    /// The call or the push.
    GoDeeper,
    TakeBack,
    /// The return or the pop.
    GoBack,
};

struct CodeLine {
    QString text;
    LineRole role = LineRole::None;
};

using Listing = std::vector<CodeLine>;

/// A listing spells out every hole, and its recursion is as deep as the board is large.
inline constexpr int mostSquaresToList = 10'000;

inline bool hasListing(const Request& request)
{
    return request.searchRules() && request.puzzle.board.size().area() <= mostSquaresToList;
}

inline QString textOf(const Listing& listing)
{
    QString text;
    for (const CodeLine& line : listing)
        text += line.text + u'\n';
    return text;
}

} // namespace kt
