#pragma once

#include "app/features/lessons/lesson.h"
#include "solver/worker/frame.h"

namespace kt {

class BoardAnimator;

/// A run at one of its steps, and what is to be shown of it. It is valid until that run takes another step.
struct Scene {
    Request request;
    Frame frame{};
    /// Null until the run has begun.
    std::shared_ptr<const Tour> path{};
    /// Null if it is not known.
    const Explanation* forecast = nullptr;
    StopDisplay display{};
    /// While a question waits for its answer, nothing tells what the search will do next.
    bool hidesChoice = false;
    /// In a presentation the search may be running too fast for its candidates to be read, and the knight glides.
    bool isFollowable = true;
    const BoardAnimator* animator = nullptr;
};

/// What the frames must hold for such a stop.
inline FrameExtras extrasFor(const StopDisplay& display)
{
    return {display.shows(StopDisplay::Item::Stack), display.shows(StopDisplay::Item::Tree), display.openBranches};
}

} // namespace kt
