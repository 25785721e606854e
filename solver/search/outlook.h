#pragma once

#include "solver/search/heuristic.h"

#include <vector>

namespace kt {

/// A free square a knight's move away, with the scores by which the search ranked it.
struct Candidate {
    Square square;
    std::int64_t firstScore = 0;
    std::int64_t secondScore = 0;
    bool tried = false;

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// What the search will do next, and why.
struct Outlook {
    enum class Next : std::uint8_t {
        Nothing,
        Start,
        // It advances to squares[0]; squares[1] is the runner-up.
        OnlyMove,
        WinsOnFirst,
        WinsOnSecond,
        WinsOnMoveOrder,
        // It backs up.
        DeadEnd,
        AllTried,
        FullButOpen,
        // It backs up because pruning saw trouble at `squares`.
        CutOff,
        TooManyEnds,
        NoWayHome,
    };

    Next next = Next::Nothing;
    std::vector<Square> squares;
    /// Best first.
    std::vector<Candidate> candidates;

    bool advances() const { return next >= Next::Start && next <= Next::WinsOnMoveOrder; }
    bool prunes() const { return next >= Next::CutOff; }

    friend bool operator==(const Outlook&, const Outlook&) = default;
};

/// One level of the search's stack, with its moves in the order in which they are tried.
struct StackLevel {
    MoveNumber number = 0;
    Square square;
    std::array<Move, moveCount> moves{};
    std::uint8_t moveTotal = 0;
    /// The first so many moves were tried and taken back.
    std::uint8_t triedTotal = 0;
    /// Whether the move after those leads to the next level.
    bool hasCurrent = false;
};

} // namespace kt
