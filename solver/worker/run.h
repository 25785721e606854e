#pragma once

#include "solver/worker/frame.h"

namespace kt {

/// Something that can be taken from step to step: a live search, or a path that is already known.
class Run {
public:
    virtual ~Run() = default;

    virtual StepCount steps() const = 0;
    /// A millisecond or so of work towards the goal. True once it is there, or can get no nearer.
    virtual bool pursue(const SeekRequest& seek) = 0;
    /// Whether so much of the path has changed that the view should have it now.
    virtual bool isFrameDue() const = 0;
    virtual Frame takeFrame(bool withStack) = 0;
};

std::unique_ptr<Run> searchRun(const Request& request);
std::unique_ptr<Run> pathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime);

} // namespace kt
