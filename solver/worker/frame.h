#pragma once

#include "solver/construct/request.h"
#include "solver/search/timeline.h"

namespace kt {

/// Every run has a number, so that whatever arrives from an older one can be dropped.
enum class RunId : std::uint32_t {};

struct RunSetup {
    Request request;
    /// Search although it is proved that there is no tour, so that a class can watch the search fail.
    bool searchAnyway = false;
    /// Play this path, from this move, instead of solving the request.
    std::shared_ptr<const Tour> path{};
    MoveNumber from = 0;
};

/// One turn of work for the worker.
struct SeekRequest {
    Goal goal;
    std::int64_t toursAllowed = 1;
    bool wantsStack = false;
};

/// A run at one of its steps.
struct Frame {
    /// The stack is sent down to this many levels: all of it, up to 100 x 100.
    static constexpr int stackLimit = 10'000;

    StepTally tally{};
    std::optional<Step> lastStep{};
    /// A search sends how its path changed since its last frame. A path that was known beforehand is sent whole.
    PathEdit edit{};
    std::shared_ptr<const Tour> wholePath{};

    bool hasTour = false;
    bool isExhausted = false;
    bool isAtEnd = false;
    std::int64_t toursFound = 0;
    /// The run is known to have at least this many steps, unless it is exhausted sooner.
    StepCount extent = 0;
    Seconds solverTime{};

    Outlook outlook{};
    DepthProfile profile{};
    std::vector<TakeBack> takeBacks{};
    std::vector<StackLevel> stack{};
};

/// A known path after `length` of its moves.
Frame frameOfPath(const Board& board, std::shared_ptr<const Tour> path, MoveNumber length);

} // namespace kt
