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
        /// Colours alternate, so moves numbers[0] and numbers[1] cannot be on squares[0] and squares[1].
        WrongColours,
        /// The knight needs more moves from squares[0] to squares[1] than lie between those two numbers.
        TooFarApart,
        /// The tour must be closed, and its end, squares[0], is not a knight's move from its start.
        EndNotBesideStart,
        FourWideInnerEnd,
        /// A half-made tour has already failed to put move numbers[0] on squares[0].
        ClueMissed,
        /// The turn would have to shift the tour along itself, by a number of moves that colours do not allow.
        TurnConflictsWithColours,
        /// The turn leaves the centre, squares[0], where it is, so it cannot shift the tour along itself.
        TurnKeepsCentre,
        /// `squares` need more moves in and out than their `neighbours` allow.
        TooFewLinks,
        /// The exact solver's proof, which is too long to tell.
        EveryCaseRuledOut,
        /// One of the few small cases that only exhaustive search settles.
        KnownBySearch,
        /// This same search tried everything.
        TriedEverything,
    };

    Cause cause = Cause::TriedEverything;
    std::vector<Square> squares{};
    /// For the causes about colour: how many squares each has.
    int majorityColour = 0;
    int rarerColour = 0;
    std::array<MoveNumber, 2> numbers{};
    /// For TooFewLinks, in which both lists of squares are in reading order.
    std::vector<Square> neighbours{};
    int linksNeeded = 0;
    int linksOffered = 0;
};

/// Nothing is claimed about whether a tour exists.
struct GaveUp {
    StopCause cause = StopCause::Cancelled;
    /// If the cause is a dead end, the walk that is stuck in it.
    std::shared_ptr<const Tour> walk{};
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

/// Null unless a walk is stuck.
inline std::shared_ptr<const Tour> stuckWalkOf(const Solution& solution)
{
    const auto* gaveUp = std::get_if<GaveUp>(&solution);
    return gaveUp ? gaveUp->walk : nullptr;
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

enum class SolutionCount : std::uint8_t { None, One, Many, Unknown };

/// A solution and what it cost. A tour that was constructed counts as one advance for each square.
struct SolveResult {
    Solution solution;
    StepTally tally{};
    Seconds time{};
    /// Only for constructing with clues.
    std::optional<SolutionCount> solutions{};
    /// The start that the solver chose, if it was left to.
    std::optional<Square> chosenStart{};

    Outcome outcome() const { return outcomeOf(solution); }
    std::shared_ptr<const Tour> tour() const { return tourOf(solution); }
    /// The tour, or a stuck walk.
    std::shared_ptr<const Tour> path() const { return tour() ? tour() : stuckWalkOf(solution); }
};

} // namespace kt
