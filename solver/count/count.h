#pragma once

#include "solver/proof/existence.h"

namespace kt {

/// The work grows about fourfold with every two squares; boards this large can take a minute.
constexpr int mostSquaresToCount(Ending ending)
{
    return ending == Ending::Closed ? 48 : 42;
}

using TourCount = std::uint64_t;

struct CountRequest {
    Board board;
    Ending ending = Ending::Open;
    /// Open tours are counted from here, or else from every square. Every closed tour passes every square.
    std::optional<Square> start{};
    /// With `start`, it leaves only the closed tours that join the two by a move.
    std::optional<Square> end{};
};

/// Whether the board is small enough, or is proved to have no such tour at all.
bool canCount(const CountRequest& request);

/// Directed tours, or closed tours with each cycle once. Nothing if the monitor stopped it. Needs canCount().
std::optional<TourCount> countTours(const CountRequest& request, const Monitor& monitor = {});

} // namespace kt
