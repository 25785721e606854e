#pragma once

#include "solver/board/tour.h"
#include "solver/proof/existence.h"
#include "solver/search/heuristic.h"
#include "solver/search/step.h"
#include "solver/support/monitor.h"

namespace kt {

/// Zero is no limit.
struct Limits {
    StepCount steps = 0;
    Seconds time{};

    friend bool operator==(const Limits&, const Limits&) = default;
};

/// What the window and the command line both ask of the solver.
struct Request {
    Board board;
    Square start{};
    Ending ending = Ending::Open;
    Strategy strategy{};
    Limits limits{};

    Puzzle puzzle() const { return {board, start, ending == Ending::Closed ? std::optional(start) : std::nullopt}; }

    friend bool operator==(const Request&, const Request&) = default;
};

enum class Outcome : std::uint8_t { Tour, Impossible, GaveUp };

enum class StopCause : std::uint8_t { StepLimit, TimeLimit, Cancelled };

struct Solution {
    Outcome outcome = Outcome::GaveUp;
    /// Each of these three goes with one outcome.
    std::shared_ptr<const Tour> tour{};
    Impossibility impossibility{};
    StopCause stopCause = StopCause::Cancelled;

    StepTally tally{};
    Seconds time{};

    static Solution found(std::shared_ptr<const Tour> complete)
    {
        const StepTally moves{complete->length(), 0};
        return {.outcome = Outcome::Tour, .tour = std::move(complete), .tally = moves};
    }
    static Solution impossible(Impossibility proof)
    {
        return {.outcome = Outcome::Impossible, .impossibility = std::move(proof)};
    }
    static Solution gaveUp(StopCause cause) { return {.stopCause = cause}; }
};

} // namespace kt
