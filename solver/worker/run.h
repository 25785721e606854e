#pragma once

#include "solver/diagnosis/call_log.h"
#include "solver/worker/frame.h"

namespace kt {

/// Where a run should go next.
struct SeekRequest {
    Goal goal;
    /// A search ends on finding this many tours.
    std::int64_t toursAllowed = 1;
    FrameExtras extras{};
};

/// Something that can be taken from step to step: a live search, a logged one, or a path that is already known.
class Run {
public:
    virtual ~Run() = default;

    virtual StepCount steps() const = 0;
    /// A millisecond or so of work towards the goal. True once it is there, or can get no nearer.
    virtual bool moveTowards(const SeekRequest& seek) = 0;
    /// Whether so much of the path has changed that the view should have it now.
    virtual bool isFrameDue() const = 0;
    virtual Frame takeFrame(const FrameExtras& extras) = 0;
};

std::unique_ptr<Run> searchRun(const Puzzle& puzzle, const SearchRules& rules);
/// Two searches on one clock. It respects only goals that are steps.
std::unique_ptr<Run> raceRun(const Puzzle& puzzle, const SearchRules& first, const SearchRules& second);
std::unique_ptr<Run> logRun(std::shared_ptr<const LogReport> log);
/// It begins after move `from`.
std::unique_ptr<Run> pathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime = {},
                             std::optional<SolutionCount> solutions = {});

} // namespace kt
