#pragma once

#include "solver/board/tour.h"
#include "solver/problem/limits.h"

#include <memory>
#include <variant>

namespace kt {

/// The answer when the solver has found a tour. It is one of the three kinds of Solution.
struct Found {
    std::shared_ptr<const Tour> tour;
};

/// A proof that there is no tour, as data for the app to put into words.
struct Impossible {
    enum class Cause : std::uint8_t {
        /// No sequence of knight's moves leads from squares[0] to squares[1].
        Unreachable,
        /// The tour must be closed, but the board has only one free square.
        SingleSquare,
        /// The knight alternates between light and dark squares, but one colour has at least two squares more.
        UnevenColours,
        /// One colour has one more square than the other, and the tour must be closed.
        UnevenColoursForClosed,
        /// One colour has one more square than the other, and the start has the rarer colour.
        StartOnRarerColour,
        FourWideInnerStart,
        FourWideClosed,
        /// Each of `squares` has only one neighbour, so each would have to be an end of the tour.
        TooManyDeadEnds,
        /// squares[0] has one neighbour, and the tour must be closed.
        DeadEndInClosed,
        /// squares[0] has only one neighbour, so it must be the last square, but it has the wrong colour for that.
        DeadEndColour,
        /// A partial closed tour began on squares[0], and has left no free neighbour from which to return there.
        NoWayHome,
        /// Moves numbers[0] and numbers[1] are required on squares[0] and squares[1]. Each move changes the knight's
        /// colour, and the colours of these squares do not fit the number of moves between them.
        WrongColours,
        /// The knight cannot get from squares[0] to squares[1] between move numbers[0] and move numbers[1].
        TooFarApart,
        /// The tour must be closed, and its end, squares[0], is not a knight's move from its start.
        EndNotBesideStart,
        FourWideInnerEnd,
        /// Move numbers[0] is required on squares[0], and the moves already made contradict that.
        ClueMissed,
        /// In a symmetric tour, rotating the board would take each square to the one numbers[0] moves further on. That
        /// many moves end on one colour, but the rotation gives the other.
        TurnConflictsWithColours,
        /// In a symmetric tour, rotating the board must move every square, but the centre, squares[0], stays in place.
        TurnKeepsCentre,
        /// A tour must enter and leave each of `squares`, and their `neighbours` cannot supply that many moves.
        TooFewLinks,
        /// The exact solver has ruled out every case, and its proof is too long to show.
        EveryCaseRuledOut,
        /// The puzzle is one of a few small cases that are known, from exhaustive search, to have no tour.
        KnownBySearch,
        /// The depth-first search has tried every path.
        TriedEverything,
    };

    Cause cause = Cause::TriedEverything;
    std::vector<Square> squares{};
    /// The number of free squares of each colour, for the causes that are about colours.
    int majorityColour = 0;
    int rarerColour = 0;
    std::array<MoveNumber, 2> numbers{};
    /// These three members are set only if `squares` need more moves in and out (links) than their `neighbours` can
    /// supply. Both lists are then in reading order.
    std::vector<Square> neighbours{};
    int linksNeeded = 0;
    int linksOffered = 0;
};

/// The answer when the solver stopped early. It says nothing about whether a tour exists.
struct GaveUp {
    StopCause cause = StopCause::Cancelled;
    /// If a search that never backtracks has stopped at a dead end, this is the path that it made.
    std::shared_ptr<const Tour> walk{};
};

using Solution = std::variant<Found, Impossible, GaveUp>;

/// The kind of a Solution without its data, for tables that need only the kind.
enum class Outcome : std::uint8_t { Tour, Impossible, GaveUp };

inline Outcome outcomeOf(const Solution& solution)
{
    if (std::holds_alternative<Found>(solution))
        return Outcome::Tour;
    return std::holds_alternative<Impossible>(solution) ? Outcome::Impossible : Outcome::GaveUp;
}

/// Returns the solution's tour, or null if no tour was found.
inline std::shared_ptr<const Tour> tourOf(const Solution& solution)
{
    const auto* found = std::get_if<Found>(&solution);
    return found ? found->tour : nullptr;
}

/// Returns the path of a walk (a search that never backtracks) that stopped at a dead end, or else null.
inline std::shared_ptr<const Tour> stuckWalkOf(const Solution& solution)
{
    const auto* gaveUp = std::get_if<GaveUp>(&solution);
    return gaveUp ? gaveUp->walk : nullptr;
}

struct StepTally {
    StepCount advances = 0;
    StepCount backtracks = 0;

    /// Derives the tally from the number of steps and the path's length. Each step changes the length by one.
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
    /// Whether the puzzle has no tour, one or many. It is set only when constructing a tour around prescribed moves.
    std::optional<SolutionCount> solutions{};
    /// The start that the solver chose, if the request had none.
    std::optional<Square> chosenStart{};

    Outcome outcome() const { return outcomeOf(solution); }
    std::shared_ptr<const Tour> tour() const { return tourOf(solution); }
    /// Returns the tour, or else the path on which a search that never backtracks got stuck, or else null.
    std::shared_ptr<const Tour> path() const { return tour() ? tour() : stuckWalkOf(solution); }
};

} // namespace kt
