#pragma once

#include "solver/board/tour.h"
#include "solver/problem/limits.h"

#include <memory>
#include <variant>

namespace kt {

struct Found {
    std::shared_ptr<const Tour> tour;
};

/// A proof that there is no tour, as data for the app to put into words.
struct Impossible {
    enum class Cause : std::uint8_t {
        /// No knight's moves join squares[0] to squares[1].
        Unreachable,
        /// A closed tour of one square.
        SingleSquare,
        /// The colours differ by more than one square.
        UnevenColours,
        /// The colours differ by one square, and the tour must be closed.
        UnevenColoursForClosed,
        /// The colours differ by one square, and the start is of the rarer.
        StartOnRarerColour,
        FourWideInnerStart,
        FourWideClosed,
        /// Each of `squares` has one neighbour, so each would have to be the last.
        TooManyDeadEnds,
        /// squares[0] has one neighbour, and the tour must be closed.
        DeadEndInClosed,
        /// squares[0] must be the last square, and is of the wrong colour for that.
        DeadEndColour,
        /// No free square is left beside squares[0], where a half-made closed tour began.
        NoWayHome,
        /// One of the few small cases that only exhaustive search settles.
        KnownBySearch,
        /// This very search tried everything.
        TriedEverything,
    };

    Cause cause = Cause::TriedEverything;
    std::vector<Square> squares{};
    /// For the causes about colour: how many squares each has.
    int commonerColour = 0;
    int rarerColour = 0;
};

/// Nothing is claimed about whether a tour exists.
struct GaveUp {
    StopCause cause = StopCause::Cancelled;
};

using Solution = std::variant<Found, Impossible, GaveUp>;

/// Which of the three a solution is, for tables that keep no more of it.
enum class Outcome : std::uint8_t { Tour, Impossible, GaveUp };

inline Outcome outcomeOf(const Solution& solution)
{
    if (std::holds_alternative<Found>(solution))
        return Outcome::Tour;
    return std::holds_alternative<Impossible>(solution) ? Outcome::Impossible : Outcome::GaveUp;
}

/// Null unless one was found.
inline std::shared_ptr<const Tour> tourOf(const Solution& solution)
{
    const auto* found = std::get_if<Found>(&solution);
    return found ? found->tour : nullptr;
}

struct StepTally {
    StepCount advances = 0;
    StepCount backtracks = 0;

    /// Every step makes the path one square longer or shorter, so these two figures settle the rest.
    static constexpr StepTally after(StepCount steps, MoveNumber depth)
    {
        return {(steps + depth) / 2, (steps - depth) / 2};
    }

    constexpr StepCount steps() const { return advances + backtracks; }
    constexpr MoveNumber depth() const { return static_cast<MoveNumber>(advances - backtracks); }

    friend bool operator==(const StepTally&, const StepTally&) = default;
};

/// A solution and what it cost. A tour that was constructed counts as one advance for each square.
struct SolveResult {
    Solution solution;
    StepTally tally{};
    Seconds time{};

    Outcome outcome() const { return outcomeOf(solution); }
    std::shared_ptr<const Tour> tour() const { return tourOf(solution); }
};

} // namespace kt
