#pragma once

#include "solver/diagnosis/call_log.h"
#include "solver/worker/frame.h"

namespace kt {

/// A request to move a run to a goal, with the extras that the resulting frames should hold.
struct SeekRequest {
    Goal goal;
    /// The number of tours after which a search ends.
    std::int64_t toursAllowed = 1;
    FrameExtras extras{};
};

/// The interface of anything that can be played step by step: a live search, a race, a call log or a known path.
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
/// Creates a run in which two searches take their steps together. It ignores any goal that is not a step number.
std::unique_ptr<Run> raceRun(const Puzzle& puzzle, const SearchRules& first, const SearchRules& second);
std::unique_ptr<Run> logRun(std::shared_ptr<const LogReport> log);
/// Creates a run that plays a known path. It begins with the first `from` squares already placed.
std::unique_ptr<Run> pathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime = {},
                             std::optional<SolutionCount> solutions = {});

} // namespace kt
