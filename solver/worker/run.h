#pragma once

#include "solver/diagnosis/call_log.h"
#include "solver/worker/frame.h"

namespace kt {

/// A request to move playback to a position, such as a step number. `extras` selects optional data to send back.
struct SeekRequest {
    Goal goal;
    /// The number of tours after which a search ends.
    std::int64_t toursAllowed = 1;
    FrameExtras extras{};
};

/// Anything that can be played step by step: a search, two racing searches, a program's logged steps or a known path.
class Run {
public:
    virtual ~Run() = default;

    virtual StepCount steps() const = 0;
    /// Works towards the goal for about a millisecond. Returns true once it has arrived, or can get no nearer.
    virtual bool moveTowards(const SeekRequest& seek) = 0;
    /// Says whether so much of the path has changed that a frame should be sent to the view at once.
    virtual bool isFrameDue() const = 0;
    virtual Frame takeFrame(const FrameExtras& extras) = 0;
};

std::unique_ptr<Run> searchRun(const Puzzle& puzzle, const SearchRules& rules);
/// Creates a run in which two searches take their steps together. It can seek only to a step number.
std::unique_ptr<Run> raceRun(const Puzzle& puzzle, const SearchRules& first, const SearchRules& second);
std::unique_ptr<Run> logRun(std::shared_ptr<const LogReport> log);
/// Creates a run that plays a known path. It begins with the first `from` squares already placed.
std::unique_ptr<Run> pathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime = {},
                             std::optional<SolutionCount> solutions = {});

} // namespace kt
